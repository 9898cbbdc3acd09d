package io.objscan.corpus;

import java.util.List;

/**
 * A square picture for an engine to draw, with a parallel camera, on white. Ambient light and a sun
 * that stands above the camera add up to full light on a face that looks at the camera.
 *
 * @param models the models' names on the class path
 * @param x the x of the point in the middle of the picture
 * @param y its y
 * @param z its z
 * @param width the picture's width in the models' units
 * @param yaw the degrees by which the models are turned about the y axis
 * @param pitch the degrees by which they are then tipped towards the camera
 */
public record Shot(
    List<String> models, float x, float y, float z, float width, float yaw, float pitch) {
  /** The picture's width and height in pixels. */
  public static final int PIXELS = 420;

  /** The brightness of the ambient light. */
  public static final float AMBIENT = 0.4f;

  /** The brightness of the sun, which shines along (0, -1, -1). */
  public static final float SUN = (1 - AMBIENT) * (float) Math.sqrt(2);

  /** The picture in the documentation. */
  public static final Shot HOUSE = new Shot(List.of("samples/house.obj"), 0, 1, 0.4f, 11, -30, 22);
}

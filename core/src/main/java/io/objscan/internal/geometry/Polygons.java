package io.objscan.internal.geometry;

/**
 * Polygons as runs of corners.
 *
 * @param corners the position index of each corner
 * @param uniformSize the number of corners that every polygon has, or 0 if they may differ
 * @param starts if they may differ, each polygon's first corner and then the number of corners
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
public record Polygons(int[] corners, int uniformSize, int[] starts) {
  /** Returns the triangles of an index array. */
  public static Polygons triangles(int[] corners) {
    return new Polygons(corners, 3, new int[0]);
  }

  /** Returns the number of polygons. */
  public int count() {
    return uniformSize > 0 ? corners.length / uniformSize : starts.length - 1;
  }

  /** Returns a polygon's first corner; for {@link #count()}, the end of the last polygon. */
  public int start(int polygon) {
    return uniformSize > 0 ? polygon * uniformSize : starts[polygon];
  }

  /** Returns polygons of the same sizes on other positions. */
  public Polygons withCorners(int[] others) {
    return new Polygons(others, uniformSize, starts);
  }
}

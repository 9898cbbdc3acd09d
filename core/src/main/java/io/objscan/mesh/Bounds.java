package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.Vectors;

/**
 * The smallest axis-aligned box round some finite positions, relative to {@link Mesh#origin()}.
 *
 * @param minX the least x
 * @param minY the least y
 * @param minZ the least z
 * @param maxX the greatest x
 * @param maxY the greatest y
 * @param maxZ the greatest z
 */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
  private static final float FAR = Float.POSITIVE_INFINITY;

  /** The box round nothing: its minima are positive infinity and its maxima negative infinity. */
  public static final Bounds EMPTY = new Bounds(FAR, FAR, FAR, -FAR, -FAR, -FAR);

  static Bounds of(Box box) {
    float[] stored = new float[Box.FLOATS];
    box.store(stored, 0);
    return stored(stored, 0);
  }

  /** Returns one of the boxes that {@link Box} has stored in an array. */
  static Bounds stored(float[] boxes, int box) {
    int at = Box.FLOATS * box;
    return new Bounds(
        boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
  }

  void addTo(Box box) {
    box.add(minX, minY, minZ);
    box.add(maxX, maxY, maxZ);
  }

  /** Returns whether the box holds no position. */
  public boolean isEmpty() {
    return minX > maxX;
  }

  /** Returns x, y and z of the centre, which for an empty box are 0. */
  public double[] center() {
    return isEmpty()
        ? new double[3]
        : new double[] {
          ((double) minX + maxX) / 2, ((double) minY + maxY) / 2, ((double) minZ + maxZ) / 2
        };
  }

  /** Returns the distance between opposite corners, which for an empty box is 0. */
  public double diagonal() {
    return isEmpty()
        ? 0
        : Vectors.length((double) maxX - minX, (double) maxY - minY, (double) maxZ - minZ);
  }

  /** Returns the smallest box round this one and another. */
  public Bounds union(Bounds other) {
    return new Bounds(
        Math.min(minX, other.minX),
        Math.min(minY, other.minY),
        Math.min(minZ, other.minZ),
        Math.max(maxX, other.maxX),
        Math.max(maxY, other.maxY),
        Math.max(maxZ, other.maxZ));
  }
}

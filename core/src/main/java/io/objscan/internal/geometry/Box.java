package io.objscan.internal.geometry;

/** A bounding box that grows round the finite positions that it is shown. */
public final class Box {
  /** The floats of a stored box: the least x, y and z, then the greatest. */
  public static final int FLOATS = 6;

  private static final double FAR = Double.POSITIVE_INFINITY;

  private double minX = FAR;
  private double minY = FAR;
  private double minZ = FAR;
  private double maxX = -FAR;
  private double maxY = -FAR;
  private double maxZ = -FAR;
  private boolean grown;

  /** Returns an array of so many stored boxes round nothing. */
  public static float[] stored(int count) {
    float[] boxes = new float[FLOATS * count];
    Box empty = new Box();
    for (int box = 0; box < count; box++) {
      empty.store(boxes, box);
    }
    return boxes;
  }

  /** Adds a range of positions. */
  public void add(float[] positions, int from, int to) {
    for (int position = from; position < to; position++) {
      add(positions, position);
    }
  }

  /** Adds the positions that a range of an index array names. */
  public void add(float[] positions, int[] indices, int from, int to) {
    for (int i = from; i < to; i++) {
      add(positions, indices[i]);
    }
  }

  private void add(float[] positions, int position) {
    int at = 3 * position;
    add(positions[at], positions[at + 1], positions[at + 2]);
  }

  /** Adds a point. */
  public void add(double x, double y, double z) {
    // Most positions lie inside already. One that is not finite never does.
    if (!(x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ)) {
      grow(x, y, z);
    }
  }

  /** Adds all that another box holds. */
  public void add(Box other) {
    grow(other.minX, other.minY, other.minZ);
    grow(other.maxX, other.maxY, other.maxZ);
  }

  private void grow(double x, double y, double z) {
    if (Double.isFinite(x + y + z)) {
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      minZ = Math.min(minZ, z);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
      maxZ = Math.max(maxZ, z);
      grown = true;
    }
  }

  /** Returns whether a point lay outside since the box was made or loaded. */
  public boolean hasGrown() {
    return grown;
  }

  /** Returns x, y and z of the centre, which are NaN for a box round nothing. */
  public double[] center() {
    return new double[] {(minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2};
  }

  /** Returns the lengths of the sides along x, y and z. */
  public double[] sides() {
    return new double[] {maxX - minX, maxY - minY, maxZ - minZ};
  }

  /** Becomes one of an array's stored boxes. */
  public void load(float[] boxes, int box) {
    int at = FLOATS * box;
    minX = boxes[at];
    minY = boxes[at + 1];
    minZ = boxes[at + 2];
    maxX = boxes[at + 3];
    maxY = boxes[at + 4];
    maxZ = boxes[at + 5];
    grown = false;
  }

  /** Grows round one of an array's stored boxes, and replaces it. */
  public void mergeInto(float[] boxes, int box) {
    add(boxes, 2 * box, 2 * box + 2);
    store(boxes, box);
  }

  /** Replaces one of an array's stored boxes. */
  public void store(float[] boxes, int box) {
    int at = FLOATS * box;
    // Adding 0 turns -0 into 0, so that the order of the positions does not show.
    boxes[at] = (float) minX + 0f;
    boxes[at + 1] = (float) minY + 0f;
    boxes[at + 2] = (float) minZ + 0f;
    boxes[at + 3] = (float) maxX + 0f;
    boxes[at + 4] = (float) maxY + 0f;
    boxes[at + 5] = (float) maxZ + 0f;
  }
}

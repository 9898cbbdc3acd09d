package io.objscan.mesh;

/** A bounding box that grows round the finite positions that it is shown. */
final class Box {
  private float minX;
  private float minY;
  private float minZ;
  private float maxX;
  private float maxY;
  private float maxZ;
  private Bounds bounds = Bounds.EMPTY;
  private boolean grown;

  Box() {
    reset(Bounds.EMPTY);
  }

  /** Returns the bounds of all positions. */
  static Bounds around(float[] positions, int threads) {
    Box[] boxes = new Box[ParallelRange.chunks(positions.length / 3)];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        Box box = new Box();
        for (int position = from; position < to; position++) {
          box.add(positions, 3 * position);
        }
        boxes[from / CHUNK] = box;
      }
    }.over(positions.length / 3, threads);
    Bounds all = Bounds.EMPTY;
    for (Box box : boxes) {
      all = all.union(box.bounds());
    }
    return all;
  }

  void reset(Bounds start) {
    minX = start.minX();
    minY = start.minY();
    minZ = start.minZ();
    maxX = start.maxX();
    maxY = start.maxY();
    maxZ = start.maxZ();
    bounds = start;
    grown = false;
  }

  /** Adds the positions that a range of an index array names. */
  void add(float[] positions, int[] indices, int from, int to) {
    for (int i = from; i < to; i++) {
      add(positions, 3 * indices[i]);
    }
  }

  private void add(float[] positions, int at) {
    float x = positions[at];
    float y = positions[at + 1];
    float z = positions[at + 2];
    // Most positions lie inside already. One that is not finite never does.
    if (!(x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ)) {
      grow(x, y, z);
    }
  }

  private void grow(float x, float y, float z) {
    if (Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z)) {
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      minZ = Math.min(minZ, z);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
      maxZ = Math.max(maxZ, z);
      grown = true;
    }
  }

  /** Returns whether a position lay outside since the last reset. */
  boolean hasGrown() {
    return grown;
  }

  Bounds bounds() {
    // Adding 0 turns -0 into 0, so that the order of the positions does not show.
    return grown
        ? new Bounds(minX + 0f, minY + 0f, minZ + 0f, maxX + 0f, maxY + 0f, maxZ + 0f)
        : bounds;
  }
}

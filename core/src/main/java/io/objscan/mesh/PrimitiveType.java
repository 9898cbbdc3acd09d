package io.objscan.mesh;

/** What a run of indices draws. A mesh has one index array for each. */
public enum PrimitiveType {
  /** The faces. */
  TRIANGLES(3),
  /** The segments of polylines and curves. */
  LINES(2),
  /** The points. */
  POINTS(1);

  private final int indexCount;

  PrimitiveType(int indexCount) {
    this.indexCount = indexCount;
  }

  /** Returns the number of indices of one triangle, segment or point. */
  public int indexCount() {
    return indexCount;
  }

  /** Returns the type's place in an array that has something for each. */
  @SuppressWarnings("EnumOrdinal") // An EnumMap would cost a fresh JVM a reflective call.
  int slot() {
    return ordinal();
  }
}

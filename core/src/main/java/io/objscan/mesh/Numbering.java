package io.objscan.mesh;

/**
 * Which vertex each corner is, and where each vertex's values come from.
 *
 * @param count the number of vertices
 * @param cornerVertices the vertex of each corner
 * @param keys for each vertex, its first corner if {@code byCorner} and otherwise its position;
 *     empty if that would be 0, 1, 2 and so on
 * @param usesAll whether every position has a vertex
 * @param onePerPosition whether vertex i is position i, for every position
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record Numbering(
    int count,
    int[] cornerVertices,
    int[] keys,
    boolean byCorner,
    boolean usesAll,
    boolean onePerPosition) {
  static Numbering of(CornerIndices corners, int positionCount, int threads) {
    return corners.followPositions()
        ? UsedPositions.number(corners.positions(), positionCount, threads)
        : Deduplicator.number(corners, positionCount, threads);
  }

  /** Returns this numbering of used values, in which each value is taken for a first corner. */
  Numbering asCorners() {
    return new Numbering(
        count,
        cornerVertices,
        onePerPosition ? CornerIndices.ascending(count) : keys,
        true,
        usesAll,
        false);
  }
}

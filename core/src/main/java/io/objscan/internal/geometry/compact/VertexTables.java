package io.objscan.internal.geometry.compact;

/** The tables that a model's corners point into, each as the model describes it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
public record VertexTables(
    PositionTable positions,
    float[] weights,
    float[] colors,
    float[] alphas,
    float[] texCoords,
    float[] depths,
    float[] normals) {

  /** Returns the rows of the table that an index stream points into. */
  public int count(IndexStream stream) {
    return stream.pick(positions.count(), texCoords.length / 2, normals.length / 3);
  }

  /** Returns tables of the given rows only. */
  public VertexTables gather(int[] positionRows, int[] texCoordRows, int[] normalRows) {
    return new VertexTables(
        positions.gather(positionRows),
        Rows.gather(weights, 1, positionRows),
        Rows.gather(colors, 3, positionRows),
        Rows.gather(alphas, 1, positionRows),
        Rows.gather(texCoords, 2, texCoordRows),
        Rows.gather(depths, 1, texCoordRows),
        Rows.gather(normals, 3, normalRows));
  }
}

package io.objscan.internal.geometry.compact;

/** Copies chosen rows out of a flat table. A table that is empty stays so. */
public final class Rows {
  private Rows() {}

  /** Returns the given rows, of {@code width} values each. */
  public static float[] gather(float[] table, int width, int[] rows) {
    float[] gathered = new float[table.length == 0 ? 0 : width * rows.length];
    for (int row = 0, at = 0; at < gathered.length; row++) {
      for (int from = width * rows[row], end = at + width; at < end; at++) {
        gathered[at] = table[from++];
      }
    }
    return gathered;
  }
}

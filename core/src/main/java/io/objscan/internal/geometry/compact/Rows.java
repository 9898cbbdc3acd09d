package io.objscan.internal.geometry.compact;

import java.util.Arrays;

/** Copies chosen rows out of a flat table. A table that is empty stays so. */
public final class Rows {
  private Rows() {}

  /** Returns the given rows, of {@code width} values each. */
  public static float[] gather(float[] table, int width, int[] rows) {
    if (table.length == 0 || rows.length == 0) {
      return new float[0];
    } else if (areConsecutive(rows)) {
      return Arrays.copyOfRange(table, width * rows[0], width * (rows[0] + rows.length));
    }
    float[] gathered = new float[width * rows.length];
    for (int row = 0, at = 0; at < gathered.length; row++) {
      for (int from = width * rows[row], end = at + width; at < end; at++) {
        gathered[at] = table[from++];
      }
    }
    return gathered;
  }

  private static boolean areConsecutive(int[] rows) {
    for (int at = 1; at < rows.length; at++) {
      if (rows[at] != rows[0] + at) {
        return false;
      }
    }
    return true;
  }
}

package io.objscan.internal.geometry.weld;

import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/** Finds the rows that have the same values in each of some tables. 0 and -0 are the same. */
public final class EqualRows extends Repeats {
  private final double[] points;
  private final float[][] tables;
  private final int[] widths;

  private EqualRows(int count, double[] points, float[][] all) {
    this.points = points;
    tables = Arrays.stream(all).filter(table -> table.length > 0).toArray(float[][]::new);
    widths = Arrays.stream(tables).mapToInt(table -> table.length / count).toArray();
  }

  /**
   * Returns for each row the first that equals it. Each table has {@code count} rows, or none.
   *
   * @param points a table of three doubles a row
   */
  public static int[] firstOfEach(int count, Workers workers, double[] points, float[]... tables) {
    return new EqualRows(count, points, tables).firstOfEach(count, workers);
  }

  @Override
  protected long hash(int row) {
    long hash = SEED;
    for (int axis = 0; axis < 3 && points.length > 0; axis++) {
      hash = mix(hash, bits(points[3 * row + axis]));
    }
    for (int table = 0; table < tables.length; table++) {
      for (int width = widths[table], at = width * row; at < width * (row + 1); at++) {
        hash = mix(hash, bits(tables[table][at]));
      }
    }
    return hash;
  }

  @Override
  protected boolean areEqual(int a, int b) {
    boolean equal = true;
    for (int axis = 0; axis < 3 && points.length > 0; axis++) {
      equal &= bits(points[3 * a + axis]) == bits(points[3 * b + axis]);
    }
    for (int table = 0; table < tables.length; table++) {
      for (int width = widths[table], i = 0; i < width; i++) {
        equal &= bits(tables[table][width * a + i]) == bits(tables[table][width * b + i]);
      }
    }
    return equal;
  }

  private static long bits(double value) {
    return Double.doubleToLongBits(value + 0); // Adding 0 turns -0 into 0.
  }
}

package io.objscan.internal.geometry;

import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Fills arrays with rows of tables. Item i of a column takes row {@code keys[i]} of its table, or
 * row {@code rows[keys[i]]} if the column has {@code rows}; a row below 0 there gives zeros.
 */
public class Gather extends ParallelRange {
  private static final int MAX_COLUMNS = 6;
  private static final int NANOS_AN_ITEM = 4;

  private final int count;
  private final int @Nullable [] keys;
  private final float[][] tables = new float[MAX_COLUMNS][];
  private final int[] widths = new int[MAX_COLUMNS];
  private final int[] @Nullable [] rowsOfKeys = new int[MAX_COLUMNS][];
  private final boolean[] inOrder = new boolean[MAX_COLUMNS];
  private final float[][] results = new float[MAX_COLUMNS][];
  private int columns;

  /** Prepares to gather so many items. With no keys, item i takes row i of every table. */
  public Gather(int count, int @Nullable [] keys) {
    this.count = count;
    this.keys = keys;
  }

  /** Adds a table with rows of 2 to 4 floats, and returns its column. An empty one stays empty. */
  public final int add(float[] table, int width, int @Nullable [] rows) {
    tables[columns] = table;
    widths[columns] = table.length == 0 ? 0 : width;
    rowsOfKeys[columns] = rows;
    inOrder[columns] = keys == null || table.length == 0;
    return columns++;
  }

  /** Adds a table whose row i is item i. Unless it must be copied, it may be its own result. */
  public final int addInOrder(float[] table, int width, boolean copy) {
    int column = add(table, width, null);
    inOrder[column] = true;
    if (!copy && table.length == widths[column] * count) {
      results[column] = table;
      widths[column] = 0;
    }
    return column;
  }

  /** Fills all columns. */
  public final void fill(Workers workers) {
    Workers worth = workers.forNanos((long) count * NANOS_AN_ITEM);
    if (worth.threads() == 1) {
      for (int column = 0; column < columns; column++) {
        allocate(column);
      }
    } else {
      // The JVM zeroes an array on the thread that asks for it, so several threads ask.
      worth.forEach(
          columns,
          new Workers.Task() {
            @Override
            public void run(int worker, int column) {
              allocate(column);
            }
          });
    }
    over(count, worth);
    // The inputs may be large, and no longer needed by anyone.
    Arrays.fill(tables, null);
    Arrays.fill(rowsOfKeys, null);
  }

  /** Returns a column that has been filled. */
  public final float[] result(int column) {
    return results[column];
  }

  private void allocate(int column) {
    if (results[column] == null) {
      results[column] = new float[count * widths[column]];
    }
  }

  @Override
  protected void range(int worker, int from, int to) {
    boolean stretch = keys != null && areConsecutive(keys, from, to);
    for (int column = 0; column < columns; column++) {
      float[] table = tables[column];
      float[] result = results[column];
      int[] rows = rowsOfKeys[column];
      int width = widths[column];
      if (width == 0) {
        continue;
      }
      if (keys == null || inOrder[column] || (stretch && rows == null)) {
        int first = keys == null || inOrder[column] ? from : keys[from];
        System.arraycopy(table, width * first, result, width * from, width * (to - from));
      } else if (rows == null) {
        fillDirectly(table, width, keys, result, from, to);
      } else if (width == 2) {
        fillPairs(table, rows, keys, result, from, to);
      } else if (width == 3) {
        fillTriples(table, rows, keys, result, from, to);
      } else {
        fillQuadruples(table, rows, keys, result, from, to);
      }
    }
  }

  /** Most objects use all of one stretch of a table. */
  private static boolean areConsecutive(int[] keys, int from, int to) {
    int item = to - 1;
    while (item > from && keys[item] - keys[from] == item - from) {
      item--;
    }
    return item == from;
  }

  private static void fillDirectly(
      float[] table, int width, int[] keys, float[] result, int from, int to) {
    for (int item = from; item < to; item++) {
      Vectors.copy(table, width * keys[item], result, width * item, width);
    }
  }

  // A loop for each width, in which it is a constant.

  private static void fillPairs(
      float[] table, int[] rows, int[] keys, float[] result, int from, int to) {
    for (int item = from; item < to; item++) {
      fill(table, rows[keys[item]], result, item, 2);
    }
  }

  private static void fillTriples(
      float[] table, int[] rows, int[] keys, float[] result, int from, int to) {
    for (int item = from; item < to; item++) {
      fill(table, rows[keys[item]], result, item, 3);
    }
  }

  private static void fillQuadruples(
      float[] table, int[] rows, int[] keys, float[] result, int from, int to) {
    for (int item = from; item < to; item++) {
      fill(table, rows[keys[item]], result, item, 4);
    }
  }

  private static void fill(float[] table, int row, float[] result, int item, int width) {
    if (row >= 0) {
      Vectors.copy(table, width * row, result, width * item, width);
    }
  }
}

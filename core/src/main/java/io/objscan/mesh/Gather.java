package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * Fills vertex arrays from tables. Vertex v takes row {@code rows[keys[v]]} of a table, or row
 * {@code keys[v]} if the table has no {@code rows}. A row below 0 gives the fallback.
 */
final class Gather extends ParallelRange {
  private final int[] keys;
  private final int count;
  private final List<Column> columns = new ArrayList<>();
  private int[] sourceOfKey = CornerIndices.NONE;

  Gather(int[] keys, int count) {
    this.keys = keys;
    this.count = count;
  }

  /** Adds a table with rows of 2 to 4 floats. An empty table gives an empty array. */
  void add(float[] table, int width, int[] rows) {
    long length = table.length == 0 ? 0 : (long) count * width;
    columns.add(new Column(table, width, rows, MeshTooLargeException.check(length, "floats")));
  }

  /** Adds an array that needs no gathering. */
  void addAsItIs(float[] values) {
    columns.add(new Column(values, 0, CornerIndices.NONE, 0));
  }

  /**
   * Returns an array for each table. Unless {@code sourceOfKey} is empty, each key is replaced by
   * its entry there, which saves an array as long as the keys.
   */
  float[][] run(int threads, int[] sourceOfKey) {
    this.sourceOfKey = sourceOfKey;
    // The JVM zeroes an array on the thread that asks for it, so several threads ask.
    new Workers(threadsFor(count, threads), null)
        .forEach(
            columns.size(),
            new Workers.Task() {
              @Override
              public void run(int worker, int index) {
                columns.get(index).allocate();
              }
            });
    over(keys.length, threads);
    float[][] results = new float[columns.size()][];
    for (int i = 0; i < results.length; i++) {
      results[i] = columns.get(i).values;
    }
    return results;
  }

  @Override
  void range(int worker, int from, int to) {
    for (Column column : columns) {
      if (column.length > 0) {
        column.fill(keys, from, to);
      }
    }
    if (sourceOfKey.length > 0) {
      replaceKeys(keys, sourceOfKey, from, to);
    }
  }

  private static void replaceKeys(int[] keys, int[] replacements, int from, int to) {
    for (int vertex = from; vertex < to; vertex++) {
      keys[vertex] = replacements[keys[vertex]];
    }
  }

  /** Copies 2 to 4 floats, which are too few for a loop or for System.arraycopy to pay. */
  static void copyRow(float[] source, int from, float[] target, int to, int width) {
    target[to] = source[from];
    target[to + 1] = source[from + 1];
    if (width > 2) {
      target[to + 2] = source[from + 2];
    }
    if (width > 3) {
      target[to + 3] = source[from + 3];
    }
  }

  private static final class Column {
    private final float[] table;
    private final int width;
    private final int[] rows;
    private final int length;
    private float[] values;

    Column(float[] table, int width, int[] rows, int length) {
      this.table = table;
      this.width = width;
      this.rows = rows;
      this.length = length;
      values = table;
    }

    void allocate() {
      if (width > 0) {
        values = new float[length];
      }
    }

    void fill(int[] keys, int from, int to) {
      if (rows.length == 0) {
        fillDirectly(keys, from, to);
      } else if (width == 2) {
        fillPairs(keys, from, to);
      } else if (width == 3) {
        fillTriples(keys, from, to);
      } else {
        for (int vertex = from; vertex < to; vertex++) {
          copyRow(table, 4 * rows[keys[vertex]], values, 4 * vertex, 4);
        }
      }
    }

    private void fillDirectly(int[] keys, int from, int to) {
      for (int vertex = from; vertex < to; vertex++) {
        copyRow(table, width * keys[vertex], values, width * vertex, width);
      }
    }

    private void fillPairs(int[] keys, int from, int to) {
      for (int vertex = from; vertex < to; vertex++) {
        int row = rows[keys[vertex]];
        if (row >= 0) {
          copyRow(table, 2 * row, values, 2 * vertex, 2);
        }
      }
    }

    private void fillTriples(int[] keys, int from, int to) {
      for (int vertex = from; vertex < to; vertex++) {
        int row = rows[keys[vertex]];
        if (row >= 0) {
          copyRow(table, 3 * row, values, 3 * vertex, 3);
        } else {
          values[3 * vertex + 2] = 1; // Only a normal can be absent; it becomes the z axis.
        }
      }
    }
  }
}

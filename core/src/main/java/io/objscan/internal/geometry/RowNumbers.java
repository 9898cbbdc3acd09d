package io.objscan.internal.geometry;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers distinct rows of ints in order of first use: by comparing while they are few, then by
 * hash.
 */
public final class RowNumbers {
  private static final int FEW = 32;

  private final int width;

  /** The row to be numbered, then the first few distinct ones. */
  private final int[] rows;

  private @Nullable RowMap many;
  private int count;

  /** Prepares for rows of so many ints. */
  public RowNumbers(int width) {
    this.width = width;
    rows = new int[width * (1 + FEW)];
  }

  /** Forgets all rows. */
  public void clear() {
    count = 0;
    many = null;
  }

  /** Returns the number of distinct rows. */
  public int count() {
    return count;
  }

  /** Sets a column of the row to be numbered. */
  public void set(int column, int value) {
    rows[column] = value;
  }

  /** Sets columns to floats, of which -0 counts as 0. */
  public void set(int column, float[] values, int from, int length) {
    for (int i = 0; i < length; i++) {
      rows[column + i] = Float.floatToRawIntBits(values[from + i] + 0f);
    }
  }

  /** Returns the number of the row that has been set; a new row gets the old {@link #count()}. */
  public int number() {
    for (int known = 0; known < Math.min(count, FEW); known++) {
      if (matches(width * (1 + known))) {
        return known;
      }
    }
    if (count < FEW) {
      System.arraycopy(rows, 0, rows, width * (1 + count), width);
      return count++;
    }
    if (many == null) {
      many = new RowMap();
    }
    int number = many.putIfAbsent(Arrays.copyOf(rows, width), count);
    count = Math.max(count, number + 1);
    return number;
  }

  private boolean matches(int at) {
    int difference = 0;
    for (int column = 0; column < width; column++) {
      difference |= rows[column] ^ rows[at + column];
    }
    return difference == 0;
  }
}

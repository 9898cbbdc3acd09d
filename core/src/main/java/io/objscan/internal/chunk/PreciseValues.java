package io.objscan.internal.chunk;

import java.util.Arrays;

/** Coordinates as doubles, each with its offset among a chunk's positions, in ascending order. */
public final class PreciseValues {
  private int[] offsets = {};
  private double[] values = {};
  private int count;

  public PreciseValues() {}

  /** Returns the number of coordinates. */
  public int count() {
    return count;
  }

  /** Returns the offset of the coordinate with this number. */
  public int offset(int number) {
    return offsets[number];
  }

  /** Returns the coordinate with this number. */
  public double value(int number) {
    return values[number];
  }

  public void add(int offset, double value) {
    if (count == offsets.length) {
      resize(Growth.capacity(count, count + 1));
    }
    offsets[count] = offset;
    values[count++] = value;
  }

  /** Drops the coordinates of a line that was not taken after all. */
  public void dropFrom(int offset) {
    while (count > 0 && offsets[count - 1] >= offset) {
      count--;
    }
  }

  public void clear() {
    count = 0;
  }

  public PreciseValues copy() {
    PreciseValues copy = new PreciseValues();
    copy.offsets = offsets;
    copy.values = values;
    copy.count = count;
    copy.resize(count);
    return copy;
  }

  private void resize(int capacity) {
    offsets = Arrays.copyOf(offsets, capacity);
    values = Arrays.copyOf(values, capacity);
  }
}

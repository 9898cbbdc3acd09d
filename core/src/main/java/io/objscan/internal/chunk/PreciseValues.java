package io.objscan.internal.chunk;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Coordinates as doubles, each with its offset among a chunk's positions, in ascending order. */
public final class PreciseValues {
  private final Ints offsets = new Ints();
  private double[] values;

  /** Creates an empty list with room for so many. */
  PreciseValues(int room) {
    offsets.reserve(room);
    values = new double[room];
  }

  /** Returns the number of coordinates. */
  public int count() {
    return offsets.size();
  }

  /** Returns the offset of the coordinate with this number. */
  public int offset(int number) {
    return offsets.get(number);
  }

  /** Returns the coordinate with this number. */
  public double value(int number) {
    return values[number];
  }

  /** Drops the coordinates of a line that was not taken after all. */
  public void dropFrom(int offset) {
    while (count() > 0 && offset(count() - 1) >= offset) {
      offsets.endAt(count() - 1);
    }
  }

  void add(int offset, double value) {
    if (count() == values.length) {
      values = DoubleArrays.grow(values, count() + 1);
    }
    values[count()] = value;
    offsets.append(offset);
  }

  PreciseValues copy() {
    PreciseValues copy = new PreciseValues(count());
    System.arraycopy(offsets.elements(), 0, copy.offsets.elements(), 0, count());
    System.arraycopy(values, 0, copy.values, 0, count());
    copy.offsets.endAt(count());
    return copy;
  }
}

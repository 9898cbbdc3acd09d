package io.objscan.internal.chunk;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * A growing array of ints whose spare room a hot loop can fill directly. It is not one of
 * fastutil's lists, whose dozen supertypes a fresh JVM takes longer to load than a small file.
 */
public final class Ints {
  private static final int[] NONE = {};
  private static final int SMALLEST = 64;

  /** Up to this size the array doubles, without the classes that fastutil brings to a fresh JVM. */
  private static final int SMALL = 1 << 16;

  private int[] values = NONE;
  private int size;

  /** Creates an empty list. */
  public Ints() {}

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns the value at an index below the size. */
  public int get(int index) {
    return values[index];
  }

  /** Returns the backing array. */
  public int[] elements() {
    return values;
  }

  /** Returns the backing array, with room for {@code more} values past the size. */
  public int[] reserve(int more) {
    if (more > values.length - size) {
      int needed = size + more;
      values =
          needed < SMALL
              ? Arrays.copyOf(values, Math.max(SMALLEST, needed + size))
              : IntArrays.grow(values, needed, size);
    }
    return values;
  }

  /** Takes in the values written to the backing array before {@code end}, and drops the rest. */
  public void endAt(int end) {
    size = end;
  }

  /** Adds a value. */
  public void append(int value) {
    reserve(1)[size++] = value;
  }

  /** Adds copies of the value until there are {@code length} values. */
  public void padTo(int length, int value) {
    if (size < length) {
      Arrays.fill(reserve(length - size), size, length, value);
      size = length;
    }
  }

  /** Returns the values in an array of their own. */
  public int[] copy() {
    return size == 0 ? NONE : Arrays.copyOf(values, size);
  }
}

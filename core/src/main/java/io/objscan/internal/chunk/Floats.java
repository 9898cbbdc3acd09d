package io.objscan.internal.chunk;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.Arrays;

/**
 * A growing array of floats whose spare room a hot loop can fill directly. It is not one of
 * fastutil's lists, whose dozen supertypes a fresh JVM takes longer to load than a small file.
 */
public final class Floats {
  private static final float[] NONE = {};
  private static final int SMALLEST = 64;

  /** Up to this size the array doubles, without the classes that fastutil brings to a fresh JVM. */
  private static final int SMALL = 1 << 16;

  private float[] values = NONE;
  private int size;

  /** Creates an empty list. */
  public Floats() {}

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns the value at an index below the size. */
  public float get(int index) {
    return values[index];
  }

  /** Returns the backing array. */
  public float[] elements() {
    return values;
  }

  /** Returns the backing array, with room for {@code more} values past the size. */
  public float[] reserve(int more) {
    if (more > values.length - size) {
      int needed = size + more;
      values =
          needed < SMALL
              ? Arrays.copyOf(values, Math.max(SMALLEST, needed + size))
              : FloatArrays.grow(values, needed, size);
    }
    return values;
  }

  /** Takes in the values written to the backing array before {@code end}, and drops the rest. */
  public void endAt(int end) {
    size = end;
  }

  /** Adds a value. */
  public void append(float value) {
    reserve(1)[size++] = value;
  }

  /** Adds copies of the value until there are {@code length} values. */
  public void padTo(int length, float value) {
    if (size < length) {
      Arrays.fill(reserve(length - size), size, length, value);
      size = length;
    }
  }

  /** Returns the values in an array of their own. */
  public float[] copy() {
    return size == 0 ? NONE : Arrays.copyOf(values, size);
  }
}

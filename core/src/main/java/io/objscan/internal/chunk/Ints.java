package io.objscan.internal.chunk;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** A fastutil list of ints whose spare room a hot loop can fill directly. */
public final class Ints extends IntArrayList {
  private static final long serialVersionUID = 1;

  /** Creates an empty list. */
  public Ints() {
    super(new int[0], true);
  }

  /** Returns the backing array, with room for {@code more} values past the size. */
  public int[] reserve(int more) {
    if (more > a.length - size) {
      a = Arrays.copyOf(a, Growth.capacity(a.length, size + more));
    }
    return a;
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
    return Arrays.copyOf(a, size);
  }
}

package io.objscan.internal.chunk;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;

/** A fastutil list of floats whose spare room a hot loop can fill directly. */
public final class Floats extends FloatArrayList {
  private static final long serialVersionUID = 1;

  /** Creates an empty list. */
  public Floats() {
    super(new float[0], true);
  }

  /** Returns the backing array, with room for {@code more} values past the size. */
  public float[] reserve(int more) {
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
    return Arrays.copyOf(a, size);
  }
}

package io.objscan.internal.chunk;

/**
 * How {@link Ints} and {@link Floats} grow. fastutil's own rule sits in its large array classes,
 * which a fresh JVM takes longer to load than a small file.
 */
public final class Growth {
  /** The longest array that every JVM can make. */
  public static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private static final int SMALLEST = 16;

  private Growth() {}

  public static int capacity(int current, int needed) {
    return Math.max(needed, (int) Math.min(MAX_ARRAY_LENGTH, Math.max(SMALLEST, 2L * current)));
  }
}

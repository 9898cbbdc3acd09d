package io.objscan.internal.geometry;

/**
 * Sets of numbers as arrays of bits. Unlike a BitSet's, their words can be shared out to workers.
 */
public final class Bits {
  private static final int WORD_SHIFT = 6; // A long has 2^6 bits.

  private Bits() {}

  /** Returns an empty set with room for the numbers below the count. */
  public static long[] none(int count) {
    return new long[word(count + Long.SIZE - 1)];
  }

  /** Returns the index of the word that holds a number's bit. */
  public static int word(int number) {
    return number >>> WORD_SHIFT;
  }

  /** Adds a number to a set. */
  public static void set(long[] bits, int number) {
    bits[word(number)] |= 1L << number;
  }

  /** Returns whether a set holds a number. */
  public static boolean has(long[] bits, int number) {
    return (bits[word(number)] & 1L << number) != 0;
  }
}

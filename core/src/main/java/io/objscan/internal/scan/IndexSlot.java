package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/**
 * One index of the corners in a run of faces, with the separator and sign that come before it.
 *
 * <p>It guesses that the index is as wide as in the corner before, and measures only when the text
 * says otherwise. Finding each end first would make every index wait for the one before it.
 */
final class IndexSlot {
  /** Where each corner's digits go. */
  int[] values = {};

  /** The guess, in bytes with the prefix. */
  int width;

  private int prefixLength;
  private long prefixLanes;

  /** Text XOR this has zeros for the prefix, and then the digits' values. */
  private long template;

  /** Added to that, this sets the high bit of each lane that is not as the guess needs it. */
  private long limits;

  private long guessedLanes;

  /** A power of 256 that aligns the guessed lanes right. */
  private long alignment;

  /** Starts a run in which one or two separators, and perhaps a minus, come before each index. */
  void expect(char separator, int separators, boolean countsBack) {
    long separatorLanes = Words.firstLanes(separators);
    long minus = countsBack ? (long) '-' << (separators * Byte.SIZE) : 0;
    prefixLength = countsBack ? separators + 1 : separators;
    prefixLanes = Words.firstLanes(prefixLength);
    template = (Words.LANES * separator & separatorLanes) | minus | (Words.ZEROS & ~prefixLanes);
    limits = Words.HIGH_BITS;
  }

  /** Returns the guessed index at an offset, for {@link #faults} and {@link #digits}. */
  long guess(byte[] bytes, int at) {
    return (Words.at(bytes, at) ^ template) & guessedLanes;
  }

  /** Returns a word with the high bit of some lane set if the guess is wrong, short of its end. */
  long faults(long guess) {
    return (guess + limits) | guess;
  }

  long digits(long guess) {
    return guess * alignment;
  }

  /** Reads an index of 1 to 8 digits without a guess, and returns its end. */
  int measure(byte[] bytes, int at, int corner) {
    long digits = Words.digitsAt(bytes, at + prefixLength);
    int count = Words.countDigits(digits);
    if (count == 0 || ((Words.at(bytes, at) ^ template) & prefixLanes) != 0) {
      return REFUSED;
    }
    values[corner] = Words.valueOf(Words.alignRight(digits, count));
    width = prefixLength + count;
    guessedLanes = Words.firstLanes(width);
    alignment = Words.alignRight(1, width);
    // What does not fit one word is measured every time.
    limits = width <= Long.BYTES ? Words.digitsAndZeros(prefixLanes) : Words.HIGH_BITS;
    return at + width;
  }
}

package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/**
 * Reads the plain numbers of one line, each after one or more spaces, in two narrow and fast ways.
 * Each returns the offset at which it found no further number, or {@link Kernel#REFUSED}.
 *
 * <p>Both take numbers below 10,000 with at most 8 decimals, which need no check of their rounding.
 * Such a number is never a midpoint between two floats, which has 25 significant bits, and is
 * farther from one than 1 part in 5^8 * 2^25; the double product errs by 1 part in 2^52.
 *
 * <p>The loops end on the text, not on a count, and keep few values alive: the JIT would otherwise
 * unroll them and run out of registers.
 */
final class Numbers {
  static final int MAX_WHOLE_DIGITS = 4;

  /** The point and the decimals share one word. */
  static final int MAX_FIXED_DECIMALS = Long.BYTES - 1;

  private static final int LANE = 0xFF;
  private static final int WHOLE_LIMIT = 10_000;
  private static final long FRACTION_UNIT = 10_000_000;

  /** Of the bytes in a plain number, only digits have this bit. */
  private static final long DIGIT_BITS = Words.LANES * 0x10;

  /** The lanes of the space before a number, and of its sign or first digit. */
  private static final int LEADING_LANES = 0xFFFF;

  private static final int SPACE_AND_MINUS = ' ' | '-' << Byte.SIZE;

  /** As {@link Words#ZEROS}, but a space or a point in the first lane reads as a leading 0. */
  private static final long SPACE_AND_ZEROS = Words.ZEROS ^ '0' ^ ' ';

  private static final long POINT_AND_ZEROS = Words.ZEROS ^ '0' ^ '.';

  /**
   * Only the last four lanes of a whole part may hold digits, and a fraction starts at its point.
   */
  private static final long WHOLE_LIMITS = Words.digitsAndZeros(Words.firstLanes(MAX_WHOLE_DIGITS));

  private static final long FRACTION_LIMITS = Words.digitsAndZeros(LANE);

  /** Makes a minus in the second lane a leading 0 too. */
  private static final long MINUS_TO_ZERO = ('-' ^ '0') << Byte.SIZE;

  /** Added to a lane below 0x80, this sets the lane's high bit if it holds more than a space. */
  private static final long TEXT_TO_HIGH_BIT = Words.LANES * (0x80 - ' ' - 1);

  /** 10^-n at index 2n, and its negative after it. */
  private static final double[] SCALES = new double[2 * Long.BYTES];

  static {
    for (int i = 0; i < SCALES.length; i++) {
      SCALES[i] = (i % 2 == 0 ? 1 : -1) * Decimals.powerOfTen(-(i / 2));
    }
  }

  /** The array to write to, and the end of what the last line wrote. */
  float[] values = {};

  int end;

  /** Returns the decimals of the first number after an offset, up to 8. */
  static int decimalsOfFirst(byte[] bytes, int from) {
    int space = bytes[from + 1] == ' ' ? from + 1 : from;
    int point = space + (bitsBeforePoint(Words.at(bytes, space)) >>> 3);
    return bytes[point] == '.' ? Words.countDigits(Words.digitsAt(bytes, point + 1)) : 0;
  }

  /** Reads numbers with the same 1 to 7 decimals, as printf writes them. */
  int readFixed(byte[] bytes, int from, int first, int decimals) {
    long fractionLanes = Words.firstLanes(1 + decimals);
    int at = from;
    int next = first;
    while (true) {
      long word = Words.at(bytes, at);
      if ((byte) word != ' ') {
        end = next;
        return at;
      }
      if ((byte) (word >>> Byte.SIZE) <= ' ') {
        at++;
        continue;
      }
      int wholeBits = bitsBeforePoint(word);
      int minus = minus(word);
      long whole = unsigned(word, minus) << -wholeBits;
      at += wholeBits >>> 3;
      long fraction = (Words.at(bytes, at) ^ POINT_AND_ZEROS) & fractionLanes;
      at += 1 + decimals;
      long faults = (whole + WHOLE_LIMITS) | whole | (fraction + FRACTION_LIMITS) | fraction;
      if ((faults & Words.HIGH_BITS) != 0 || next >= values.length) {
        return REFUSED;
      }
      long digits =
          Words.valueOfFour((int) (whole >>> Integer.SIZE)) * FRACTION_UNIT
              + Words.valueOf(fraction);
      values[next++] = (float) ((double) digits * SCALES[2 * MAX_FIXED_DECIMALS + minus]);
    }
  }

  /** Reads numbers of up to 7 characters, with or without a point. */
  int readShort(byte[] bytes, int from, int first) {
    int at = from;
    int next = first;
    while (true) {
      long word = Words.at(bytes, at);
      if ((byte) word != ' ') {
        end = next;
        return at;
      }
      long blanks = ~(word + TEXT_TO_HIGH_BIT) & (Words.HIGH_BITS & ~LANE);
      int bits = Long.numberOfTrailingZeros(blanks) & -Byte.SIZE;
      at += bits >>> 3;
      if (bits == Byte.SIZE) {
        continue;
      }
      int minus = minus(word);
      long digits = unsigned(word, minus) << -bits;
      int lastFour = (int) (digits >>> Integer.SIZE);
      if (bits == Byte.SIZE << minus || next >= values.length) {
        return REFUSED;
      }
      double value =
          (int) digits == 0 && !Words.hasNonDigit(lastFour)
              ? Words.valueOfFour(lastFour)
              : valueWithPoint(digits);
      if (value >= WHOLE_LIMIT) {
        return REFUSED;
      }
      values[next++] = (float) (value * SCALES[minus]);
    }
  }

  /** Returns the value of digits around one point that is not last, and otherwise a large one. */
  private static double valueWithPoint(long text) {
    int pointLane = Words.countDigits(text);
    int pointShift = pointLane * Byte.SIZE;
    long wholeLanes = (1L << pointShift) - 1;
    long digits = (text & wholeLanes) << Byte.SIZE | (text & (~wholeLanes << Byte.SIZE));
    if (pointLane >= MAX_FIXED_DECIMALS
        || (byte) (text >>> pointShift) != ('.' ^ '0')
        || Words.nonDigits(digits) != 0) {
      return WHOLE_LIMIT;
    }
    return Words.valueOf(digits) * SCALES[2 * (MAX_FIXED_DECIMALS - pointLane)];
  }

  /** Returns 1 if a minus follows the space, or else 0, since a branch on it would be a guess. */
  private static int minus(long word) {
    return ((((int) word & LEADING_LANES) ^ SPACE_AND_MINUS) - 1) >>> 31;
  }

  /** Returns the word as digit values, with zeros for the space and the minus. */
  private static long unsigned(long word, int minus) {
    return word ^ SPACE_AND_ZEROS ^ (minus * MINUS_TO_ZERO);
  }

  /** Returns 8 times the first lane after the leading ones that holds no digit, or 64. */
  private static int bitsBeforePoint(long word) {
    return Long.numberOfTrailingZeros(~word & (DIGIT_BITS & ~LEADING_LANES)) & -Byte.SIZE;
  }
}

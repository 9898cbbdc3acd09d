package io.objscan.write;

import io.objscan.internal.platform.Runtimes;
import io.objscan.internal.platform.WideAccess;

/**
 * Stores decimal digits eight at a time. Each method returns where its text ends, and may overwrite
 * up to 16 bytes past that.
 */
final class Digits {
  /** The bounds of {@link #storePlain}: up to 12 places after the point, and no gap over 1. */
  static final float MIN_PLAIN = 0x1p-16f;

  static final float MAX_PLAIN = 0x1p24f;

  /** 5^12 has 28 bits, so a float's 24 times 10^12 are exact in a double's 53. */
  private static final int MAX_PLACES = 12;

  private static final boolean HAS_WIDE_ACCESS = Runtimes.hasWideAccess();
  private static final long EIGHT_ZEROS = 0x3030_3030_3030_3030L;
  private static final int TEN_TO_THE_EIGHTH = 100_000_000;
  private static final int FLOAT_FRACTION_BITS = 23;

  /** For each number under 10,000, its four digits, a byte each, the first in the lowest. */
  private static final int[] FOUR_DIGITS = new int[10_000];

  private static final long[] POWERS_OF_TEN = new long[19];

  static {
    for (int i = 1; i < FOUR_DIGITS.length; i++) {
      FOUR_DIGITS[i] = (FOUR_DIGITS[i / 10] >>> 8) | ((i % 10) << 24);
    }
    for (int i = 0; i < POWERS_OF_TEN.length; i++) {
      POWERS_OF_TEN[i] = i == 0 ? 1 : 10 * POWERS_OF_TEN[i - 1];
    }
  }

  private Digits() {}

  /** Stores a number that is not negative. */
  static int store(byte[] bytes, int at, long value) {
    if (value < TEN_TO_THE_EIGHTH) {
      return storeShort(bytes, at, (int) value);
    }
    int end = store(bytes, at, value / TEN_TO_THE_EIGHTH);
    storeEight(bytes, end, eight((int) (value % TEN_TO_THE_EIGHTH)) | EIGHT_ZEROS);
    return end + 8;
  }

  private static int storeShort(byte[] bytes, int at, int value) {
    long digits = eight(value);
    long keepLastDigit = 1L << 56;
    int leadingZeros = Long.numberOfTrailingZeros(digits | keepLastDigit) >>> 3;
    storeEight(bytes, at, (digits >>> (8 * leadingZeros)) | EIGHT_ZEROS);
    return at + 8 - leadingZeros;
  }

  /**
   * Stores 0, or a float from {@link #MIN_PLAIN} to {@link #MAX_PLAIN}. The digits are those that
   * {@link ShortestDecimal} finds, and by its reasoning, but in this range doubles do it exactly.
   */
  static int storePlain(byte[] bytes, int at, float value) {
    int whole = (int) value;
    int point = storeShort(bytes, at, whole);
    if (whole == value) {
      return point;
    }
    int places = -ShortestDecimal.log10OfPowerOfTwo(Math.getExponent(value) - FLOAT_FRACTION_BITS);
    double perUnit = (double) POWERS_OF_TEN[places];
    double units = (value - whole) * perUnit;
    double multipleOfTen = Math.rint(units * 0.1) * 10;
    boolean tenReadsBack = 2 * Math.abs(multipleOfTen - units) < Math.ulp(value) * perUnit;
    long fraction = (long) (tenReadsBack ? multipleOfTen : Math.rint(units));
    bytes[point] = '.';
    return storePlaces(bytes, point + 1, fraction * POWERS_OF_TEN[MAX_PLACES - places]);
  }

  /** Stores twelve digits, which are not all zeros, less the zeros at their end. */
  private static int storePlaces(byte[] bytes, int at, long twelve) {
    long firstEight = twelve / 10_000;
    long first = eight((int) firstEight);
    long last = FOUR_DIGITS[(int) (twelve - firstEight * 10_000)];
    storeEight(bytes, at, first | EIGHT_ZEROS);
    storeEight(bytes, at + 8, last | EIGHT_ZEROS);
    int zeroBits =
        last == 0 ? 64 + Long.numberOfLeadingZeros(first) : Long.numberOfLeadingZeros(last);
    return at + 16 - (zeroBits >>> 3);
  }

  private static void storeEight(byte[] bytes, int at, long lanes) {
    if (HAS_WIDE_ACCESS) {
      WideAccess.put(bytes, at, lanes);
    } else {
      storeOneByOne(bytes, at, lanes);
    }
  }

  private static void storeOneByOne(byte[] bytes, int at, long lanes) {
    for (int lane = 0; lane < Long.BYTES; lane++) {
      bytes[at + lane] = (byte) (lanes >>> (lane * Byte.SIZE));
    }
  }

  private static long eight(int value) {
    int firstFour = value / 10_000;
    return FOUR_DIGITS[firstFour] | ((long) FOUR_DIGITS[value - firstFour * 10_000] << 32);
  }

  /** Returns how many digits a positive number has. */
  static int count(long value) {
    // The length in bits gives the count, or one less.
    int atLeast = ShortestDecimal.log10OfPowerOfTwo(Long.SIZE - Long.numberOfLeadingZeros(value));
    return value >= POWERS_OF_TEN[atLeast] ? atLeast + 1 : atLeast;
  }

  static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }
}

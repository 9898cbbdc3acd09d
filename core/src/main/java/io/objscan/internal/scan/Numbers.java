package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/**
 * Reads a few plain numbers, each after one or more spaces, in three ways from narrow and fast to
 * wide. Each returns the offset just past the last number, or {@link Kernel#REFUSED}.
 *
 * <p>The first two take numbers below 10,000 with at most 8 decimals, which need no check of their
 * rounding. Such a number is never a midpoint between two floats, which has 25 significant bits,
 * and is farther from one than 1 part in 5^8 * 2^25; the double product errs by 1 part in 2^52.
 */
final class Numbers {
  static final int MAX_WHOLE_DIGITS = 4;
  static final int MAX_DECIMALS = 8;

  /** Of the bytes in a plain number, only digits have this bit. */
  private static final long DIGIT_BITS = Words.LANES * 0x10;

  private static final long FIRST_LANE = 0xFF;

  /** Added to a lane below 0x80, this sets the lane's high bit if it holds more than a space. */
  private static final long TEXT_TO_HIGH_BIT = Words.LANES * (0x80 - ' ' - 1);

  private static final long[] TENS = new long[Decimals.MAX_DIGITS + 1];

  static {
    TENS[0] = 1;
    for (int n = 1; n < TENS.length; n++) {
      TENS[n] = TENS[n - 1] * 10;
    }
  }

  private Numbers() {}

  /** Returns the decimals of the first number if {@link #readFixed} can take so many, or else 0. */
  static int decimalsOfFirst(byte[] bytes, int from) {
    int at = skipSpaces(bytes, from);
    int point = at + pointLane(Words.at(bytes, at));
    return bytes[point] == '.' ? Words.countDigits(Words.digitsAt(bytes, point + 1)) : 0;
  }

  /** Reads numbers with the same 1 to 8 decimals, as printf writes them. */
  static int readFixed(byte[] bytes, int from, int decimals, float[] into, int first, int count) {
    long unit = TENS[decimals];
    double scale = Decimals.powerOfTen(-decimals);
    int at = from;
    for (int i = first; i < first + count; i++) {
      if (bytes[at] != ' ') {
        return REFUSED;
      }
      at = skipSpaces(bytes, at + 1);
      long word = Words.at(bytes, at);
      int minus = minus(word);
      int point = at + pointLane(word);
      int wholeDigits = point - at - minus;
      long whole = Words.alignRight((word ^ Words.ZEROS) >>> (minus * Byte.SIZE), wholeDigits);
      long fraction = Words.alignRight(Words.digitsAt(bytes, point + 1), decimals);
      if (wholeDigits < 1
          || wholeDigits > MAX_WHOLE_DIGITS
          || bytes[point] != '.'
          || (Words.nonDigits(whole) | Words.nonDigits(fraction)) != 0) {
        return REFUSED;
      }
      long digits =
          Words.valueOfFour((int) (whole >>> Integer.SIZE)) * unit + Words.valueOf(fraction);
      into[i] = signed((float) ((double) digits * scale), minus);
      at = point + 1 + decimals;
    }
    return at;
  }

  /** Reads numbers of up to 7 characters, with or without a point. */
  static int readShort(byte[] bytes, int from, float[] into, int first, int count) {
    int at = from;
    for (int i = first; i < first + count; i++) {
      if (bytes[at] != ' ') {
        return REFUSED;
      }
      at = skipSpaces(bytes, at + 1);
      long word = Words.at(bytes, at);
      int length = Words.firstLane(~(word + TEXT_TO_HIGH_BIT) & Words.HIGH_BITS);
      int minus = minus(word);
      int wholeDigits = pointLane(word) - minus;
      // Closing the gap at the point, or at the end of a whole number, leaves only digits.
      long text = (word ^ Words.ZEROS) >>> (minus * Byte.SIZE);
      long wholeLanes = ~(-1L << (wholeDigits * Byte.SIZE));
      int decimals = Math.max(0, length - minus - wholeDigits - 1);
      long digits =
          Words.alignRight(
              (text & wholeLanes) | (text >>> Byte.SIZE & ~wholeLanes), wholeDigits + decimals);
      // A product, since no branch could predict whether there is a point.
      int pointFault = (length - minus - wholeDigits) * (bytes[at + minus + wholeDigits] - '.');
      if (length == Long.BYTES
          || wholeDigits < 1
          || wholeDigits > MAX_WHOLE_DIGITS
          || pointFault != 0
          || Words.nonDigits(digits) != 0) {
        return REFUSED;
      }
      into[i] = signed((float) (Words.valueOf(digits) * Decimals.powerOfTen(-decimals)), minus);
      at += length;
    }
    return at;
  }

  /**
   * Reads finite numbers of up to 18 significant digits, with or without an exponent.
   *
   * @param precise where to keep the coordinates that need it, if the numbers are a position
   */
  static int readAny(
      byte[] bytes,
      int from,
      float[] into,
      int first,
      int count,
      Scratch precise,
      boolean isPosition) {
    int at = from;
    for (int i = first; i < first + count; i++) {
      if (bytes[at] != ' ') {
        return REFUSED;
      }
      at = skipSpaces(bytes, at + 1);
      int minus = minus(Words.at(bytes, at));
      at += minus;
      long whole = Words.digitsAt(bytes, at);
      int wholeDigits = Words.countDigits(whole);
      if (wholeDigits == 0) {
        return REFUSED;
      }
      long digits = Words.valueOf(Words.alignRight(whole, wholeDigits));
      int exponent = 0;
      at += wholeDigits;
      if (bytes[at] == '.') {
        long high = Words.digitsAt(bytes, at + 1);
        int decimals = Words.countDigits(high);
        digits = digits * TENS[decimals] + Words.valueOf(high, decimals);
        if (decimals == Long.BYTES) {
          long middle = Words.digitsAt(bytes, at + 1 + Long.BYTES);
          long low = Words.digitsAt(bytes, at + 1 + 2 * Long.BYTES);
          int middleDigits = Words.countDigits(middle);
          // The third word counts only after a full second, which no branch could predict.
          int lowDigits = Words.countDigits(low) & -(middleDigits / Long.BYTES);
          if (digits >= TENS[Decimals.MAX_DIGITS - middleDigits - lowDigits]) {
            return REFUSED;
          }
          digits = digits * TENS[middleDigits] + Words.valueOf(middle, middleDigits);
          digits = digits * TENS[lowDigits] + Words.valueOf(low, lowDigits);
          decimals += middleDigits + lowDigits;
        }
        exponent = -decimals;
        at += 1 + decimals;
      }
      if (bytes[at] == 'e' || bytes[at] == 'E') {
        int sign = bytes[at + 1];
        at += Text.isSign(sign) ? 2 : 1;
        long power = Words.digitsAt(bytes, at);
        int powerDigits = Words.countDigits(power);
        if (powerDigits == 0) {
          return REFUSED;
        }
        exponent += (sign == '-' ? -1 : 1) * Words.valueOf(power, powerDigits);
        at += powerDigits;
      }
      float value = Decimals.toFloat(digits, exponent);
      if (!(value <= Float.MAX_VALUE)) {
        return REFUSED;
      }
      into[i] = signed(value, minus);
      if (isPosition && value >= precise.preciseFrom) {
        double full = Decimals.toDouble(digits, exponent);
        if (Double.isNaN(full)) {
          return REFUSED;
        }
        precise.keepPrecise(i, full * (1 - 2 * minus), into[i]);
      }
    }
    return at;
  }

  private static int skipSpaces(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == ' ') {
      at++;
    }
    return at;
  }

  /**
   * Returns 1 if the word starts with a minus, or else 0, since a branch on it would be a guess.
   */
  private static int minus(long word) {
    return (int) ((((word & FIRST_LANE) ^ '-') - 1) >>> 63);
  }

  /** Returns the first lane after the sign's that holds no digit, or 8. */
  private static int pointLane(long word) {
    return Words.firstLane(~word & DIGIT_BITS & ~FIRST_LANE);
  }

  private static float signed(float magnitude, int minus) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(magnitude) | minus << 31);
  }
}

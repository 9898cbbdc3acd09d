package io.objscan.write;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Text as bytes. Numbers go straight into it, as the shortest decimals that read back. */
final class TextBuffer {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EIGHT_ZEROS = 0x3030_3030_3030_3030L;
  private static final int TEN_TO_THE_EIGHTH = 100_000_000;

  /** More than the longest number, 24 bytes, and the 8 that a wide store may reach past it. */
  private static final int NUMBER_ROOM = 40;

  // From 0.000001 to just under 10^16, numbers are written without an exponent.
  private static final int MAX_LEADING_ZEROS = 5;
  private static final int MAX_WHOLE_DIGITS = 16;

  /** Two digits more than tell doubles apart, so that a quarter of a step keeps its side. */
  private static final MathContext NUDGED_DIGITS = new MathContext(19);

  private static final long[] POWERS_OF_TEN = powersOfTen();

  private final ShortestDecimal decimal = new ShortestDecimal();
  private byte[] bytes = new byte[4096];
  private int size;

  /** Returns whether the text, which is not empty, ends with a character. */
  boolean endsWith(char ascii) {
    return bytes[size - 1] == ascii;
  }

  /** Writes the text to a stream, and empties the buffer. */
  void drainTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }

  TextBuffer put(char ascii) {
    reserve(1);
    bytes[size++] = (byte) ascii;
    return this;
  }

  TextBuffer put(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      put(ascii.charAt(i));
    }
    return this;
  }

  TextBuffer put(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, bytes, size, text.length);
    size += text.length;
    return this;
  }

  TextBuffer putInteger(long value) {
    reserve(NUMBER_ROOM);
    if (value < 0) {
      bytes[size++] = '-';
    }
    size = storeDigits(Math.abs(value), size);
    return this;
  }

  /** Puts a separator and an index, which the format counts from 1. */
  void putIndex(char separator, int fromZero) {
    reserve(NUMBER_ROOM);
    bytes[size] = (byte) separator;
    size = storeDigits(fromZero + 1L, size + 1);
  }

  /** Puts a blank and a float. */
  TextBuffer putValue(float value) {
    if (begin(value)) {
      decimal.find(value);
      putDecimal();
    }
    return this;
  }

  /**
   * Puts a blank and a decimal that reads as {@code precise} in double precision, and as {@code
   * rounded} in single. The two must agree, as {@link #canRoundTo} says.
   */
  TextBuffer putValue(double precise, float rounded) {
    if (!begin(precise)) {
      return this;
    }
    double magnitude = Math.abs(precise);
    decimal.find(magnitude);
    if (roundFromSide(magnitude, decimal.side()) == Math.abs(rounded)) {
      putDecimal();
      return this;
    }
    // Halfway between two floats, and the shortest decimal would tip the wrong way.
    BigDecimal nudge = new BigDecimal(Math.ulp(magnitude) / 4);
    BigDecimal nudged =
        new BigDecimal(magnitude)
            .add(Math.abs(rounded) > magnitude ? nudge : nudge.negate(), NUDGED_DIGITS);
    return put(nudged.toString());
  }

  /** Returns whether some decimal reads as both the double and the float. */
  static boolean canRoundTo(double precise, float rounded) {
    return Float.compare((float) precise, rounded) == 0
        || (Double.isFinite(precise)
            && precise != 0
            && (Float.compare(roundFromSide(precise, -1), rounded) == 0
                || Float.compare(roundFromSide(precise, 1), rounded) == 0));
  }

  /** Returns the float of a decimal just below a double, equal to it, or just above it. */
  private static float roundFromSide(double value, int side) {
    // A double halfway between floats ends in zero bits. Setting the last moves it off the tie,
    // and no double across one; for the side below, the same is done from the double before.
    long bits = Double.doubleToRawLongBits(value);
    return (float) (side == 0 ? value : Double.longBitsToDouble((side < 0 ? bits - 1 : bits) | 1));
  }

  /** Puts a blank, the sign, and a value without digits to find. Returns whether there are any. */
  private boolean begin(double value) {
    reserve(NUMBER_ROOM);
    bytes[size++] = ' ';
    if (Double.isNaN(value)) {
      // Java, C and Python all read these spellings.
      put("NaN");
      return false;
    }
    // Signs are as good as random, so this has no branch.
    bytes[size] = '-';
    size += (int) (Double.doubleToRawLongBits(value) >>> 63);
    if (value == 0 || Double.isInfinite(value)) {
      put(value == 0 ? "0" : "Infinity");
      return false;
    }
    return true;
  }

  private void putDecimal() {
    long digits = decimal.digits();
    int count = digitCount(digits);
    int wholeDigits = count + decimal.exponent();
    if (wholeDigits < -MAX_LEADING_ZEROS || wholeDigits > MAX_WHOLE_DIGITS) {
      putWithPoint(digits, 1);
      put('e').putInteger(wholeDigits - 1);
    } else if (wholeDigits <= 0) {
      EIGHT_BYTES.set(bytes, size, EIGHT_ZEROS);
      bytes[size + 1] = '.';
      size = trimZeros(storeDigits(digits, size + 2 - wholeDigits));
    } else if (wholeDigits < count) {
      putWithPoint(digits, wholeDigits);
    } else {
      size = storeDigits(digits * POWERS_OF_TEN[decimal.exponent()], size);
    }
  }

  private void putWithPoint(long digits, int wholeDigits) {
    int end = storeDigits(digits, size + 1);
    int point = size + wholeDigits;
    for (int at = size; at < point; at++) {
      bytes[at] = bytes[at + 1];
    }
    bytes[point] = '.';
    end = trimZeros(end);
    size = end == point + 1 ? point : end;
  }

  private int trimZeros(int end) {
    while (bytes[end - 1] == '0') {
      end--;
    }
    return end;
  }

  /** Stores a number that is not negative, and returns its end. */
  private int storeDigits(long value, int at) {
    if (value >= TEN_TO_THE_EIGHTH) {
      long leading = value / TEN_TO_THE_EIGHTH;
      int end = storeDigits(leading, at);
      EIGHT_BYTES.set(bytes, end, eightDigits(value - leading * TEN_TO_THE_EIGHTH) | EIGHT_ZEROS);
      return end + 8;
    }
    long digits = eightDigits(value);
    long keepLastDigit = 1L << 56;
    int leadingZeros = Long.numberOfTrailingZeros(digits | keepLastDigit) >>> 3;
    EIGHT_BYTES.set(bytes, at, (digits >>> (8 * leadingZeros)) | EIGHT_ZEROS);
    return at + 8 - leadingZeros;
  }

  /** Spreads a number under 10^8 over eight bytes, a digit each, the first in the lowest. */
  private static long eightDigits(long value) {
    long firstFour = value / 10_000;
    long fours = firstFour | ((value - firstFour * 10_000) << 32);
    // Under 10,000, n / 100 is n * ceil(2^20 / 100) >> 20; under 100, n / 10 is n * 103 >> 10.
    long underHundredMask = 0x0000_007F_0000_007FL;
    long hundreds = ((fours * 10_486) >>> 20) & underHundredMask;
    long pairs = hundreds | ((fours - hundreds * 100) << 16);
    long underTenMask = 0x000F_000F_000F_000FL;
    long tens = ((pairs * 103) >>> 10) & underTenMask;
    return tens | ((pairs - tens * 10) << 8);
  }

  private static int digitCount(long value) {
    // 1233 / 2^12 is log10(2), so the length in bits gives the count, or one less.
    int atLeast = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >>> 12;
    return value >= POWERS_OF_TEN[atLeast] ? atLeast + 1 : atLeast;
  }

  private void reserve(int more) {
    if (bytes.length - size < more) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
    }
  }

  private static long[] powersOfTen() {
    long[] powers = new long[19];
    powers[0] = 1;
    for (int i = 1; i < powers.length; i++) {
      powers[i] = 10 * powers[i - 1];
    }
    return powers;
  }
}

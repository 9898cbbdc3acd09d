package io.objscan.internal.text;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads one number in any form that the format allows, with exactly the bits that the JDK's parsers
 * give. Its values can be asked for while the scanned bytes stay unchanged.
 */
public final class NumberScanner {
  /** In place of an offset: there is no decimal number. */
  public static final int NO_NUMBER = -1;

  /** What {@link #wholeValue} gives for a number that is not whole. */
  public static final long NOT_WHOLE = Long.MIN_VALUE;

  /** Below this, one more digit still makes no more than {@link Decimals#MAX_DIGITS}. */
  private static final long ROOM_FOR_A_DIGIT = 100_000_000_000_000_000L;

  /** Exponents stop growing here, short of overflow; the JDK then reads the number. */
  private static final int HUGE_EXPONENT = 10_000_000;

  /** A whole value stops growing here, past every count and short of overflow. */
  private static final long HUGE_WHOLE = 1L << 40;

  private static final int DIGITS_IN_A_GROUP = 3;

  /** What {@link #readShort} gave. */
  public float shortValue;

  private byte[] bytes = {};
  private int unsignedStart;

  /** The offset after the whole digits, and that after all digits but the exponent's. */
  private int point;

  private int digitsEnd;
  private int end;

  /** 1 for a negative number, and otherwise 0. */
  private int minus;

  /** The magnitude is {@code digits * 10^exponent}, or a little more if the digits are cut. */
  private long digits;

  private int exponent;
  private boolean digitsAreCut;
  private double nonFinite;

  /** Creates a scanner that holds no number yet. */
  public NumberScanner() {}

  /** Returns whether {@code text[from..to)}, a word or a part between slashes, is one number. */
  public boolean scan(byte[] text, int from, int to) {
    if (to + 1 >= text.length) {
      // Reading stops at a byte that is no part of a number, and may look at one more.
      return scan(Arrays.copyOfRange(text, from, to + 2), 0, to - from);
    }
    if (read(text, from) == to) {
      return true;
    }
    nonFinite = NonFinite.valueOf(text, unsignedStart, to);
    return nonFinite != NonFinite.NEITHER;
  }

  /**
   * The fast tier: reads a sign and digits with a point, and returns their end. {@link #shortValue}
   * is then their float, or NaN if it takes {@link #read} to tell.
   */
  public int readShort(byte[] text, int from) {
    // Without a branch, since no processor can predict signs.
    int sign = (((text[from] & 0xFF) ^ '-') - 1) >>> (Integer.SIZE - 1);
    int at = from + sign;
    long value = 0;
    int digit;
    for (; (char) (digit = text[at] - '0') <= 9; at++) {
      value = value * 10 + digit;
    }
    int count = at - from - sign;
    int decimals = 0;
    if (digit == '.' - '0') {
      int first = ++at;
      for (; (char) (digit = text[at] - '0') <= 9; at++) {
        value = value * 10 + digit;
      }
      decimals = at - first;
    }
    count += decimals;
    boolean fits = count > 0 && count <= Decimals.MAX_DIGITS;
    // Multiplying by the sign is exact.
    shortValue = fits ? Decimals.toFloat(value, -decimals) * (1 - 2 * sign) : Float.NaN;
    return at;
  }

  /**
   * Reads as much as is a decimal number of any form, and returns its end or {@link #NO_NUMBER}.
   */
  public int read(byte[] text, int from) {
    bytes = text;
    minus = text[from] == '-' ? 1 : 0;
    unsignedStart = Text.isSign(text[from]) ? from + 1 : from;
    digits = 0;
    exponent = 0;
    digitsAreCut = false;
    nonFinite = NonFinite.NEITHER;
    point = readDigits(unsignedStart);
    boolean hasPoint = text[point] == '.' || (text[point] == ',' && Text.isDigit(text[point + 1]));
    digitsEnd = hasPoint ? readDigits(point + 1) : point;
    end = digitsEnd;
    int decimals = hasPoint ? digitsEnd - point - 1 : 0;
    exponent -= decimals;
    if (point == unsignedStart && decimals == 0) {
      return NO_NUMBER;
    }
    return Text.lowerCase(text[end]) == 'e' ? readExponent() : end;
  }

  /** Returns the number as {@link Float#parseFloat} would. */
  public float floatValue() {
    float value = nonFinite == NonFinite.NEITHER ? Decimals.toFloat(digits, exponent) : Float.NaN;
    // Multiplying by the sign is exact, and needs no branch.
    return Float.isNaN(value) ? hardFloat() : value * (1 - 2 * minus);
  }

  /** Returns the number as {@link Double#parseDouble} would. */
  public double doubleValue() {
    if (Double.isNaN(nonFinite)) {
      return Double.NaN;
    }
    return (nonFinite == NonFinite.NEITHER ? unsignedDouble() : nonFinite) * (1 - 2 * minus);
  }

  /** Returns the number if it is whole, or one of its sign past 2^39; else {@link #NOT_WHOLE}. */
  public long wholeValue() {
    if (nonFinite != NonFinite.NEITHER) {
      return NOT_WHOLE;
    }
    if (digitsAreCut) {
      return cutDigitsAreWhole() ? HUGE_WHOLE * (1 - 2 * minus) : NOT_WHOLE;
    }
    long value = digits;
    for (int power = exponent; power < 0 && value != 0; power++, value /= 10) {
      if (value % 10 != 0) {
        return NOT_WHOLE;
      }
    }
    for (int power = exponent; power > 0 && value != 0 && value < HUGE_WHOLE; power--) {
      value *= 10;
    }
    return value * (1 - 2 * minus);
  }

  /** Returns the offset of the number's decimal comma from its start, sign aside, or -1. */
  public int commaOffset() {
    boolean hasComma = point < digitsEnd && bytes[point] == ',' && nonFinite == NonFinite.NEITHER;
    return hasComma ? point - unsignedStart : -1;
  }

  /** Returns whether as many digits follow the point as would follow a thousands separator. */
  public boolean hasGroupOfDecimals() {
    return digitsEnd - point - 1 == DIGITS_IN_A_GROUP;
  }

  /** Returns whether the bytes are a whole number with thousands separators, such as 1,000. */
  public static boolean isGrouped(byte[] text, int from, int to) {
    int first = from < to && Text.isSign(text[from]) ? from + 1 : from;
    int at = Text.skipDigits(text, first, to);
    boolean grouped = at > first && at - first <= DIGITS_IN_A_GROUP && at < to;
    for (; grouped && at < to; at += 1 + DIGITS_IN_A_GROUP) {
      grouped =
          (text[at] == ',' || text[at] == '.')
              && Text.skipDigits(text, at + 1, to) == at + 1 + DIGITS_IN_A_GROUP;
    }
    return grouped;
  }

  /** Reads digits, of which it keeps as many as fit, and returns their end. */
  private int readDigits(int from) {
    byte[] text = bytes;
    long value = digits;
    int at = from;
    for (int digit; (char) (digit = text[at] - '0') <= 9; at++) {
      if (value < ROOM_FOR_A_DIGIT) {
        value = value * 10 + digit;
      } else {
        exponent++;
        digitsAreCut |= digit != 0;
      }
    }
    digits = value;
    return at;
  }

  private boolean cutDigitsAreWhole() {
    return Math.abs(exponent) == HUGE_EXPONENT
        ? exponent > 0
        : new BigDecimal(unsignedText()).stripTrailingZeros().scale() <= 0;
  }

  private int readExponent() {
    int sign = bytes[digitsEnd + 1];
    int first = digitsEnd + (Text.isSign(sign) ? 2 : 1);
    int value = 0;
    for (end = first; Text.isDigit(bytes[end]); end++) {
      value = Math.min(HUGE_EXPONENT, value * 10 + (bytes[end] - '0'));
    }
    int signed = sign == '-' ? -value : value;
    exponent = value == HUGE_EXPONENT ? signed : exponent + signed;
    return end > first ? end : NO_NUMBER;
  }

  private float hardFloat() {
    if (nonFinite != NonFinite.NEITHER) {
      return (float) doubleValue();
    }
    float value = digitsAreCut ? Float.NaN : Decimals.exactToFloat(digits, exponent);
    return (Float.isNaN(value) ? Float.parseFloat(unsignedText()) : value) * (1 - 2 * minus);
  }

  private double unsignedDouble() {
    double value = Decimals.toDouble(digits, exponent);
    // Cut digits put the number between two decimals; mostly both round the same way.
    if (Double.isNaN(value) || (digitsAreCut && value != Decimals.toDouble(digits + 1, exponent))) {
      return Double.parseDouble(unsignedText());
    }
    return value;
  }

  private String unsignedText() {
    return new String(bytes, unsignedStart, end - unsignedStart, StandardCharsets.ISO_8859_1)
        .replace(',', '.');
  }
}

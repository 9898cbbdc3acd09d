package io.objscan.internal.text;

import java.nio.charset.StandardCharsets;

/**
 * Reads one number in any form that the format allows, with exactly the bits that the JDK's parsers
 * give. Its values can be asked for while the scanned bytes stay unchanged.
 */
public final class NumberScanner {
  /** Below this, one more digit still makes no more than {@link Decimals#MAX_DIGITS}. */
  private static final long ROOM_FOR_A_DIGIT = 100_000_000_000_000_000L;

  /** Exponents stop growing here, short of overflow; the JDK then reads the number. */
  private static final int HUGE_EXPONENT = 10_000_000;

  private byte[] bytes = {};
  private int unsignedStart;
  private int end;
  private boolean negative;
  private long digits;
  private int exponent;
  private boolean digitsAreCut;
  private double nonFinite;

  /** Creates a scanner that holds no number yet. */
  public NumberScanner() {}

  /** Returns whether {@code text[from..to)}, which is not empty, is one number. */
  public boolean scan(byte[] text, int from, int to) {
    bytes = text;
    end = to;
    negative = text[from] == '-';
    unsignedStart = Text.isSign(text[from]) ? from + 1 : from;
    nonFinite = NonFinite.NEITHER;
    if (scanDecimal(text, unsignedStart, to)) {
      return true;
    }
    nonFinite = NonFinite.valueOf(text, unsignedStart, to);
    return !NonFinite.isNeither(nonFinite);
  }

  /** Returns the number as {@link Float#parseFloat} would. */
  public float floatValue() {
    if (!NonFinite.isNeither(nonFinite)) {
      return (float) doubleValue();
    }
    float value = Decimals.toFloat(digits, exponent);
    if (Float.isNaN(value) && !digitsAreCut) {
      value = Decimals.exactToFloat(digits, exponent);
    }
    if (Float.isNaN(value)) {
      value = Float.parseFloat(unsignedText());
    }
    return negative ? -value : value;
  }

  /** Returns the number as {@link Double#parseDouble} would. */
  public double doubleValue() {
    if (Double.isNaN(nonFinite)) {
      return Double.NaN;
    }
    double value = NonFinite.isNeither(nonFinite) ? unsignedDouble() : nonFinite;
    return negative ? -value : value;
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

  private boolean scanDecimal(byte[] text, int from, int to) {
    long value = 0;
    int scale = 0;
    int point = -1;
    boolean cut = false;
    int at = from;
    for (; at < to; at++) {
      int b = text[at];
      if (!Text.isDigit(b)) {
        boolean decimalComma = b == ',' && at + 1 < to && Text.isDigit(text[at + 1]);
        if (point >= 0 || (b != '.' && !decimalComma)) {
          break;
        }
        point = at;
      } else if (value < ROOM_FOR_A_DIGIT) {
        value = value * 10 + (b - '0');
      } else {
        scale++;
        cut |= b != '0';
      }
    }
    digits = value;
    digitsAreCut = cut;
    exponent = point < 0 ? scale : scale - (at - point - 1);
    boolean hasDigits = at - from > (point < 0 ? 0 : 1);
    return hasDigits && (at == to || scanExponent(text, at, to));
  }

  private boolean scanExponent(byte[] text, int from, int to) {
    if (Text.lowerCase(text[from]) != 'e' || from + 1 == to) {
      return false;
    }
    int first = Text.isSign(text[from + 1]) ? from + 2 : from + 1;
    int value = 0;
    int at = first;
    for (; at < to && Text.isDigit(text[at]); at++) {
      value = Math.min(HUGE_EXPONENT, value * 10 + (text[at] - '0'));
    }
    exponent = value == HUGE_EXPONENT ? value : exponent + (text[from + 1] == '-' ? -value : value);
    return at > first && at == to;
  }
}

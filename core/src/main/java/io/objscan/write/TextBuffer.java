package io.objscan.write;

import io.objscan.model.Elements;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Text as bytes. Numbers go straight into it, as the shortest decimals that read back. */
final class TextBuffer {
  /** More than a blank and the longest number, 25 bytes, and what {@link Digits} overwrites. */
  private static final int NUMBER_ROOM = 48;

  /** Three separators, and three indices of ten digits. */
  private static final int MAX_CORNER_BYTES = 33;

  // From 0.000001 to just under 10^16, numbers are written without an exponent.
  private static final int MAX_LEADING_ZEROS = 5;
  private static final int MAX_WHOLE_DIGITS = 16;

  /** Two digits more than tell doubles apart, so that a quarter of a step keeps its side. */
  private static final MathContext NUDGED_DIGITS = new MathContext(19);

  private final ShortestDecimal decimal = new ShortestDecimal();
  private byte[] bytes;
  private int size;

  TextBuffer() {
    this(4096);
  }

  TextBuffer(int capacity) {
    bytes = new byte[capacity];
  }

  /** Returns whether the text, which is not empty, ends with a character. */
  boolean endsWith(char ascii) {
    return bytes[size - 1] == ascii;
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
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
    size = Digits.store(bytes, size, Math.abs(value));
    return this;
  }

  /** Puts a range of corners, each after a blank. The format counts indices from 1. */
  void putCorners(Elements elements, int from, int to) {
    reserve((to - from) * MAX_CORNER_BYTES + NUMBER_ROOM);
    byte[] text = bytes;
    int at = size;
    for (int corner = from; corner < to; corner++) {
      text[at] = ' ';
      at = Digits.store(text, at + 1, elements.positionIndices()[corner] + 1L);
      int texCoord = elements.texCoordIndex(corner);
      int normal = elements.normalIndex(corner);
      if (texCoord != Elements.ABSENT || normal != Elements.ABSENT) {
        text[at++] = '/';
      }
      if (texCoord != Elements.ABSENT) {
        at = Digits.store(text, at, texCoord + 1L);
      }
      if (normal != Elements.ABSENT) {
        text[at] = '/';
        at = Digits.store(text, at + 1, normal + 1L);
      }
    }
    size = at;
  }

  /** Puts a blank and a float. */
  TextBuffer putValue(float value) {
    float magnitude = Math.abs(value);
    if (magnitude <= Digits.MAX_PLAIN && (magnitude >= Digits.MIN_PLAIN || magnitude == 0)) {
      putBlankAndSign(Float.floatToRawIntBits(value) >>> 31);
      size = Digits.storePlain(bytes, size, magnitude);
    } else if (begin(value)) {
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
    if (Double.isNaN(value)) {
      // Java, C and Python all read these spellings.
      put(" NaN");
      return false;
    }
    putBlankAndSign((int) (Double.doubleToRawLongBits(value) >>> 63));
    if (value == 0 || Double.isInfinite(value)) {
      put(value == 0 ? "0" : "Infinity");
      return false;
    }
    return true;
  }

  /** Also makes room for the digits. Signs are as good as random, so this has no branch. */
  private void putBlankAndSign(int signBit) {
    reserve(NUMBER_ROOM);
    bytes[size] = ' ';
    bytes[size + 1] = '-';
    size += 1 + signBit;
  }

  private void putDecimal() {
    long digits = decimal.digits();
    int count = Digits.count(digits);
    int wholeDigits = count + decimal.exponent();
    if (wholeDigits < -MAX_LEADING_ZEROS || wholeDigits > MAX_WHOLE_DIGITS) {
      putWithPoint(digits, 1);
      put('e').putInteger(wholeDigits - 1);
    } else if (wholeDigits <= 0) {
      Arrays.fill(bytes, size, size + 2 - wholeDigits, (byte) '0');
      bytes[size + 1] = '.';
      size = trimZeros(Digits.store(bytes, size + 2 - wholeDigits, digits));
    } else if (wholeDigits < count) {
      putWithPoint(digits, wholeDigits);
    } else {
      size = Digits.store(bytes, size, digits * Digits.powerOfTen(decimal.exponent()));
    }
  }

  private void putWithPoint(long digits, int wholeDigits) {
    int end = Digits.store(bytes, size + 1, digits);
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

  private void reserve(int more) {
    if (bytes.length - size < more) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
    }
  }
}

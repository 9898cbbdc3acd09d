package io.objscan.internal.kernel;

import io.objscan.internal.text.Decimals;
import io.objscan.internal.text.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The layout of up to four numbers in up to 32 bytes: which bytes may stand where, and the shuffle
 * that lays each number's digits into eight lanes of its own. A file has few distinct layouts.
 */
final class VectorPattern {
  static final int BYTES = 32;
  static final int NUMBERS = BYTES / Long.BYTES;

  /** Where {@link #lanes} holds each byte's lowest and highest value, and the shuffle. */
  static final int LOWEST = 0;

  static final int HIGHEST = BYTES;
  static final int SHUFFLE = 2 * BYTES;

  /** The highest byte that ends the numbers of a line, and a corner. */
  static final char LINE_END = '\r';

  static final char CORNER_END = ' ';

  final int length;
  final byte[] lanes;

  /** The sign of each number, times a tenth for each of its decimals. */
  final double[] scales;

  final int count;

  /** For indices, their form as {@link FaceLines} has it. */
  final int form;

  private VectorPattern(Builder builder, int form) {
    length = builder.text.length;
    this.form = form;
    lanes = builder.lanes;
    scales = builder.scales;
    count = builder.count;
  }

  /** Returns the shape of numbers between spaces, if each needs no check of its rounding. */
  static @Nullable VectorPattern ofNumbers(byte[] bytes, int from, int length) {
    Builder builder = new Builder(bytes, from, length, LINE_END);
    while (builder.skipSpaces()) {
      if (!builder.number()) {
        return null;
      }
    }
    return builder.isWhole() ? new VectorPattern(builder, 0) : null;
  }

  /** Returns the shape of indices between spaces that count from the start. */
  static @Nullable VectorPattern ofPositions(byte[] bytes, int from, int length) {
    Builder builder = new Builder(bytes, from, length, LINE_END);
    while (builder.skipSpaces()) {
      if (!builder.index(false)) {
        return null;
      }
    }
    return builder.isWhole() ? new VectorPattern(builder, 0) : null;
  }

  /** Returns the shape of a corner with a slash: its position, texture coordinate and normal. */
  static @Nullable VectorPattern ofCorner(byte[] bytes, int from, int length) {
    int form = FaceLines.formOf(bytes, from);
    boolean countsBack = (form & FaceLines.COUNTS_BACK) != 0;
    Builder builder = new Builder(bytes, from, length, CORNER_END);
    boolean valid = builder.index(countsBack) && builder.skip('/');
    valid = valid && ((form & FaceLines.HAS_TEX_COORD) == 0 || builder.index(countsBack));
    builder.count = 2;
    if ((form & FaceLines.HAS_NORMAL) != 0) {
      valid = valid && builder.skip('/') && builder.index(countsBack);
    }
    return valid && builder.isWhole() ? new VectorPattern(builder, form) : null;
  }

  private static final class Builder {
    final byte[] lanes = new byte[3 * BYTES];
    final double[] scales = new double[NUMBERS];
    int count;
    final byte[] text;
    private int at;

    /** A byte that is no digit reads as 0, so it pads the numbers of fewer than eight digits. */
    private final int padding;

    Builder(byte[] bytes, int from, int length, char end) {
      text = Arrays.copyOfRange(bytes, from, from + length);
      Arrays.fill(lanes, LOWEST, LOWEST + BYTES, Byte.MIN_VALUE);
      Arrays.fill(lanes, HIGHEST, HIGHEST + BYTES, Byte.MAX_VALUE);
      for (int i = 0; i < length; i++) {
        lanes[LOWEST + i] = Text.isDigit(text[i]) ? (byte) '0' : text[i];
        lanes[HIGHEST + i] = Text.isDigit(text[i]) ? (byte) '9' : text[i];
      }
      if (length < BYTES) {
        lanes[HIGHEST + length] = (byte) end;
      }
      padding = Text.skipDigits(text, 0, length);
      Arrays.fill(lanes, SHUFFLE, SHUFFLE + BYTES, (byte) padding);
    }

    boolean isWhole() {
      return at == text.length && padding < text.length;
    }

    boolean skip(char expected) {
      boolean found = at < text.length && text[at] == expected;
      at += found ? 1 : 0;
      return found;
    }

    /** Returns whether a word follows the spaces. Only the first needs none. */
    boolean skipSpaces() {
      int start = at;
      while (skip(' ')) {
        // Skipping is all.
      }
      return at < text.length && (at > start || start == 0);
    }

    boolean index(boolean countsBack) {
      if (skip('-') != countsBack) {
        return false;
      }
      int first = at;
      at = Text.skipDigits(text, first, text.length);
      if (at == first || text[first] == '0') {
        return false;
      }
      // Index 0 is for the general path to report.
      lanes[LOWEST + first] = '1';
      return place(first, at - first);
    }

    boolean number() {
      boolean negative = skip('-');
      int first = at;
      at = Text.skipDigits(text, first, text.length);
      int wholeDigits = at - first;
      int fraction = skip('.') ? at : text.length;
      int decimals = Text.skipDigits(text, fraction, text.length) - fraction;
      at += decimals;
      if (wholeDigits == 0
          || wholeDigits > ScalarNumbers.MAX_WHOLE_DIGITS
          || !place(first, wholeDigits + decimals)) {
        return false;
      }
      scales[count - 1] = (negative ? -1 : 1) * Decimals.powerOfTen(-decimals);
      return true;
    }

    /** Lays the digits from {@code first} on at the end of the next number's lanes. */
    private boolean place(int first, int digits) {
      if (digits > Long.BYTES || count == NUMBERS) {
        return false;
      }
      int lane = SHUFFLE + ++count * Long.BYTES - digits;
      for (int i = first; i < at; i++) {
        if (Text.isDigit(text[i])) {
          lanes[lane++] = (byte) i;
        }
      }
      return true;
    }
  }
}

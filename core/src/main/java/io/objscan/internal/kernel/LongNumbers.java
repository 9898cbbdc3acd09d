package io.objscan.internal.kernel;

import static io.objscan.internal.kernel.LineEnds.REFUSED;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.text.Decimals;
import io.objscan.internal.text.Text;

/** Reads finite numbers of up to 18 significant digits, with or without an exponent. */
final class LongNumbers {
  private static final long[] TENS = new long[Decimals.MAX_DIGITS + 1];

  static {
    TENS[0] = 1;
    for (int n = 1; n < TENS.length; n++) {
      TENS[n] = TENS[n - 1] * 10;
    }
  }

  private final ChunkBuilder out;

  /** The end of the floats that the last line gave. */
  int end;

  /** The magnitude of the number that was read last is {@code digits * 10^exponent}. */
  private long digits;

  private int exponent;

  LongNumbers(ChunkBuilder out) {
    this.out = out;
  }

  /**
   * Reads a line's numbers, each after spaces, of which the first {@code coordinates} are a
   * position. Returns the offset at which it found no further one, or {@link LineEnds#REFUSED}.
   */
  int read(byte[] bytes, int from, float[] values, int first, int coordinates) {
    int at = from;
    int next = first;
    while (bytes[at] == ' ') {
      int lead = bytes[++at];
      if (lead <= ' ') {
        continue;
      }
      int minus = ((lead ^ '-') - 1) >>> 31;
      at = readMagnitude(bytes, at + minus);
      float value = Decimals.toFloat(digits, exponent);
      if (at == REFUSED || !(value <= Float.MAX_VALUE) || next >= values.length) {
        return REFUSED;
      }
      // Multiplying by the sign is exact, and needs no branch.
      int sign = 1 - 2 * minus;
      if (value >= out.preciseFrom && next - first < coordinates && !keep(next, value, sign)) {
        return REFUSED;
      }
      values[next++] = value * sign;
    }
    end = next;
    return at;
  }

  private boolean keep(int offset, float rounded, int sign) {
    double full = Decimals.toDouble(digits, exponent);
    out.keepPrecise(offset, full * sign, rounded * sign);
    return !Double.isNaN(full);
  }

  private int readMagnitude(byte[] bytes, int from) {
    long whole = Swar.digitsAt(bytes, from);
    int wholeDigits = Swar.countDigits(whole);
    if (wholeDigits == 0) {
      return REFUSED;
    }
    digits = Swar.valueOfFew(Swar.alignRight(whole, wholeDigits));
    exponent = 0;
    int at = from + wholeDigits;
    if (bytes[at] == '.') {
      at = readFraction(bytes, at + 1);
    }
    return at != REFUSED && bytes[at] > '9' ? readExponent(bytes, at) : at;
  }

  private int readFraction(byte[] bytes, int from) {
    long high = Swar.digitsAt(bytes, from);
    if (Swar.nonDigits(high) != 0) {
      int decimals = Swar.countDigits(high);
      digits = digits * TENS[decimals] + Swar.valueOf(Swar.alignRightOrClear(high, decimals));
      exponent = -decimals;
      return from + decimals;
    }
    long value = digits * TENS[Long.BYTES] + Swar.valueOf(high);
    long middle = Swar.digitsAt(bytes, from + Long.BYTES);
    long low = Swar.digitsAt(bytes, from + 2 * Long.BYTES);
    int middleDigits = Swar.countDigits(middle);
    // The third word counts only after a full second, which no branch could predict.
    int lowDigits = Swar.countDigits(low) & -(middleDigits >>> 3);
    int more = middleDigits + lowDigits;
    if (value >= TENS[Decimals.MAX_DIGITS - more]) {
      return REFUSED;
    }
    value = value * TENS[middleDigits] + Swar.valueOf(Swar.alignRightOrClear(middle, middleDigits));
    digits = value * TENS[lowDigits] + Swar.valueOfFew(Swar.alignRightOrClear(low, lowDigits));
    exponent = -Long.BYTES - more;
    return from + Long.BYTES + more;
  }

  private int readExponent(byte[] bytes, int from) {
    int sign = bytes[from + 1];
    int at = from + (Text.isSign(sign) ? 2 : 1);
    long power = Swar.digitsAt(bytes, at);
    int count = Swar.countDigits(power);
    exponent += (sign == '-' ? -1 : 1) * Swar.valueOf(Swar.alignRightOrClear(power, count));
    return count == 0 || Text.lowerCase(bytes[from]) != 'e' ? REFUSED : at + count;
  }
}

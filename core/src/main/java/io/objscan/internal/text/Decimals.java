package io.objscan.internal.text;

/**
 * Rounds {@code digits * 10^exponent} to the nearest float or double, or gives NaN where double
 * arithmetic cannot tell which that is.
 */
public final class Decimals {
  /** So many digits always fit a long. */
  public static final int MAX_DIGITS = 18;

  /** 5^22 is the last power of five below 2^53, so 10^22 is the last that a double holds. */
  private static final int MAX_EXACT_POWER = 22;

  private static final long MAX_EXACT_DIGITS = 1L << 53;
  public static final int MAX_POWER = 3 * MAX_EXACT_POWER;

  /** 10^n at index n + MAX_POWER, each rounded three times at most. */
  private static final double[] POWERS = powers();

  /** The low bits of a double's 52-bit fraction that a float's 23 bits leave out. */
  private static final int DROPPED_BITS = (1 << (52 - 23)) - 1;

  private static final int MIDPOINT = (DROPPED_BITS + 1) / 2;

  /**
   * The estimate is rounded five times, each by less than one unit in its last place, and digits
   * past {@link #MAX_DIGITS} add less than one more.
   */
  private static final int MAX_ERROR = 8;

  /** Far more than the relative error of a correction, which is rounded three times. */
  private static final double CORRECTION_DOUBT = 0x1p-40;

  /** Multiplying by this cuts a double into halves of 26 bits, whose products are exact. */
  private static final double SPLITTER = 0x1p27 + 1;

  private Decimals() {}

  /** Rounds to a float. The digits may be the first {@link #MAX_DIGITS} of more. */
  public static float toFloat(long digits, int exponent) {
    if (exponent < -MAX_POWER || exponent > MAX_POWER) {
      return Float.NaN;
    }
    double estimate = (double) digits * POWERS[exponent + MAX_POWER];
    int dropped = (int) Double.doubleToRawLongBits(estimate);
    boolean nearMidpoint = ((dropped - MIDPOINT + MAX_ERROR) & DROPPED_BITS) <= 2 * MAX_ERROR;
    // A subnormal float has fewer bits, so its midpoints lie elsewhere.
    boolean subnormal = estimate < Float.MIN_NORMAL && digits != 0;
    return nearMidpoint || subnormal ? Float.NaN : (float) estimate;
  }

  /** Rounds to a float if a double holds the number exactly, as it does a tie like 5300000.25. */
  public static float exactToFloat(long digits, int exponent) {
    if (digits > MAX_EXACT_DIGITS || exponent > 0 || exponent < -MAX_EXACT_POWER) {
      return Float.NaN;
    }
    double power = POWERS[MAX_POWER - exponent];
    double quotient = (double) digits / power;
    return excess(quotient, power, (double) digits) == 0 ? (float) quotient : Float.NaN;
  }

  /** Rounds to a double. The digits must be all that the number has. */
  public static double toDouble(long digits, int exponent) {
    if (exponent < -MAX_EXACT_POWER || exponent > MAX_EXACT_POWER) {
      return Double.NaN;
    }
    double power = POWERS[MAX_POWER + Math.abs(exponent)];
    double high = (double) digits;
    if (digits <= MAX_EXACT_DIGITS) {
      // Both operands are exact, so the one rounding is right (Clinger, 1990).
      return exponent < 0 ? high / power : high * power;
    }
    double low = (double) (digits - (long) high);
    double estimate = exponent < 0 ? high / power : high * power;
    double correction =
        exponent < 0
            ? (low - excess(estimate, power, high)) / power
            : low * power + excess(high, power, estimate);
    double rounded = estimate + correction * (1 + CORRECTION_DOUBT);
    return rounded == estimate + correction * (1 - CORRECTION_DOUBT) ? rounded : Double.NaN;
  }

  /** Returns 10^exponent: the nearest double up to 10^±22, and else rounded four times at most. */
  public static double powerOfTen(int exponent) {
    return POWERS[exponent + MAX_POWER];
  }

  /**
   * Returns {@code a * b - near} exactly, where that is the remainder of a rounded product or
   * quotient (Dekker, 1971). Android and older processors have no fused multiply-add to do it.
   */
  private static double excess(double a, double b, double near) {
    double aHigh = a * SPLITTER - (a * SPLITTER - a);
    double bHigh = b * SPLITTER - (b * SPLITTER - b);
    double aLow = a - aHigh;
    double bLow = b - bHigh;
    double product = a * b;
    return (product - near) + (aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow);
  }

  private static double[] powers() {
    double[] powers = new double[2 * MAX_POWER + 1];
    powers[MAX_POWER] = 1;
    for (int n = 1; n <= MAX_POWER; n++) {
      int at = MAX_POWER + n;
      powers[at] =
          n <= MAX_EXACT_POWER
              ? powers[at - 1] * 10
              : powers[at - MAX_EXACT_POWER] * powers[MAX_POWER + MAX_EXACT_POWER];
      powers[MAX_POWER - n] = 1 / powers[at];
    }
    return powers;
  }
}

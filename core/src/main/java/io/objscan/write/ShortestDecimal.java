package io.objscan.write;

import java.math.BigInteger;

/**
 * Finds the decimal of fewest digits that rounds to a given float or double, and of several the
 * nearest. The JDK's own conversion allocates, and gives other digits on 17 than on 25.
 *
 * <p>The method is Raffaello Giulietti's, from "The Schubfach way to render doubles". The numbers
 * that round to a value form an interval. Measured in the largest power of ten that is no wider,
 * the interval holds at least one whole number and at most one multiple of ten.
 *
 * <p>An instance holds its last result, and serves one thread.
 */
final class ShortestDecimal {
  private static final int FLOAT_FRACTION_BITS = 23;
  private static final int DOUBLE_FRACTION_BITS = 52;

  // log10(2) and log10(3/4), times 2^32. Their error moves no floor in the range of a double.
  private static final long LOG10_OF_TWO = 1_292_913_986;
  private static final long LOG10_OF_THREE_QUARTERS = -536_607_788;

  // The units that doubles need: floor(log10(2^-1074)) to floor(log10(2^971)).
  private static final int MIN_UNIT = -324;
  private static final int MAX_UNIT = 292;

  /** Filled on demand. Threads may race to do so, since the fields of a record are final. */
  private static final Reciprocal[] RECIPROCALS = new Reciprocal[MAX_UNIT - MIN_UNIT + 1];

  private long digits;
  private int exponent;
  private long quartersOfValue;

  /** Finds the decimal of a finite float other than zero, without its sign. */
  void find(float value) {
    int bits = Float.floatToRawIntBits(value) & Integer.MAX_VALUE;
    find(bits, FLOAT_FRACTION_BITS, Float.MAX_EXPONENT);
  }

  /** Finds the decimal of a finite double other than zero, without its sign. */
  void find(double value) {
    long bits = Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    find(bits, DOUBLE_FRACTION_BITS, Double.MAX_EXPONENT);
  }

  private void find(long bits, int fractionBits, int bias) {
    long hiddenBit = 1L << fractionBits;
    long fraction = bits & (hiddenBit - 1);
    int biasedExponent = (int) (bits >>> fractionBits);
    long significand = biasedExponent == 0 ? fraction : hiddenBit | fraction;
    int twos = Math.max(biasedExponent, 1) - bias - fractionBits;

    // Below a power of two the neighbour is half as far, so the interval is 3/4 as wide.
    boolean lopsided = fraction == 0 && biasedExponent > 1;
    exponent = (int) ((twos * LOG10_OF_TWO + (lopsided ? LOG10_OF_THREE_QUARTERS : 0)) >> 32);
    Reciprocal perUnit = reciprocal(exponent);

    // Ties round to even, so an odd significand does not own the ends of its interval.
    long open = significand & 1;
    long lowest = perUnit.times(4 * significand - (lopsided ? 1 : 2), twos) + open;
    long highest = perUnit.times(4 * significand + 2, twos) - open;
    quartersOfValue = perUnit.times(4 * significand, twos);
    digits = choose(lowest, quartersOfValue, highest);
  }

  /** Returns the whole number to use, given a value and its interval in quarters of a unit. */
  private static long choose(long lowest, long value, long highest) {
    long multipleOfTen = highest / 40 * 10;
    if (4 * multipleOfTen >= lowest) {
      return multipleOfTen;
    }
    long below = value >> 2;
    long nearest = (value + 1 + (below & 1)) >> 2;
    // Only a lopsided interval can miss the nearest, and only on its short side.
    return 4 * nearest < lowest ? nearest + 1 : nearest;
  }

  /** Returns floor(log10(2^twos)). */
  static int log10OfPowerOfTwo(int twos) {
    return (int) ((twos * LOG10_OF_TWO) >> 32);
  }

  /** Returns the digits, which may end in zeros. */
  long digits() {
    return digits;
  }

  /** Returns the power of ten of the last digit. */
  int exponent() {
    return exponent;
  }

  /** Returns -1, 0 or 1 as the decimal is nearer to zero than the value, equal, or further. */
  int side() {
    return Long.signum(4 * digits - quartersOfValue);
  }

  private static Reciprocal reciprocal(int unit) {
    Reciprocal known = RECIPROCALS[unit - MIN_UNIT];
    if (known == null) {
      known = Reciprocal.of(unit);
      RECIPROCALS[unit - MIN_UNIT] = known;
    }
    return known;
  }

  /** The first 126 bits of 10^-unit, rounded up, in two halves, and the weight of the first. */
  private record Reciprocal(long high, long low, int log2) {
    private static final int HALF_BITS = 63;
    private static final long HALF_MASK = Long.MAX_VALUE;

    static Reciprocal of(int unit) {
      BigInteger power = BigInteger.TEN.pow(Math.abs(unit));
      int log2 = unit > 0 ? -power.bitLength() : power.bitLength() - 1;
      int shift = 2 * HALF_BITS - 1 - log2;
      BigInteger floor =
          unit > 0 ? BigInteger.ONE.shiftLeft(shift).divide(power) : power.shiftLeft(shift);
      BigInteger bits = floor.add(BigInteger.ONE);
      return new Reciprocal(
          bits.shiftRight(HALF_BITS).longValue(), bits.longValue() & HALF_MASK, log2);
    }

    /**
     * Returns this times {@code factor * 2^twos}, made odd if it is not whole. Such a result
     * compares with every even number as the exact product does.
     */
    long times(long factor, int twos) {
      // The shift puts the binary point of the product 127 bits up. The lowest 64 bits hold only
      // the error of rounding up, and are dropped.
      long aligned = factor << (twos + log2 + 2);
      long fraction = ((high * aligned) >>> 1) + Math.multiplyHigh(low, aligned);
      long whole = Math.multiplyHigh(high, aligned) + (fraction >>> HALF_BITS);
      return (fraction & HALF_MASK) == 0 ? whole : whole | 1;
    }
  }
}

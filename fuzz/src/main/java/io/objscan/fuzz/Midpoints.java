package io.objscan.fuzz;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.SplittableRandom;

/**
 * Makes the decimals that are hardest to round: the midpoint of two adjacent floats or doubles, cut
 * to each length, and the decimal of that length just above the cut.
 */
final class Midpoints {
  /** Every length up to this is taken, and then the midpoint's own and one far past it. */
  private static final int EVERY_LENGTH = 21;

  private static final int NEIGHBOURS_SEARCHED = 2048;
  private static final BigDecimal HALF = new BigDecimal("0.5");

  /** The numbers that {@link #addLines} adds for each value of a line. */
  static final int ADDED_PER_VALUE = 2 * (EVERY_LENGTH + 2);

  /** The value 0.{@code digits} times 10^{@code point}. */
  private record Decimal(String digits, int point) {}

  private final SplittableRandom random;
  private final boolean ofDoubles;

  Midpoints(SplittableRandom random, boolean ofDoubles) {
    this.random = random;
    this.ofDoubles = ofDoubles;
  }

  /** Fills whole lines with numbers of one length and form, as a fast path wants them. */
  void addLines(NumberBatch batch, int valuesInLine) {
    int kind = random.nextInt(8);
    boolean scientific = kind == 0 || random.nextInt(kind == 3 ? 2 : 4) == 0;
    Decimal[] midpoints = new Decimal[valuesInLine];
    for (int i = 0; i < midpoints.length; i++) {
      BigDecimal exact = midpoint(kind);
      midpoints[i] =
          new Decimal(exact.unscaledValue().toString(), exact.precision() - exact.scale());
    }
    for (int step = 1; step <= EVERY_LENGTH + 2; step++) {
      for (int above = 0; above < 2; above++) {
        for (Decimal midpoint : midpoints) {
          int beyond = midpoint.digits().length() + 30 * (step - EVERY_LENGTH - 1);
          Decimal cut = cut(midpoint, step <= EVERY_LENGTH ? step : beyond);
          String number = format(above == 1 ? next(cut) : cut, scientific);
          batch.add(random.nextBoolean() ? number : "-" + number);
        }
      }
    }
  }

  /** Picks from the whole range, from where midpoints have few digits, or from common sizes. */
  private int exponent(int kind, int largest, int fractionBits) {
    return switch (kind) {
      case 0 -> random.nextInt(-largest - fractionBits, largest + 1);
      case 1, 2 -> random.nextInt(fractionBits - 10, Math.min(fractionBits + 20, 66));
      default -> random.nextInt(-20, 24);
    };
  }

  private BigDecimal midpoint(int kind) {
    if (kind == 3) {
      // Fast paths for doubles end near 20 digits times 10^22, the last exact power: about 2^140.
      return ofDoubles
          ? hardestMidpoint(random.nextInt(-80, 141), 54)
          : hardestMidpoint(random.nextInt(Float.MIN_EXPONENT, Float.MAX_EXPONENT + 1), 25);
    }
    return ofDoubles ? doubleMidpoint(kind) : floatMidpoint(kind);
  }

  /**
   * Returns a midpoint, an odd number of so many bits times a unit 2^k, that lies about as near to
   * a decimal d * 10^e of up to 20 digits as any can. The odd number over d is then close to 10^e /
   * 2^k, and the closest such fractions are the convergents of that ratio's continued fraction.
   */
  private BigDecimal hardestMidpoint(int exponent, int bits) {
    int k = exponent - bits + 1;
    int e = (int) Math.floor(exponent * Math.log10(2)) - random.nextInt(20);
    BigInteger above = BigInteger.TEN.pow(Math.max(e, 0)).shiftLeft(Math.max(-k, 0));
    BigInteger below = BigInteger.TEN.pow(Math.max(-e, 0)).shiftLeft(Math.max(k, 0));
    long largest = (1L << bits) - 1;
    long older = 0;
    long newer = 1;
    while (below.signum() > 0) {
      BigInteger[] step = above.divideAndRemainder(below);
      if (step[0].compareTo(BigInteger.valueOf((largest - older) / Math.max(newer, 1))) > 0) {
        break;
      }
      long numerator = step[0].longValueExact() * newer + older;
      older = newer;
      newer = numerator;
      above = below;
      below = step[1];
    }
    // Multiples of the last numerator are often exact ties; the one before moves just off them.
    long stride = Math.max(newer, 1);
    long offset = stride % 2 == 0 || random.nextBoolean() ? older : 0;
    long multiple = offset + (largest - offset) / stride * stride;
    long odd = multiple % 2 == 1 ? multiple : Math.abs(multiple - stride);
    BigDecimal unit = k < 0 ? HALF.pow(-k) : BigDecimal.valueOf(2).pow(k);
    return unit.multiply(BigDecimal.valueOf(odd));
  }

  private BigDecimal doubleMidpoint(int kind) {
    double low = Math.scalb(1 + random.nextDouble(), exponent(kind, Double.MAX_EXPONENT, 52));
    low = Math.min(low, Double.MAX_VALUE);
    return new BigDecimal(Math.ulp(low)).multiply(HALF).add(new BigDecimal(low));
  }

  private BigDecimal floatMidpoint(int kind) {
    float fraction = 1 + random.nextInt(1 << 23) * 0x1p-23f;
    float low = Math.scalb(fraction, exponent(kind, Float.MAX_EXPONENT, 23));
    double spacing = Math.ulp(low);
    double midpoint = low + spacing / 2;
    return new BigDecimal(kind >= 5 ? nearestToShortDecimal(midpoint, spacing) : midpoint);
  }

  /**
   * Returns the neighbouring midpoint that lies closest to a decimal of 8 to 15 digits. Such a
   * decimal can round to the midpoint as a double, and from there to the wrong float.
   */
  private double nearestToShortDecimal(double first, double spacing) {
    double scale = Math.pow(10, random.nextInt(7, 15) - Math.floor(Math.log10(first)));
    double best = first;
    double leastDistance = 1;
    for (int i = 0; i < NEIGHBOURS_SEARCHED; i++) {
      double midpoint = first - i * spacing;
      double distance = Math.abs(midpoint * scale - Math.rint(midpoint * scale));
      if (distance < leastDistance) {
        leastDistance = distance;
        best = midpoint;
      }
    }
    return best;
  }

  private static Decimal cut(Decimal value, int length) {
    String digits = value.digits();
    int missing = length - digits.length();
    return new Decimal(
        missing > 0 ? digits + "0".repeat(missing) : digits.substring(0, length), value.point());
  }

  /** Adds one in the last place. */
  private static Decimal next(Decimal value) {
    char[] digits = value.digits().toCharArray();
    for (int i = digits.length - 1; i >= 0; i--) {
      if (digits[i] != '9') {
        digits[i]++;
        return new Decimal(new String(digits), value.point());
      }
      digits[i] = '0';
    }
    digits[0] = '1';
    return new Decimal(new String(digits), value.point() + 1);
  }

  private static String format(Decimal value, boolean scientific) {
    String digits = value.digits();
    int point = value.point();
    if (scientific) {
      String fraction = digits.length() > 1 ? "." + digits.substring(1) : "";
      String exponent = (Math.abs(point - 1) < 10 ? "0" : "") + Math.abs(point - 1);
      return digits.charAt(0) + fraction + (point < 1 ? "e-" : "e+") + exponent;
    }
    if (point <= 0) {
      return "0." + "0".repeat(-point) + digits;
    }
    if (point >= digits.length()) {
      return digits + "0".repeat(point - digits.length());
    }
    return digits.substring(0, point) + "." + digits.substring(point);
  }
}

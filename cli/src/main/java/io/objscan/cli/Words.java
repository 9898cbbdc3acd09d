package io.objscan.cli;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers for people to read, the same in every locale. */
final class Words {
  private static final int MAX_PLAIN_ZEROS = 12;

  private Words() {}

  /** Returns the number and the noun, with an s unless there is one. */
  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns the number with at most this many significant digits, or all for 0. */
  static String number(double value, int digits) {
    if (!Double.isFinite(value)) {
      return "not finite";
    }
    BigDecimal rounded =
        BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale();
    return Math.abs(exponent) > MAX_PLAIN_ZEROS ? rounded.toString() : rounded.toPlainString();
  }
}

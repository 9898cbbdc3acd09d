package io.objscan.corpus.reference;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The grammar of numbers. Their values are the JDK's. */
final class Numbers {
  /** What Microsoft's C library prints after {@code 1.#}. */
  static final String WINDOWS_WORDS = "(INF|IND|QNAN|SNAN|QNB|QO|IO|J|R)";

  private static final String EXPONENT = "(e[+-]?\\d+)?";
  private static final Pattern DECIMAL = signed("(\\d+(\\.\\d*)?|\\d*,\\d+|\\.\\d+)" + EXPONENT);
  private static final Pattern INFINITY = signed("(inf|infinity)\\d*|1[.,]#INF\\d*" + EXPONENT);
  private static final Pattern NAN =
      signed("nan(\\(\\w*\\))?\\d*|1[.,]#" + WINDOWS_WORDS + "\\d*" + EXPONENT);

  private static final BigDecimal LARGEST_INT = BigDecimal.valueOf(Integer.MAX_VALUE);

  private Numbers() {}

  private static Pattern signed(String regex) {
    return Pattern.compile("[+-]?(" + regex + ")", Pattern.CASE_INSENSITIVE);
  }

  static boolean isNumber(String text) {
    return DECIMAL.matcher(text).matches()
        || INFINITY.matcher(text).matches()
        || NAN.matcher(text).matches();
  }

  /** Returns a decimal's exact value if that is whole, cut to the range of an int. */
  static OptionalInt whole(String text) {
    if (!DECIMAL.matcher(text).matches()) {
      return OptionalInt.empty();
    }
    String[] parts = toJava(text).split("[eE]", -1);
    BigDecimal value = new BigDecimal(parts[0]);
    if (parts.length > 1) {
      // Past this, an exponent leaves any digits too large for an int, or all behind the point.
      BigInteger far = BigInteger.valueOf(text.length() + LARGEST_INT.precision());
      value =
          value.scaleByPowerOfTen(new BigInteger(parts[1]).min(far).max(far.negate()).intValue());
    }
    return value.stripTrailingZeros().scale() > 0
        ? OptionalInt.empty()
        : OptionalInt.of(value.min(LARGEST_INT).max(LARGEST_INT.negate()).intValueExact());
  }

  /** Spells a number as {@link Float#parseFloat} wants it. */
  static String toJava(String number) {
    if (DECIMAL.matcher(number).matches()) {
      return number.replace(',', '.');
    }
    if (INFINITY.matcher(number).matches()) {
      return number.startsWith("-") ? "-Infinity" : "Infinity";
    }
    return "NaN";
  }
}

package io.objscan.corpus.reference;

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

  private Numbers() {}

  private static Pattern signed(String regex) {
    return Pattern.compile("[+-]?(" + regex + ")", Pattern.CASE_INSENSITIVE);
  }

  static boolean isNumber(String text) {
    return DECIMAL.matcher(text).matches()
        || INFINITY.matcher(text).matches()
        || NAN.matcher(text).matches();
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

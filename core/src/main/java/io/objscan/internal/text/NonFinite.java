package io.objscan.internal.text;

/** The ways in which C libraries and other runtimes print NaN and infinity. */
final class NonFinite {
  /** What {@link #valueOf} gives for any other text. */
  static final double NEITHER = 0;

  /** Microsoft's words after "1.#", with what its printf rounds them to at 2 to 4 decimals. */
  private static final String[] MICROSOFT_NANS = {
    "ind", "qnan", "snan", "qnb", "qo", "io", "j", "r"
  };

  private static final int MICROSOFT_PREFIX = "1.#".length();

  private NonFinite() {}

  /** Returns whether a '#' is part of a number such as {@code 1.#IND}. */
  static boolean isHashOfNumber(byte[] bytes, int from, int hash, int to) {
    int one = hash + 1 - MICROSOFT_PREFIX;
    return one >= from && !isNeither(microsoftValue(bytes, one, to));
  }

  /** Returns NaN, positive infinity or {@link #NEITHER} for a word without its sign. */
  static double valueOf(byte[] bytes, int from, int to) {
    double value = microsoftValue(bytes, from, to);
    int at;
    if (isNeither(value)) {
      at = Text.skipLetters(bytes, from, to);
      if (Text.matches(bytes, from, at, "nan")) {
        value = Double.NaN;
        at = skipPayload(bytes, at, to);
      } else if (Text.matches(bytes, from, at, "inf")
          || Text.matches(bytes, from, at, "infinity")) {
        value = Double.POSITIVE_INFINITY;
      }
      at = Text.skipDigits(bytes, at, to);
    } else {
      at = Text.skipDigits(bytes, Text.skipLetters(bytes, from + MICROSOFT_PREFIX, to), to);
      if (at + 1 < to && Text.lowerCase(bytes[at]) == 'e') {
        int digits = Text.isSign(bytes[at + 1]) ? at + 2 : at + 1;
        at = digits < to ? Text.skipDigits(bytes, digits, to) : at;
      }
    }
    return at == to ? value : NEITHER;
  }

  static boolean isNeither(double value) {
    return value == NEITHER;
  }

  private static double microsoftValue(byte[] bytes, int from, int to) {
    int word = from + MICROSOFT_PREFIX;
    if (word >= to
        || bytes[from] != '1'
        || (bytes[from + 1] != '.' && bytes[from + 1] != ',')
        || bytes[from + 2] != '#') {
      return NEITHER;
    }
    int wordEnd = Text.skipLetters(bytes, word, to);
    for (String nan : MICROSOFT_NANS) {
      if (Text.matches(bytes, word, wordEnd, nan)) {
        return Double.NaN;
      }
    }
    return Text.matches(bytes, word, wordEnd, "inf") ? Double.POSITIVE_INFINITY : NEITHER;
  }

  /** Skips the "(ind)" of "nan(ind)". */
  private static int skipPayload(byte[] bytes, int from, int to) {
    if (from == to || bytes[from] != '(') {
      return from;
    }
    int at = from + 1;
    while (at < to && (Text.isLetter(bytes[at]) || Text.isDigit(bytes[at]) || bytes[at] == '_')) {
      at++;
    }
    return at < to && bytes[at] == ')' ? at + 1 : from;
  }
}

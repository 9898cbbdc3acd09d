package io.objscan.fuzz;

import java.util.Locale;
import java.util.Random;

/** Random words for OBJ and MTL text. Strings have one {@code char} for each byte. */
final class Dice {
  static final String BOM = "\357\273\277";

  private static final String[] ODD_NUMBERS =
      ("+1. .5 -.5e1 -0 +0 -0.0 0e0 1E-05 1e-011 1e+38 1.e2 0,5 -2,75 ,5 1,5e3 1e-45 7e-46 1e-46"
              + " 1.17549435e-38 3.4028235e38 3.4028236e38 1e39 -1e400 1e-400 1e99999999999"
              + " 0e99999999999 1e-99999999999 16777217 9007199254740993 18446744073709551616"
              + " 9999.9999 9999.99999999999999999 10000.0001 0000000000000000000001.5 255 2 1 0"
              + " 0.00000000000000000000000000000000000001 1.0000000596046447753906250001"
              + " nan -NaN nan(ind) NAN(0x7_f) nan() nan00 inf -INF +Infinity inf0 1.#IND -1.#IND00"
              + " 1.#INF -1.#inf00e+000 1.#QNAN0 1,#QNAN 1.#SNAN 1.#QNB 1.#QO 1.#IO 1.#J -1.#R")
          .split(" ", -1);
  private static final String[] NOT_NUMBERS =
      ("1,2,3 1.0-2.0 3.1+e2 1.0f 1d . - + e5 1e 1e+ 1,, ,, 1.2.3 --1 0x10 0x1p3 1_0 na infi nan("
              + " nan(a-b) 2.#INF 1.#INF.0 1/2 1:5 1\0002 x 1\\2 \3031 1.5\240 1.00000/ 1.00000:")
          .split(" ", -1);
  private static final String[] NAMES =
      ("a|b|c|lid|A|default|Material #25|#wheel|a#b|two words|two  blanks|tab\there|v|1.#INF|off"
              + "|caf\303\251|caf\351|\225\\|\"q\"|a\\b|\033[31m|a\0b|Aa|BB|\357\277\275"
              + "|a_name_that_is_longer_than_sixteen_bytes|a_name_that_is_longer_than_sixteen_byteZ")
          .split("\\|", -1);

  final Random random;

  Dice(Random random) {
    this.random = random;
  }

  boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }

  /** Returns a number from {@code least} to {@code most}, inclusive. */
  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** Picks one of the words of a text. */
  String word(String words) {
    return pick(words.split(" ", -1));
  }

  String digits(int count) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < count; i++) {
      digits.append((char) ('0' + random.nextInt(10)));
    }
    return digits.toString();
  }

  /** Returns a number as {@code printf} writes it. */
  String fixed(int wholeDigits, int decimals) {
    String sign = oneIn(3) ? "-" : "";
    return sign + digits(wholeDigits) + (decimals == 0 ? "" : "." + digits(decimals));
  }

  String exponent() {
    return pick("e-", "e-", "e+", "E-", "E", "e") + pick("", "0", "00") + between(0, 25);
  }

  /** Returns any number that the format allows. */
  String number() {
    return switch (random.nextInt(6)) {
      case 0 -> pick(ODD_NUMBERS);
      case 1 -> fixed(between(1, 9), between(0, 25)) + (oneIn(2) ? exponent() : "");
      case 2 -> Integer.toString(between(0, 255));
      default -> fixed(1, between(0, 7));
    };
  }

  String notNumber() {
    return pick(NOT_NUMBERS);
  }

  String name() {
    return pick(NAMES);
  }

  String anyCase(String keyword) {
    if (!oneIn(8)) {
      return keyword;
    }
    int split = between(1, keyword.length());
    return keyword.substring(0, split).toUpperCase(Locale.ROOT)
        + keyword.substring(split).toLowerCase(Locale.ROOT);
  }
}

package io.objscan.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NumberScannerTest {
  private final NumberScanner number = new NumberScanner();

  @Test
  void roundsAsTheJdkDoesBesideMidpoints() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 400; round++) {
      double value = Math.scalb(1 + random.nextDouble(), random.nextInt(-20, 70));
      float single = Float.intBitsToFloat(random.nextInt(0x7F7F_FFFF));
      for (BigDecimal midpoint :
          List.of(
              midpoint(value, Math.nextUp(value)),
              midpoint((float) value, Math.nextUp((float) value)),
              midpoint(single, Math.nextUp(single)))) {
        assertAsJdk(midpoint.toPlainString());
        for (int digits = 7; digits < 23; digits++) {
          assertAsJdk(midpoint.round(new MathContext(digits, RoundingMode.DOWN)).toString());
          assertAsJdk("-" + midpoint.round(new MathContext(digits, RoundingMode.UP)));
        }
      }
    }
  }

  @Test
  void readsTheExtremes() {
    for (int exponent = -70; exponent <= 70; exponent++) {
      assertAsJdk("1e" + exponent);
      assertAsJdk("123456789012345678e" + exponent);
    }
    for (String text :
        "0 -0 +.5 5. 0e999 1e99999999999 1e-99999999999 7.006492321624085e-46 7.0064923216240862e-46 3.4028235677973366e38 16777217 9007199254740993 5300000.25"
            .split(" ", -1)) {
      assertAsJdk(text);
    }
  }

  @Test
  void decidesCommonNumbersWithoutTheJdk() {
    assertEquals(1.5f, Decimals.toFloat(15, -1));
    assertEquals(0f, Decimals.toFloat(0, -60));
    assertEquals(5300000f, Decimals.exactToFloat(530000025, -2));
    assertEquals(16777216f, Decimals.exactToFloat(16777217, 0));
    assertEquals(
        Double.parseDouble("0.12345678901234567"), Decimals.toDouble(12345678901234567L, -17));
    assertEquals(
        Double.parseDouble("12345678901234567e22"), Decimals.toDouble(12345678901234567L, 22));
  }

  @Test
  void readsEachSpellingOfNonFinite() {
    for (String text :
        "nan -NaN nan(ind) nan(0x_7) nan000 1.#IND -1,#ind00 1.#QNAN0 1.#SNAN 1.#QNB 1.#QO 1.#IO 1.#J 1.#R 1.#IND00e+000"
            .split(" ", -1)) {
      assertTrue(scan(text), text);
      assertEquals(
          Float.floatToRawIntBits(Float.NaN), Float.floatToRawIntBits(number.floatValue()));
    }
    for (String text : "inf INF0 Infinity 1.#INF 1.#INF00 1.#INF0e0".split(" ", -1)) {
      assertTrue(scan("-" + text), text);
      assertEquals(Float.NEGATIVE_INFINITY, number.floatValue());
      assertTrue(scan(text), text);
      assertEquals(Double.POSITIVE_INFINITY, number.doubleValue());
    }
  }

  @Test
  void refusesAllElse() {
    for (String text :
        "- . -. e5 .e5 1e 1e+ 1e5.0 1.2.3 1, 1,2,3 1,e5 1f 0x1p3 --1 / : in nan( nan(a nan(a-) nanx infx 1.# 2.#INF 1;#INF 1.$INF 1.#X 1.#IND0e 1.#IND0e+ 1.#IND0x1"
            .split(" ", -1)) {
      assertFalse(scan(text), text);
    }
  }

  private static BigDecimal midpoint(double low, double high) {
    return new BigDecimal(low).add(new BigDecimal(high)).multiply(new BigDecimal("0.5"));
  }

  private boolean scan(String text) {
    return number.scan(("x" + text).getBytes(US_ASCII), 1, 1 + text.length());
  }

  private void assertAsJdk(String text) {
    assertTrue(scan(text), text);
    assertEquals(Float.parseFloat(text), number.floatValue(), text);
    assertEquals(Double.parseDouble(text), number.doubleValue(), text);
  }
}

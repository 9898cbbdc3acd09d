package io.objscan.write;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.objscan.model.Elements;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberTextTest {
  private final TextBuffer buffer = new TextBuffer();
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0",
        "-0",
        "1",
        "-1.5",
        "0.1",
        "100",
        "123456.79",
        "16777216",
        "0.000001",
        "1e-7",
        "-1.25e-12",
        "1000000000000000",
        "1e16",
        "3.4028235e38",
        "1e-45",
        "1.1754944e-38",
        "NaN",
        "Infinity",
        "-Infinity"
      })
  void floatsAreWrittenAs(String expected) throws IOException {
    assertEquals(expected, drain(buffer.putValue(Float.parseFloat(expected))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-0",
        "5403210.031",
        "0.30000000000000004",
        "9007199254740992",
        "1e23",
        "2e23",
        "5e-324",
        "-2.2250738585072014e-308",
        "1.7976931348623157e308",
        "4500000.25",
        "NaN",
        "-Infinity"
      })
  void doublesAreWrittenAs(String expected) throws IOException {
    double value = Double.parseDouble(expected);
    assertEquals(expected, drain(buffer.putValue(value, (float) value)));
  }

  @Test
  void floatsOfEveryExponentAreShortestAndNearest() throws IOException {
    for (int exponent = -149; exponent <= 127; exponent++) {
      float power = Math.scalb(1f, exponent);
      checkFloat(power);
      checkFloat(Math.nextUp(power));
      checkFloat(Math.nextDown(2 * power));
      for (int i = 0; i < 20; i++) {
        checkFloat(power * random.nextFloat(1, 1.99f));
      }
    }
  }

  @Test
  void doublesOfEveryExponentAreShortestAndNearest() throws IOException {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
      double power = Math.scalb(1.0, exponent);
      checkDouble(power);
      checkDouble(Math.nextDown(2 * power));
      checkDouble(power * random.nextDouble(1, 1.99));
    }
  }

  @Test
  void aDoubleHalfwayBetweenFloatsCanStandForEither() throws IOException {
    for (int i = 0; i < 3000; i++) {
      float below = i == 0 ? Float.MAX_VALUE : Float.intBitsToFloat(random.nextInt(0x7F80_0000));
      float sign = random.nextBoolean() ? 1 : -1;
      double halfway = sign * (below + Math.ulp(below) / 2.0);
      for (float rounded : new float[] {sign * below, sign * Math.nextUp(below)}) {
        assertTrue(TextBuffer.canRoundTo(halfway, rounded));
        String text = drain(buffer.putValue(halfway, rounded));
        assertEquals(halfway, Double.parseDouble(text), text);
        assertEquals(rounded, Float.parseFloat(text), text);
      }
      double beside = halfway + sign * Math.ulp(halfway);
      assertFalse(TextBuffer.canRoundTo(beside, sign * below));
    }
  }

  @Test
  void integersOfEveryLength() throws IOException {
    for (long power = 1; power <= 100_000_000_000_000_000L; power *= 10) {
      for (long value : new long[] {power - 1, power, -power, random.nextLong(10 * power)}) {
        assertEquals(Long.toString(value), drain(buffer.putInteger(value)));
      }
    }
  }

  @Test
  void theLongestCornersFit() throws IOException {
    int[] last = new int[999];
    Arrays.fill(last, Integer.MAX_VALUE);
    Elements corners =
        Elements.builder().positionIndices(last).texCoordIndices(last).normalIndices(last).build();
    buffer.putCorners(corners, 0, last.length);
    assertEquals(" 2147483648/2147483648/2147483648".repeat(999).strip(), drain(buffer));
  }

  @Test
  void numbersAllocateNothing() throws IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    OutputStream nowhere = OutputStream.nullOutputStream();
    int numbers = 100_000;
    long allocated = 0;
    // The first pass loads classes and fills the table of powers.
    for (int pass = 0; pass < 2; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < numbers; i++) {
        double survey = 5e6 + i / 1000.0;
        buffer.putValue(i / 7f).putValue(survey, (float) survey).putValue(i * 1e-20f).putInteger(i);
        buffer.drainTo(nowhere);
      }
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertTrue(allocated < numbers, allocated + " bytes");
  }

  private void checkFloat(float value) throws IOException {
    check(drain(buffer.putValue(value)), value, text -> Float.parseFloat(text) == value);
  }

  private void checkDouble(double value) throws IOException {
    String written = drain(buffer.putValue(value, (float) value));
    check(written, value, text -> Double.parseDouble(text) == value);
  }

  private static void check(String written, double value, Predicate<String> readsBack) {
    assertTrue(readsBack.test(written), written);
    BigDecimal exact = new BigDecimal(value);
    BigDecimal decimal = new BigDecimal(written).stripTrailingZeros();
    int digits = decimal.precision();
    if (digits > 1) {
      assertFalse(neighbours(exact, digits - 1).map(String::valueOf).anyMatch(readsBack), written);
    }
    BigDecimal leastError =
        neighbours(exact, digits)
            .filter(candidate -> readsBack.test(candidate.toString()))
            .map(candidate -> candidate.subtract(exact).abs())
            .min(Comparator.naturalOrder())
            .orElseThrow();
    assertEquals(0, leastError.compareTo(decimal.subtract(exact).abs()), written);
  }

  private static Stream<BigDecimal> neighbours(BigDecimal exact, int digits) {
    return Stream.of(RoundingMode.DOWN, RoundingMode.UP)
        .map(mode -> exact.round(new MathContext(digits, mode)));
  }

  private static String drain(TextBuffer text) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    text.drainTo(out);
    return out.toString(US_ASCII).strip();
  }
}

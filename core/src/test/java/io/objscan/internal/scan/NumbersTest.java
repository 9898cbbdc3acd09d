package io.objscan.internal.scan;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A narrow reader that refused all would go unnoticed, since a wider one then takes the line. */
class NumbersTest {
  private final Numbers numbers = new Numbers();

  @BeforeEach
  void makeRoom() {
    numbers.values = new float[3];
  }

  @ParameterizedTest
  @CsvSource({
    "-1.234567 12.345678 0.000001, 6",
    "9999.9999  -1234.0001 -0.0000, 4",
    "1.5 -22.5 333.0, 1",
    "0.1234567 -1.0000001 3.9999999, 7"
  })
  void theFixedReaderTakesEqualDecimals(String line, int decimals) {
    assertEquals(decimals, Numbers.decimalsOfFirst(padded(line), 0));
    assertRead(line, numbers.readFixed(padded(line), 0, 0, decimals));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-505 76.5 0", "1  -0.25 1234.56", "-9999.5 0.12345 -0", "7 .5 -1"})
  void theShortReaderTakesAnyDecimals(String line) {
    assertRead(line, numbers.readShort(padded(line), 0, 0));
  }

  private static byte[] padded(String line) {
    return (" " + line + "\n".repeat(Kernel.PADDING)).getBytes(US_ASCII);
  }

  private void assertRead(String line, int end) {
    assertEquals(1 + line.length(), end);
    String[] words = line.split(" +", -1);
    float[] expected = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      expected[i] = Float.parseFloat(words[i]);
    }
    assertArrayEquals(expected, numbers.values);
  }
}

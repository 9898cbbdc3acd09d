package io.objscan.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A model that is tiny beside its distance from zero keeps its digits; no other pays for that. */
class FullDigitsTest {
  private static final int SIDE = 30;

  @ParameterizedTest
  @CsvSource({
    "8.5417, 47.3769, 0.000001, 0",
    "-0.1276, 51.5072, 0.0000001, 7.3",
    "5000.123, 0, 0.001, 0",
    "9999.99, 612000.01, 0.001, 0",
    "0.00001, 0.00002, 0.0000000000001, 0"
  })
  void aTinyModelKeepsEveryDigitFromAnyInput(
      BigDecimal x, BigDecimal y, BigDecimal step, BigDecimal stepUp) throws IOException {
    StringBuilder text = new StringBuilder("v 0 0 0\n");
    double[] expected = new double[3 * (1 + SIDE * SIDE)];
    for (int i = 0, at = 3; i < SIDE * SIDE; i++) {
      text.append('v');
      for (BigDecimal value :
          List.of(
              x.add(step.multiply(BigDecimal.valueOf(i % SIDE))),
              y.add(step.multiply(BigDecimal.valueOf(i / SIDE))),
              stepUp.multiply(BigDecimal.valueOf(i % 7)))) {
        text.append(' ').append(value.toPlainString());
        expected[at++] = Double.parseDouble(value.toString());
      }
      text.append('\n');
    }
    for (ObjModel model : readEveryWay(text.toString())) {
      assertArrayEquals(expected, model.positionsAsDoubles());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v 0.1 0.2 0.3",
        "v 0 0 0\nv 0.1 0 0\nv 0 0.1 0",
        "v 0.1 0.1 1.000001\nv 0.9 0.1 0.999999\nv 0.1 0.9 1",
        "v 8.5417 47.3769 0\nv 8.541701 47.376901 0\nv 8.541702 47.3769 0\nv -3.1 2.1 5.1"
      })
  void anOrdinaryModelKeepsNone(String text) throws IOException {
    for (ObjModel model : readEveryWay(text)) {
      assertFalse(model.hasPrecisePositions());
      assertEquals(text.lines().count(), model.positionCount());
    }
  }

  private static List<ObjModel> readEveryWay(String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
    List<ObjModel> models = new ArrayList<>();
    for (int blockSize : new int[] {1, 700, 1 << 17}) {
      ObjReader reader = ObjReader.builder().blockSize(blockSize).build();
      models.add(reader.read(bytes));
      models.add(reader.read(new ByteArrayInputStream(bytes)));
    }
    return models;
  }
}

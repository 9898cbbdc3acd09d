package io.objscan.format;

import static io.objscan.format.Reads.GEOMETRY;
import static io.objscan.format.Reads.TRIANGLE;
import static io.objscan.format.Reads.assertRefused;
import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertTwin;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.content;
import static io.objscan.format.Reads.floats;
import static io.objscan.format.Reads.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.model.ObjModel;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Numbers, and the values of v, vt and vn lines. */
class VerticesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1",
        "+1.",
        ".5",
        "-.5",
        "-0",
        "1E-05",
        "1e-011",
        "1.e+2",
        "0.1234567890123456789012345",
        "1234567890123456789012345",
        "1e-40",
        "-1e-60",
        "16777217",
        "1.00000005960464477539062501",
        "3.4028235e38",
        "000012.5",
        "0e999999999999"
      })
  void decimalsHaveTheBitsOfTheJdk(String number) throws IOException {
    String text = "v N N N\nvt N N\nvn N N N\n".replace("N", number);
    float single = Float.parseFloat(number);
    ObjModel model = read(text);
    assertArrayEquals(new float[] {single, single, single}, model.positions());
    assertArrayEquals(new float[] {single, single}, model.texCoords());
    assertArrayEquals(new float[] {single, single, single}, model.normals());
    assertWarnings(model.warnings());

    double full = Double.parseDouble(number);
    ObjModel precise =
        read(GEOMETRY.toBuilder().doublePrecision(true).build(), text.getBytes(UTF_8));
    assertArrayEquals(new double[] {full, full, full}, precise.positionsAsDoubles());
    assertArrayEquals(model.positions(), precise.positions());
  }

  @Test
  void decimalCommasAreReadAsPoints() throws IOException {
    assertTwin("v 0.5 1.25 -2.75\nvt 1.5e1 2", "v 0,5 1,25 -2,75\nvt 1,5e1 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,2,3",
        "1.0-2.0",
        "3.1+e2",
        "1.0f",
        "1e",
        "-",
        ".",
        "0x10",
        "1..2",
        "--1",
        "nanx",
        "1\u00002"
      })
  void otherWordsAreErrors(String word) {
    ObjException error = assertRefused("v 0 0 0\nv 1 " + word + " 3\n", Code.BAD_NUMBER, 2, 5);
    assertSays(error.getMessage(), Printable.quote(word));
    assertRefused("vn 1 2 3 4 " + word, Code.BAD_NUMBER, 1, 12);
  }

  @ParameterizedTest
  @ValueSource(strings = {"v", "v 1 2", "v 1 2 # 3", "vn 1 2"})
  void tooFewValuesAreAnError(String line) {
    assertRefused("v 0 0 0\n" + line + "\nv 0 0 0\n", Code.MISSING_VALUES, 2, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nan|NaN",
        "-NaN|NaN",
        "-nan(ind)|NaN",
        "nan(0x7_f)|NaN",
        "NAN00|NaN",
        "1.#IND|NaN",
        "-1.#IND00|NaN",
        "1.#qnan0|NaN",
        "1,#SNAN|NaN",
        "1.#R|NaN",
        "-1.#IND00e+000|NaN",
        "inf|Infinity",
        "-INF|-Infinity",
        "+Infinity|Infinity",
        "-1.#INF00|-Infinity",
        "1e39|Infinity",
        "-1e999999999999|-Infinity"
      })
  void nonFiniteValuesKeepTheirSlots(String word, float value) throws IOException {
    ObjModel model = read("v 1 2 3\nv 4 " + word + " " + word + "\n");
    assertArrayEquals(new float[] {1, 2, 3, 4, value, value}, model.positions());
    assertEquals(Float.floatToRawIntBits(value), Float.floatToRawIntBits(model.positions()[4]));
    assertWarnings(model.warnings(), "non-finite-number@2x2");
  }

  @Test
  void aFourthValueIsAWeightThatDividesNothing() throws IOException {
    ObjModel model = read("v 1 2 3\nv 4 6 8 2\nv 0 0 0\n");
    assertArrayEquals(floats(1, 2, 3, 4, 6, 8, 0, 0, 0), model.positions());
    assertArrayEquals(floats(1, 2, 1), model.weights());
    assertTwin("v 1 2 3", "v 1 2 3 1");
  }

  @Test
  void onceOneVertexHasAColourAllHave() throws IOException {
    ObjModel model = read("v 0 0 0\nv 0 0 0 0.5 0.25 0\nv 0 0 0\n");
    assertArrayEquals(floats(1, 1, 1, 0.5, 0.25, 0, 1, 1, 1), model.colors());
    assertArrayEquals(floats(), model.alphas());
    assertArrayEquals(
        floats(1, 0.5, 1), read("v 0 0 0\nv 0 0 0 1 0 0 0.5\nv 0 0 0 1 1 1").alphas());
  }

  @Test
  void wholeColoursAboveOneAreScaled() throws IOException {
    ObjModel model = read("v 0 0 0 1 0 1 1\nv 0 0 0\nv 0 0 0 255 51.0 0 0.5\n");
    assertArrayEquals(new float[] {1 / 255f, 0, 1 / 255f, 1, 1, 1, 1, 0.2f, 0}, model.colors());
    assertArrayEquals(floats(1, 1, 0.5), model.alphas());
    assertArrayEquals(floats(0.2), read("v 0 0 0 1 0 0 51").alphas());
    assertArrayEquals(floats(1, 0, 1), read("v 0 0 0 1 0 1").colors());
    assertArrayEquals(floats(2, 0, 0, 0.5, 0, 0), read("v 0 0 0 2 0 0\nv 0 0 0 .5 0 0").colors());
  }

  @Test
  void surplusValuesAreLeftOut() throws IOException {
    ObjModel model = read("v 1 2 3 4 5\nv 1 2 3 4 5 6 7 8\nvt 1 2 3 4\nvn 1 2 3 4 5\n");
    assertEquals(content(read("v 1 2 3\nv 1 2 3\nvt 1 2 3\nvn 1 2 3")), content(model));
    assertWarnings(model.warnings(), "surplus-values@1x4");
  }

  @Test
  void mrgbLinesColourVerticesInOrder() throws IOException {
    ObjModel model =
        read(
            "v 0 0 0\nv 0 0 0 0.5 0.5 0.5\nv 0 0 0\nv 0 0 0\n#MRGB 00ff0033ff000000\n#MRGB ff00FF00");
    assertArrayEquals(floats(1, 0, 0.2, 0.5, 0.5, 0.5, 0, 1, 0, 1, 1, 1), model.colors());
    assertWarnings(model.warnings());
    assertTwin(TRIANGLE, TRIANGLE + "#mrgb ffff0000\n# MRGB ffff0000\n");
  }

  @Test
  void aFaultyMrgbLineKeepsItsWholeColours() throws IOException {
    ObjModel cut = read("v 0 0 0\nv 0 0 0\n#MRGB ffff0000ff00zz00\n");
    assertArrayEquals(floats(1, 0, 0, 1, 1, 1), cut.colors());
    assertWarnings(cut.warnings(), "bad-color-block@3");
    ObjModel surplus = read("v 0 0 0\n#MRGB ffff0000\n#MRGB ff00ff00\n");
    assertArrayEquals(floats(1, 0, 0), surplus.colors());
    assertWarnings(surplus.warnings(), "bad-color-block@2");
  }

  @Test
  void textureCoordinatesHaveOneToThreeValues() throws IOException {
    ObjModel model = read("vt 0.5\nvt 0.5 0.25\nvt 1 2 3\n");
    assertArrayEquals(floats(0.5, 0, 0.5, 0.25, 1, 2), model.texCoords());
    assertArrayEquals(floats(0, 0, 3), model.texCoordDepths());
    assertTwin("vt 1 2\nvt 3 4", "vt 1 2 0\nvt 3 4 -0.0");
  }

  @Test
  void surveyCoordinatesAreKeptInFull() throws IOException {
    ObjModel model = read("v 0.1 9999.9 0\nv 10000.1 -5300000.01 0.1\n");
    assertTrue(model.hasPrecisePositions());
    assertArrayEquals(
        new double[] {0.1f, 9999.9f, 0, 10000.1, -5300000.01, 0.1f}, model.positionsAsDoubles());
    assertFalse(read("v 0.1 20000.5 5300000").hasPrecisePositions());
  }
}

package io.objscan.internal.kernel;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A narrow loop that refused all would go unnoticed, since a wider one then takes the line. */
class ScalarLinesTest {
  private static final List<String> ENDS = List.of("\n", "\r\n", " \n", " \r\n");

  private final ChunkBuilder out = new ChunkBuilder();

  /** What each call of the loop returned. */
  private final List<Boolean> paused = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1.234567 12.345678 0.000001",
        "9999.9999  -1234.0001 -0.0000",
        "1.5 -22.5 333.",
        "0.1234567 -1.00000001 3.999999999",
        "-505 76.5 -0",
        "0.0000000000 -61.991813252271832 0.24048740650690115",
        "-6.099704832459846e-17 1.2345678e-05 9.87654321e-44"
      })
  void oneCallReadsARunOfNumbers(String numbers) {
    VertexLines run =
        new VertexLines(out) {
          @Override
          boolean readPlainLines(byte[] bytes) {
            return note(ScalarNumbers.readLines(bytes, this));
          }
        };
    String text = linesOf("v " + numbers);
    assertEquals(text.length(), run.scan(padded(text), 0, text.length()));
    assertEquals(List.of(true), paused);
    String[] words = numbers.split(" +", -1);
    float[] expected = new float[3 * (ENDS.size() + 1)];
    for (int i = 0; i < expected.length; i++) {
      expected[i] = Float.parseFloat(words[i % 3]);
    }
    assertArrayEquals(expected, out.positions.copy());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 22 333", "1234567 1234567 1234567", "4444 55555 666666"})
  void oneCallReadsARunOfTriangles(String corners) {
    FaceLines run =
        new FaceLines(out) {
          @Override
          boolean readPlainLines(byte[] bytes) {
            return note(ScalarTriangles.readLines(bytes, this));
          }
        };
    assertReadsPositions(run, corners);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 22  333 4444 55555 666666 7777777 88888888 999999999",
        "1/2/3 22/33/44 7777777/1/88888888",
        "1//1 22//2 88888888//88888888"
      })
  void oneCallReadsARunOfFaces(String corners) {
    FaceLines run =
        new FaceLines(out) {
          @Override
          boolean readPlainLines(byte[] bytes) {
            return note(ScalarCorners.readLines(bytes, this));
          }
        };
    assertReadsPositions(run, corners);
  }

  private void assertReadsPositions(FaceLines run, String corners) {
    String text = linesOf("f " + corners);
    assertEquals(text.length(), run.scan(padded(text), 0, text.length()));
    assertEquals(List.of(true), paused);
    String[] words = corners.split(" +", -1);
    int[] expected = new int[words.length * (ENDS.size() + 1)];
    for (int i = 0; i < expected.length; i++) {
      expected[i] = Integer.parseInt(words[i % words.length].split("/", -1)[0]) - 1;
    }
    assertArrayEquals(expected, out.faces.positions.copy());
  }

  private boolean note(boolean result) {
    paused.add(result);
    return result;
  }

  private static String linesOf(String line) {
    return line + String.join(line, ENDS) + line + "\n";
  }

  private static byte[] padded(String text) {
    return (text + "\n".repeat(Text.PADDING)).getBytes(US_ASCII);
  }
}

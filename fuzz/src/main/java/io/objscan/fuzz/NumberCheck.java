package io.objscan.fuzz;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads vertex lines of one kind, and requires the given values. */
final class NumberCheck {
  private static final ObjReader SINGLE = ObjReader.builder().threads(1).materials(false).build();
  private static final ObjReader DOUBLE = SINGLE.toBuilder().doublePrecision(true).build();
  private static final double SURVEY_MAGNITUDE = 10_000;

  private final ByteBuffer text;
  private final float[] floats;
  private final double[] doubles;
  private final int count;

  private NumberCheck(ByteBuffer text, float[] floats, double[] doubles, int count) {
    this.text = text;
    this.floats = floats;
    this.doubles = doubles;
    this.count = count;
  }

  /**
   * Checks the first so many floats, and the doubles too, in both precisions, if there are any. It
   * takes only the JDK's types, since a {@link PinnedLibrary} calls it from another class loader.
   */
  static void run(ByteBuffer text, float[] floats, double[] doubles, int count) throws IOException {
    NumberCheck check = new NumberCheck(text, floats, doubles, count);
    check.compare(SINGLE.read(text.duplicate()), SURVEY_MAGNITUDE);
    if (doubles.length > 0) {
      check.compare(DOUBLE.read(text.duplicate()), 0);
    }
  }

  private void compare(ObjModel model, double keptFrom) {
    float[] actual =
        switch (text.get(1)) {
          case 't' -> model.texCoords();
          case 'n' -> model.normals();
          default -> model.positions();
        };
    Expect.equal("numbers read", count, actual.length);
    int wrong = Arrays.mismatch(floats, 0, count, actual, 0, count);
    if (wrong >= 0) {
      Expect.equal(describe(wrong), floats[wrong], actual[wrong]);
    }
    if (doubles.length > 0) {
      double[] precise = model.positionsAsDoubles();
      for (int i = 0; i < count; i++) {
        double expected = Math.abs(doubles[i]) >= keptFrom ? doubles[i] : floats[i];
        if (Double.compare(expected, precise[i]) != 0) {
          Expect.equal(describe(i) + " as a double", expected, precise[i]);
        }
      }
    }
  }

  private String describe(int index) {
    String[] lines =
        StandardCharsets.US_ASCII
            .decode(text.duplicate())
            .toString()
            .lines()
            .toArray(String[]::new);
    int inLine = count / lines.length;
    return "value " + (index % inLine + 1) + " of '" + lines[index / inLine] + "'";
  }
}

package io.objscan.fuzz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.objscan.model.Faces;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Indices of up to 7 digits need more vertices than the reference reads in a test's time. */
class WideIndexProperties {
  private static final int VERTICES = 1_300_000;

  @Property(tries = 2)
  void indicesOfEveryWidthAreRead(@ForAll Random random) throws IOException {
    Dice dice = new Dice(random);
    StringBuilder text = new StringBuilder("v 0 0 0\nvt 0 0\nvn 0 0 1\n".repeat(VERTICES));
    IntStream.Builder[] expected = {IntStream.builder(), IntStream.builder(), IntStream.builder()};
    for (int run = 0; run < 2_000; run++) {
      String form = dice.word("v v/t v//n v/t/n");
      String end = dice.pick("\n", "\r\n", " \n");
      boolean relative = dice.oneIn(3);
      int[] widths = {dice.between(0, 7), dice.between(0, 7), dice.between(0, 7)};
      for (int face = dice.between(1, 30); face > 0; face--) {
        text.append('f');
        for (int corner = dice.between(3, 4); corner > 0; corner--) {
          String written = form;
          for (int kind = 0; kind < 3; kind++) {
            String letter = "vtn".substring(kind, kind + 1);
            int index = index(dice, widths[kind]);
            written = written.replace(letter, Integer.toString(relative ? -index : index));
            int resolved = relative ? VERTICES - index : index - 1;
            expected[kind].add(form.contains(letter) ? resolved : -1);
          }
          text.append(' ').append(written);
        }
        text.append(end);
      }
    }
    Setup setup = new Setup(Setup.Source.BYTES, 0, 2, false, true);
    Faces faces = setup.read(text.toString().getBytes(StandardCharsets.US_ASCII)).faces();
    assertArrayEquals(expected[0].build().toArray(), faces.positionIndices());
    assertArrayEquals(expected[1].build().toArray(), faces.texCoordIndices());
    assertArrayEquals(expected[2].build().toArray(), faces.normalIndices());
  }

  /** Width 0 means any. */
  private static int index(Dice dice, int width) {
    int least = (int) Math.pow(10, (width == 0 ? dice.between(1, 7) : width) - 1);
    return dice.between(least, Math.min(10 * least - 1, VERTICES));
  }
}

package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CheckTest {
  @Test
  void anErrorHasPlaceLineAndCaret() {
    Run run = Expect.status(1, Run.withInput("v 0 0 0\nv\t1 oops 0\n", "check", "-"));
    List<String> lines = run.out().lines().toList();
    assertTrue(lines.get(0).matches("<stdin>:2:5: error: .*oops.* \\[bad-number]"), run.out());
    assertEquals(
        List.of("v 1 oops 0", "    ^", "1 file checked: 1 error, 0 warnings"), lines.subList(1, 4));
    assertEquals("", run.err());
  }

  @Test
  void theCaretAllowsForEscapesAndLongCharacters() {
    String text = "\033é\uD83D\uDE00 x";
    Location place = new Location(1, 9, text, text.indexOf('x'));
    List<String> lines = new Problem("a", place, "c", "m", 1).asError(Style.PLAIN).lines().toList();
    assertEquals(List.of("\\u001bé\uD83D\uDE00 x", "         ^"), lines.subList(1, 3));
  }

  @Test
  void warningsFailOnlyWhenStrictAndAllAreShown() {
    String model = TRIANGLE + "f 1 2\nf 1 2\nwhat\n";
    Run lenient = Expect.status(0, Run.withInput(model, "check", "-"));
    Run strict = Expect.status(1, Run.withInput(model, "check", "--strict", "-"));
    Expect.contains(
        strict.out(), ":5:1: warning: ", "(2 times) [short-face]", "[unknown-statement]");
    assertEquals(lenient.out(), strict.out());
    Expect.status(0, Run.withInput(TRIANGLE, "check", "--strict", "-"));
  }

  @Test
  void jsonHasOneObjectAFileAndNothingElse(@TempDir Path folder) throws IOException {
    Path bad = Run.write(folder.resolve("a.obj"), "v 1 x 1");
    Run.write(folder.resolve("b.obj"), TRIANGLE + "what");
    List<JsonNode> lines = Expect.status(1, Run.of("check", "--json", folder)).jsonLines();
    assertEquals(2, lines.size());
    assertEquals(Run.of("info", "--json", bad).json().get("error"), lines.get(0).get("error"));
    assertEquals(bad.toString(), lines.get(0).get("file").asString());
    assertEquals("unknown-statement", lines.get(1).at("/warnings/0/code").asString());
    assertFalse(lines.get(1).has("error"));
  }

  @Test
  void theMeshersWarningsCountForCheckAndInfo(@TempDir Path folder) throws IOException {
    Run.write(folder.resolve("a.mtl"), "newmtl a\nnewmtl b\n");
    String far = "v 9000000.001 0 0\nv 9000000.002 0 0\nv 9000000.001 0.001 0\nf -3 -2 -1\n";
    Map<String, String> models =
        Map.of(
            "bad-curve", TRIANGLE + "cstype bezier\ndeg 5\ncurv 0 1 1 2\nparm u 0 1\nend\n",
            "precision-lost", far + far.replace("v 9", "v -9"),
            "material-unassigned", "mtllib a.mtl\n" + TRIANGLE);
    for (String code : models.keySet()) {
      Path file = Run.write(folder.resolve("model.obj"), models.get(code));
      Expect.contains(Expect.status(1, Run.of("check", "--strict", file)).out(), code);
      Expect.contains(Expect.status(1, Run.of("info", "--strict", file)).err(), code);
    }
  }

  @Test
  void geometryIsCheckedOnRequest(@TempDir Path folder) throws IOException {
    Path file = Cases.copyTo("bad-geometry", folder);
    assertFalse(Run.of("check", file).out().contains("[open-edge]"));
    Expect.contains(
        Expect.status(1, Run.of("check", "--strict", "--geometry", file)).out(),
        "[texture-missing]",
        "[open-edge]",
        "[non-manifold-edge]",
        "[repeated-face]",
        "(2 times) [degenerate-face]",
        "[unused-position]",
        ": not closed");
    Path pyramid = Cases.copyTo("z-up", folder);
    Expect.contains(Run.of("check", "--geometry", pyramid).out(), ": closed, volume 1.666667");
    JsonNode shape = Run.of("check", "--geometry", "--json", pyramid).json().get("geometry");
    assertTrue(shape.get("closed").asBoolean());
    assertEquals(10 / 6.0, shape.get("volume").asDouble(), 1e-9);
  }

  @Test
  void eachStreamHasItsOwnColour() {
    Expect.contains(Run.styled(Style.COLOR, Style.PLAIN, "v", "check", "-").out(), "\033[1;31m");
    Expect.contains(Run.styled(Style.PLAIN, Style.COLOR, "v", "info", "-").err(), "\033[1;31m");
    assertFalse(Run.styled(Style.PLAIN, Style.COLOR, "v", "check", "-").out().contains("\033"));
    assertFalse(Run.styled(Style.COLOR, Style.PLAIN, "v", "info", "-").err().contains("\033"));
  }
}

package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Location;
import java.util.List;
import org.junit.jupiter.api.Test;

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
  void eachStreamHasItsOwnColour() {
    Expect.contains(Run.styled(Style.COLOR, Style.PLAIN, "v", "check", "-").out(), "\033[1;31m");
    Expect.contains(Run.styled(Style.PLAIN, Style.COLOR, "v", "info", "-").err(), "\033[1;31m");
    assertFalse(Run.styled(Style.PLAIN, Style.COLOR, "v", "check", "-").out().contains("\033"));
    assertFalse(Run.styled(Style.COLOR, Style.PLAIN, "v", "info", "-").err().contains("\033"));
  }
}

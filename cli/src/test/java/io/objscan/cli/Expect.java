package io.objscan.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import tools.jackson.databind.JsonNode;

/** Assertions that show the whole text when they fail. */
final class Expect {
  private Expect() {}

  static Run status(int expected, Run run) {
    assertEquals(expected, run.status(), () -> run.out() + run.err());
    return run;
  }

  static void contains(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), () -> "no '" + part + "' in:\n" + text);
    }
  }

  /** Compares with JSON that is written with single quotes. */
  static void json(String expected, JsonNode actual) throws IOException {
    assertEquals(Run.JSON.readTree(expected.replace('\'', '"')), actual);
  }
}

package io.objscan.javafx;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.corpus.Swatches;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Needs a display, so only {@code .ci/engines} runs it. */
class EnginePixelsCheck {
  @Test
  void drawsTheSwatches() throws Exception {
    // JavaFX repeats every texture.
    assertEquals(List.of(), Swatches.faults(Screenshots::of, "clamped"));
  }
}

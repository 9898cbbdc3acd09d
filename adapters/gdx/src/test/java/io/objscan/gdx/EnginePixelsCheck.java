package io.objscan.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.corpus.Swatches;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Needs a display, so only {@code .ci/engines} runs it. */
class EnginePixelsCheck {
  @Test
  void drawsTheSwatches() throws Exception {
    // The default shader reads no normal map.
    assertEquals(List.of(), Swatches.faults(Screenshots::of, "ridged"));
  }
}

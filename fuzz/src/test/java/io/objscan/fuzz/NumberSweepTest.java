package io.objscan.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** A seeded slice of the sweep, which throws at the first wrong value. */
class NumberSweepTest {
  @Test
  void floatsAreReadBackFromTheirText() {
    assertEquals(1 << 21, NumberSweep.floats(2_048, 1));
  }

  @Test
  void decimalsAtMidpointsEqualTheJdk() {
    assertTrue(NumberSweep.midpoints(200, 1) > 1_000_000);
  }
}

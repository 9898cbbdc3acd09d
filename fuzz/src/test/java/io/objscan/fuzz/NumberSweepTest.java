package io.objscan.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;

/** A seeded slice of the sweep, which throws at the first wrong value. */
@TestInstance(Lifecycle.PER_CLASS)
class NumberSweepTest {
  private final NumberSweep sweep = new NumberSweep();

  NumberSweepTest() throws IOException, ReflectiveOperationException {}

  @Test
  void floatsAreReadBackFromTheirText() {
    assertEquals(1 << 21, sweep.floats(2_048, 1));
  }

  @Test
  void decimalsAtMidpointsEqualTheJdk() {
    assertTrue(sweep.midpoints(200, 1) > 1_000_000);
  }
}

package io.objscan.read;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  private final WarmUp warmUp = new WarmUp(new AtomicLong(25_000));

  @Test
  void holdsBackAllButOneWorkerUntilABlockIsFast() {
    assertFalse(warmUp.holdsBack(1));
    warmUp.note(1000, 10_000);
    assertFalse(warmUp.holdsBack(0));
    assertTrue(warmUp.holdsBack(1));
    warmUp.note(1000, 1000);
    assertFalse(warmUp.holdsBack(1));
  }

  @Test
  void letsAllWorkOnTextThatStaysSlow() {
    warmUp.note(1000, 10_000);
    warmUp.note(1000, 10_000);
    assertTrue(warmUp.holdsBack(1));
    warmUp.note(1000, 10_000);
    assertFalse(warmUp.holdsBack(1));
  }
}

package io.objscan.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchTest {
  private static final List<Integer> ITEMS = List.of(0, 1, 2, 3, 4, 5);

  private final List<Integer> reported = new ArrayList<>();

  @Test
  void itemsRunAtOnceAndTakeTheirTurnsInOrder() {
    Phaser together = new Phaser(3);
    Batch.Work<Integer> work =
        (item, awaitTurn) -> {
          together.arriveAndAwaitAdvance();
          awaitTurn.run();
          assertEquals(ITEMS.subList(0, item), reported);
        };
    new Batch<>(ITEMS, item -> 1, work, reported::add).run(3);
    assertEquals(ITEMS, reported);
  }

  @Test
  void itemsThatNeedTheHeapRunAlone() {
    AtomicInteger running = new AtomicInteger();
    Batch.Work<Integer> work =
        (item, awaitTurn) -> {
          assertEquals(1, running.incrementAndGet());
          LockSupport.parkNanos(5_000_000);
          running.decrementAndGet();
        };
    new Batch<>(ITEMS, item -> Runtime.getRuntime().maxMemory() + 1, work, reported::add).run(3);
    assertEquals(ITEMS, reported);
  }

  @Test
  void aFailureEndsThoseWhoWaitAndReachesTheCaller() {
    Batch.Work<Integer> work =
        (item, awaitTurn) -> {
          awaitTurn.run();
          if (item == 1) {
            throw new ArithmeticException();
          }
        };
    assertThrows(
        ArithmeticException.class, () -> new Batch<>(ITEMS, item -> 1, work, reported::add).run(3));
    assertEquals(List.of(0), reported);
  }
}

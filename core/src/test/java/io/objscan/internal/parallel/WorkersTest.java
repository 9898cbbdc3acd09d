package io.objscan.internal.parallel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void aThreadThatHasEndedHoldsNoneOfItsWork() {
    List<Thread> threads = new CopyOnWriteArrayList<>();
    WeakReference<Workers.Steps> work = runAndNote(threads);
    System.gc();
    assertNull(work.get());
    assertEquals(2, threads.size());
  }

  private static WeakReference<Workers.Steps> runAndNote(List<Thread> threads) {
    Workers.Steps steps = worker -> !threads.add(Thread.currentThread());
    Workers.repeat(2, false, steps);
    return new WeakReference<>(steps);
  }
}

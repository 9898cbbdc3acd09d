package io.objscan.cli;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** On Ctrl-C the JVM halts without unwinding, which would leave a half-written temporary file. */
final class CleanStop {
  private static final long GRACE_SECONDS = 5;

  private CleanStop() {}

  /**
   * Runs work that cleans up after itself when its thread is interrupted. A signal to stop does
   * that, and the JVM waits a while for it to end.
   */
  static void during(Problem.Work work) throws IOException {
    Thread worker = Thread.currentThread();
    CountDownLatch ended = new CountDownLatch(1);
    Thread hook = new Thread(() -> stop(worker, ended));
    unlessStopping(() -> Runtime.getRuntime().addShutdownHook(hook));
    try {
      work.run();
    } finally {
      ended.countDown();
      unlessStopping(() -> Runtime.getRuntime().removeShutdownHook(hook));
    }
  }

  private static void unlessStopping(Runnable changeOfHooks) {
    try {
      changeOfHooks.run();
    } catch (IllegalStateException stopping) {
      // This blocks until the JVM halts with the signal's status, so no further file is begun.
      System.exit(Status.FINE);
    }
  }

  private static void stop(Thread worker, CountDownLatch ended) {
    worker.interrupt();
    try {
      ended.await(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

package io.objscan.cli;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** On Ctrl-C the JVM halts without unwinding, which would leave a half-written temporary file. */
final class CleanStop {
  private static final long GRACE_SECONDS = 5;

  /** Work that cleans up after itself when its thread is interrupted. */
  interface Work {
    void run() throws IOException;
  }

  private CleanStop() {}

  /** Runs the work. A signal to stop interrupts it, and the JVM waits a while for it to end. */
  static void during(Work work) throws IOException {
    Thread worker = Thread.currentThread();
    CountDownLatch ended = new CountDownLatch(1);
    Thread hook = new Thread(() -> stop(worker, ended));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      work.run();
    } finally {
      ended.countDown();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException stopping) {
        // This blocks until the JVM halts with the signal's status, so no further file is begun.
        System.exit(Main.FINE);
      }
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

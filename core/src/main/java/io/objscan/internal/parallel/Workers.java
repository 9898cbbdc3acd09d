package io.objscan.internal.parallel;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on threads that start and end within the call.
 *
 * <p>The first failure stops all workers after their current step, and is rethrown to the caller.
 * So does an interrupt of the caller, as a {@link CancellationException}; the interrupt stays set.
 */
public final class Workers implements Thread.UncaughtExceptionHandler {
  /** Work that each worker does in short steps. */
  public interface Steps {
    /** Does one step on the given worker, counted from 0, and returns whether there may be more. */
    boolean step(int worker);
  }

  /** Work that is cut into numbered tasks. */
  public interface Task {
    /** Does one task on the given worker, counted from 0. */
    void run(int worker, int index);
  }

  private @Nullable Steps steps;
  private volatile @Nullable Throwable failure;

  private Workers(Steps steps) {
    this.steps = steps;
  }

  /** Runs tasks 0 to {@code count - 1}, started in order, on the caller and further threads. */
  public static void forEach(int threads, int count, Task task) {
    AtomicInteger next = new AtomicInteger();
    // A class, since the first lambda costs a fresh JVM more than a small file does.
    Steps steps =
        new Steps() {
          @Override
          public boolean step(int worker) {
            int index = next.getAndIncrement();
            if (index < count) {
              task.run(worker, index);
            }
            return index < count - 1;
          }
        };
    repeat(Math.max(1, Math.min(threads, count)), true, steps);
  }

  /**
   * Repeats steps on {@code threads} workers until each has no more.
   *
   * @param callerWorks whether worker 0 is the calling thread, which otherwise only waits
   */
  public static void repeat(int threads, boolean callerWorks, Steps steps) {
    new Workers(steps).run(threads, callerWorks);
  }

  /** Ends a long step early if its thread has been interrupted. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  private void run(int workers, boolean callerWorks) {
    int firstThread = callerWorks ? 1 : 0;
    Thread[] threads = new Thread[workers - firstThread];
    int started = 0;
    try {
      for (; started < threads.length; started++) {
        threads[started] = new WorkerThread(firstThread + started);
        threads[started].start();
      }
      if (callerWorks) {
        work(0);
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    } finally {
      join(threads, started);
      // The JVM holds a thread for a moment after its end, which must not keep a full heap full.
      steps = null;
    }
    Throwable thrown = failure;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown instanceof RuntimeException exception) {
      throw exception;
    } else if (thrown != null) {
      throw new IllegalStateException(thrown);
    }
  }

  private void work(int worker) {
    Steps work = Objects.requireNonNull(steps);
    do {
      checkInterrupt();
    } while (failure == null && work.step(worker));
  }

  private void join(Thread[] threads, int started) {
    boolean interrupted = false;
    for (int joined = 0; joined < started; ) {
      try {
        threads[joined].join();
        joined++;
      } catch (InterruptedException e) {
        interrupted = true;
        fail(new CancellationException("interrupted"));
        for (int i = joined; i < started; i++) {
          threads[i].interrupt();
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    fail(thrown);
  }

  private final class WorkerThread extends Thread {
    private final int worker;

    WorkerThread(int worker) {
      super("objscan-worker");
      this.worker = worker;
      setDaemon(true);
      setUncaughtExceptionHandler(Workers.this);
    }

    @Override
    public void run() {
      work(worker);
    }
  }
}

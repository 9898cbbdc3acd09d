package io.objscan.internal.parallel;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The caller and the helpers of one piece of work. */
final class Crew implements Runnable {
  private final Thread caller = Thread.currentThread();
  private final @Nullable Executor executor;
  private final int threads;
  private Workers.@Nullable Steps steps;
  private int joined = 1;
  private int working;
  private volatile @Nullable Throwable failure;

  Crew(int threads, @Nullable Executor executor, Workers.Steps steps) {
    this.threads = threads;
    this.executor = executor;
    this.steps = steps;
  }

  static void forEach(int threads, @Nullable Executor executor, int count, Workers.Task task) {
    AtomicInteger next = new AtomicInteger();
    Workers.Steps steps =
        new Workers.Steps() {
          @Override
          public boolean step(int worker) {
            int index = next.getAndIncrement();
            if (index < count) {
              task.run(worker, index);
            }
            return index < count - 1;
          }
        };
    new Crew(threads, executor, steps).run(threads - 1);
  }

  void run(int helpers) {
    Workers.Steps work = Objects.requireNonNull(steps);
    try {
      for (int i = 0; i < helpers; i++) {
        (executor == null ? ForkJoinPool.commonPool() : executor).execute(this);
      }
    } catch (RejectedExecutionException | OutOfMemoryError e) {
      // No further thread can be had, so the work goes on with fewer.
    }
    work(work, 0);
    finish();
  }

  @Override
  public void run() {
    Workers.Steps work;
    int worker;
    synchronized (this) {
      work = steps;
      if (work == null || joined == threads || Thread.currentThread() == caller) {
        return;
      }
      worker = joined++;
      working++;
    }
    work(work, worker);
    synchronized (this) {
      working--;
      notifyAll();
    }
  }

  private void work(Workers.Steps work, int worker) {
    try {
      do {
        Workers.checkInterrupt();
      } while (failure == null && work.step(worker));
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private synchronized void finish() {
    steps = null;
    boolean interrupted = false;
    while (working > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
        fail(new CancellationException("interrupted"));
      }
    }
    if (interrupted) {
      caller.interrupt();
    }
    Throwable thrown = failure;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown != null) {
      throw (RuntimeException) thrown;
    }
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
  }
}

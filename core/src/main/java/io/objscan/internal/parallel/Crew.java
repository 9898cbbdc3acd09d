package io.objscan.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The caller and the helpers of one piece of work. Unless they come from the caller's executor, all
 * crews together have no more helpers than there are processors.
 */
final class Crew implements Runnable {
  private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

  /**
   * Until a JVM has had this much work, the pool costs more to set up than it saves, and the
   * compiler needs the other cores.
   */
  private static final long NANOS_TO_REPAY_POOL = 8_000_000;

  /** A helper's last step mostly ends sooner than a sleeping thread wakes. */
  private static final long SPIN_NANOS = 100_000;

  private static final AtomicLong NANOS_OFFERED = new AtomicLong();
  private static final AtomicInteger HELPERS = new AtomicInteger();
  private static volatile boolean poolHasThreads;

  private final Thread caller = Thread.currentThread();
  private Workers.@Nullable Steps steps;
  private boolean counted;
  private int joined = 1;
  private final AtomicInteger working = new AtomicInteger();
  private volatile @Nullable Throwable failure;

  Crew(Workers.Steps steps) {
    this.steps = steps;
  }

  /** Notes work that could be shared, and returns whether the common pool is worth using. */
  static boolean repaysPool(long nanos) {
    return poolHasThreads || NANOS_OFFERED.addAndGet(nanos) >= NANOS_TO_REPAY_POOL;
  }

  /** Returns steps that each do the next of some tasks. */
  static Workers.Steps inTurn(int count, Workers.Task task) {
    AtomicInteger next = new AtomicInteger();
    return new Workers.Steps() {
      @Override
      public boolean step(int worker) {
        int index = next.getAndIncrement();
        if (index < count) {
          task.run(worker, index);
        }
        return index < count - 1;
      }
    };
  }

  /** Does the work, with up to so many helpers. */
  void run(int helpers, @Nullable Executor executor, boolean ownThreads) {
    Workers.Steps work = Objects.requireNonNull(steps);
    // The pool keeps a thread for each processor but one.
    int own = !ownThreads ? 0 : poolHasThreads ? 1 : PROCESSORS;
    List<Thread> started = new ArrayList<>();
    counted = executor == null;
    try {
      for (int i = 0; i < helpers && recruit(executor, i < own ? started : null); i++) {
        // Each helper takes its number when it begins.
      }
      work(work, 0);
    } finally {
      finish(started);
    }
  }

  /**
   * Asks for a helper, on a thread of its own if there is a list for it. Returns if it may come.
   */
  private boolean recruit(@Nullable Executor executor, @Nullable List<Thread> started) {
    try {
      if (executor != null) {
        executor.execute(this);
        return true;
      } else if (HELPERS.incrementAndGet() <= PROCESSORS) {
        if (started == null) {
          poolHasThreads = true;
          ForkJoinPool.commonPool().execute(this);
        } else {
          started.add(OwnThread.start(this));
        }
        return true;
      }
    } catch (RejectedExecutionException | OutOfMemoryError e) {
      // No further thread can be had, so the work goes on with fewer.
    }
    release();
    return false;
  }

  @Override
  public void run() {
    try {
      help();
    } finally {
      release();
    }
  }

  private void help() {
    Workers.Steps work;
    int worker;
    synchronized (this) {
      work = steps;
      if (work == null || Thread.currentThread().equals(caller)) {
        return;
      }
      worker = joined++;
      working.incrementAndGet();
    }
    work(work, worker);
    work = null; // A full heap must not stay full while the caller reports it.
    synchronized (this) {
      working.decrementAndGet();
      notifyAll();
    }
  }

  private void release() {
    if (counted) {
      HELPERS.decrementAndGet();
    }
  }

  private void work(Workers.Steps work, int worker) {
    try {
      do {
        Workers.checkInterrupt();
      } while (failure == null && work.step(worker));
    } catch (Throwable e) {
      fail(e);
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Android has no Thread.onSpinWait.
  private void finish(List<Thread> started) {
    synchronized (this) {
      steps = null;
    }
    long start = System.nanoTime();
    while (working.get() > 0 && System.nanoTime() - start < SPIN_NANOS) {
      Thread.yield();
    }
    boolean interrupted = false;
    while (!awaitHelpers(started)) {
      interrupted = true;
    }
    if (interrupted) {
      caller.interrupt();
    }
    Throwable thrown = failure;
    failure = null;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
  }

  /** Returns false if it was interrupted, which stops the helpers. */
  private boolean awaitHelpers(List<Thread> started) {
    try {
      synchronized (this) {
        while (working.get() > 0) {
          wait();
        }
      }
      for (int i = 0; i < started.size(); i++) {
        started.get(i).join();
      }
      return true;
    } catch (InterruptedException e) {
      fail(new CancellationException("interrupted"));
      return false;
    }
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
  }

  /** A thread that ends within the call that started it. */
  static final class OwnThread extends Thread {
    private OwnThread(Runnable work) {
      super(work, "objscan-worker");
      setDaemon(true);
    }

    static Thread start(Runnable work) {
      Thread thread = new OwnThread(work);
      thread.start();
      return thread;
    }
  }
}

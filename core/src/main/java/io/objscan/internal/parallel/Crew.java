package io.objscan.internal.parallel;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The caller and the helpers of one piece of work. Unless they come from the caller's executor,
 * they are the common pool's, one for each processor but one, and at most one thread of our own.
 */
final class Crew implements Runnable {
  private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

  /** A helper's last step mostly ends sooner than a sleeping thread wakes. */
  private static final long SPIN_NANOS = 100_000;

  private static final AtomicInteger OWN_THREADS = new AtomicInteger();

  /** The pool's tasks that have not begun. A pool that is blocked gets no more than a few. */
  private static final AtomicInteger POOL_TASKS = new AtomicInteger();

  private final Thread caller = Thread.currentThread();
  private @Nullable IntPredicate steps;
  private boolean usesPool;
  private @Nullable Thread own;
  private int joined = 1;
  private final AtomicInteger working = new AtomicInteger();
  private volatile @Nullable Throwable failure;

  Crew(IntPredicate steps) {
    this.steps = steps;
  }

  /** Does the work with up to so many helpers, of which the first may be a thread of our own. */
  void run(int helpers, @Nullable Executor executor, boolean wantsOwnThread) {
    IntPredicate work = Objects.requireNonNull(steps);
    usesPool = executor == null;
    boolean takesOwnThread = wantsOwnThread && OWN_THREADS.compareAndSet(0, 1);
    try {
      recruit(helpers, executor, takesOwnThread);
      work(work, 0);
    } finally {
      finish(takesOwnThread);
    }
  }

  private void recruit(int helpers, @Nullable Executor executor, boolean takesOwnThread) {
    try {
      own = takesOwnThread ? OwnThread.start(this) : null;
      for (int i = takesOwnThread ? 1 : 0; i < helpers; i++) {
        if (executor != null) {
          executor.execute(this);
        } else if (POOL_TASKS.get() < 2 * PROCESSORS) {
          ForkJoinPool.commonPool().execute(this);
          POOL_TASKS.incrementAndGet();
        }
      }
    } catch (RejectedExecutionException | OutOfMemoryError e) {
      // No further thread can be had, so the work goes on with fewer.
    }
  }

  @Override
  public void run() {
    if (usesPool && !(Thread.currentThread() instanceof OwnThread)) {
      POOL_TASKS.decrementAndGet();
    }
    help();
  }

  private void help() {
    IntPredicate work;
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

  private void work(IntPredicate work, int worker) {
    try {
      do {
        if (Thread.currentThread().isInterrupted()) {
          cancel();
        }
      } while (failure == null && work.test(worker));
    } catch (Throwable e) {
      fail(e);
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Android has no Thread.onSpinWait.
  private void finish(boolean tookOwnThread) {
    synchronized (this) {
      steps = null;
    }
    long start = System.nanoTime();
    while (working.get() > 0 && System.nanoTime() - start < SPIN_NANOS) {
      Thread.yield();
    }
    boolean interrupted = false;
    while (!awaitHelpers()) {
      interrupted = true;
    }
    if (tookOwnThread) {
      OWN_THREADS.set(0);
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
  private boolean awaitHelpers() {
    try {
      synchronized (this) {
        while (working.get() > 0) {
          wait();
        }
      }
      if (own != null) {
        own.join();
      }
      return true;
    } catch (InterruptedException e) {
      cancel();
      return false;
    }
  }

  private void cancel() {
    fail(new CancellationException("interrupted"));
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

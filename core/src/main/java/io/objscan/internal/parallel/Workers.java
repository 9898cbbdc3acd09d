package io.objscan.internal.parallel;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The threads that one call may work on: the caller's, and helpers from an executor. The caller
 * always works too and never waits for a helper that has not begun, so a busy pool blocks nothing.
 *
 * <p>The first failure stops all workers after their current step, and is rethrown to the caller.
 * So does an interrupt of the caller, as a {@link CancellationException}; the interrupt stays set.
 */
public final class Workers {
  /** Work that each worker does in short steps. Worker 0, the caller, must be able to do it all. */
  public interface Steps extends IntPredicate {
    /** Does one step on the given worker, counted from 0, and returns whether there may be more. */
    boolean step(int worker);

    @Override
    default boolean test(int worker) {
      return step(worker);
    }
  }

  /** Work that is cut into numbered tasks. */
  public interface Task {
    /** Does one task on the given worker, counted from 0. */
    void run(int worker, int index);
  }

  /** The calling thread alone. */
  public static final Workers CALLER = new Workers(1, null);

  /** With less work than this for each, waking a helper costs more than it saves. */
  private static final long NANOS_A_WORKER = 60_000;

  /**
   * Until a JVM has had this much work, its code is not compiled. More threads then only slow it,
   * since they count its branches in memory that they share, and the compiler needs their cores.
   */
  private static final long NANOS_TO_REPAY_POOL = 100_000_000;

  private static final AtomicLong NANOS_OFFERED = new AtomicLong();

  private final int threads;
  private final @Nullable Executor executor;

  /** Allows so many threads, with helpers from the executor or else from the common pool. */
  public Workers(int threads, @Nullable Executor executor) {
    this.threads = threads;
    this.executor = executor;
  }

  /** Returns the most workers, which are numbered from 0. */
  public int threads() {
    return threads;
  }

  /** Returns the workers that are worth using for work that takes one thread about so long. */
  public Workers forNanos(long nanos) {
    long worth = nanos / NANOS_A_WORKER;
    boolean alone = worth < 2 || threads == 1 || (executor == null && !repaysPool(nanos));
    return atMost(alone ? 1 : (int) Math.min(worth, threads));
  }

  /** Returns these workers, or the first so many. */
  public Workers atMost(int most) {
    return most >= threads ? this : most <= 1 ? CALLER : new Workers(most, executor);
  }

  /** Runs tasks 0 to {@code count - 1}, started in order. */
  public void forEach(int count, Task task) {
    if (threads > 1 && count > 1) {
      atMost(count).repeat(inTurn(count, task));
      return;
    }
    for (int index = 0; index < count; index++) {
      checkInterrupt();
      task.run(0, index);
    }
  }

  /** Repeats steps on each worker until it has no more. */
  public void repeat(Steps steps) {
    new Crew(steps).run(threads - 1, executor, false);
  }

  /** Returns whether there may be helpers, and the caller has not said where they come from. */
  public boolean mayStartThread() {
    return threads > 1 && executor == null;
  }

  /**
   * As {@link #repeat}, with one helper on a thread that ends within the call, if no other call has
   * one.
   */
  public void repeatWithOwnThread(Steps steps) {
    new Crew(steps).run(threads - 1, executor, mayStartThread());
  }

  /** Returns whether this thread was started by {@link #repeatWithOwnThread}. */
  public static boolean isOwnThread() {
    return Thread.currentThread() instanceof Crew.OwnThread;
  }

  /** Ends a long step early if its thread has been interrupted. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  /** As {@link #checkInterrupt}, for code that reads or writes. */
  public static void checkInterruptedIo() throws IOException {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted(null);
    }
  }

  /** Returns what a read or write throws when its thread is interrupted. */
  public static IOException interrupted(@Nullable Exception cause) {
    return (IOException) new InterruptedIOException("the work was interrupted").initCause(cause);
  }

  /** Notes work that could be shared, and returns whether the common pool is worth using. */
  private static boolean repaysPool(long nanos) {
    return NANOS_OFFERED.get() >= NANOS_TO_REPAY_POOL
        || NANOS_OFFERED.addAndGet(nanos) >= NANOS_TO_REPAY_POOL;
  }

  /** Returns steps that each do the next of some tasks. */
  private static Steps inTurn(int count, Task task) {
    AtomicInteger next = new AtomicInteger();
    return new Steps() {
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
}

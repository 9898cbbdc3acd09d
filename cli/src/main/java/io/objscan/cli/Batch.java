package io.objscan.cli;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Works on several items at once, as many as fit the heap, and reports on them in their order. */
final class Batch<T> {
  /** The work on one item. */
  interface Work<T> {
    /** Does it. {@code awaitTurn} returns when all earlier items have been reported. */
    void run(T item, Runnable awaitTurn);
  }

  private final List<T> items;
  private final ToLongFunction<T> heapNeeded;
  private final Work<T> work;
  private final Consumer<T> report;
  private final BitSet ended = new BitSet();
  private long heapFree = Runtime.getRuntime().maxMemory();
  private int begun;
  private int running;
  private int reported;
  private @Nullable Throwable failure;

  Batch(List<T> items, ToLongFunction<T> heapNeeded, Work<T> work, Consumer<T> report) {
    this.items = items;
    this.heapNeeded = heapNeeded;
    this.work = work;
    this.report = report;
  }

  /** Does all items on the calling thread and on as many more as allowed and to be had. */
  void run(int threads) {
    try {
      for (int i = 1; i < Math.min(threads, items.size()); i++) {
        new Thread(this::serve, "objscan-convert-" + i).start();
      }
    } catch (OutOfMemoryError noMoreThreads) {
      // The work goes on with fewer.
    }
    serve();
    finish();
  }

  private void serve() {
    while (true) {
      int index;
      long heap;
      synchronized (this) {
        // Items begin in order, so one that waits for its turn waits only for running ones.
        while (hasMore() && running > 0 && heapNeeded.applyAsLong(items.get(begun)) > heapFree) {
          pause();
        }
        if (!hasMore()) {
          return;
        }
        index = begun++;
        heap = heapNeeded.applyAsLong(items.get(index));
        heapFree -= heap;
        running++;
      }
      try {
        work.run(items.get(index), () -> awaitTurn(index));
        reportUpTo(index);
      } catch (RuntimeException | Error e) {
        fail(e);
      } finally {
        release(heap);
      }
    }
  }

  private boolean hasMore() {
    return failure == null && begun < items.size();
  }

  private synchronized void awaitTurn(int index) {
    while (reported < index) {
      if (failure != null) {
        throw new CancellationException();
      }
      pause();
    }
  }

  private synchronized void reportUpTo(int index) {
    ended.set(index);
    for (; ended.get(reported); reported++) {
      report.accept(items.get(reported));
    }
  }

  private synchronized void fail(Throwable thrown) {
    failure = failure == null ? thrown : failure;
  }

  private synchronized void release(long heap) {
    heapFree += heap;
    running--;
    notifyAll();
  }

  private synchronized void finish() {
    while (running > 0) {
      pause();
    }
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Each caller has the loop.
  private void pause() {
    try {
      wait();
    } catch (InterruptedException e) {
      fail(new CancellationException("interrupted"));
    }
  }
}

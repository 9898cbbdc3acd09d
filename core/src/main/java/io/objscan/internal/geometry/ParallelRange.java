package io.objscan.internal.geometry;

import io.objscan.internal.parallel.Workers;

/** A parallel loop over the numbers from 0, in chunks that do not depend on the thread count. */
public abstract class ParallelRange implements Workers.Task {
  /** Few enough items to stay in a core's cache between two loops over a chunk. */
  public static final int CHUNK = 1 << 12;

  private int size;

  /** Handles the items of one chunk, on a worker that is counted from 0. */
  protected abstract void range(int worker, int from, int to);

  /** Returns the number of chunks that so many items make. */
  public static int chunks(int items) {
    return (int) (((long) items + CHUNK - 1) / CHUNK);
  }

  /** Handles items that take about so long each, on as many of the workers as that is worth. */
  public final void over(int items, int nanosEach, Workers workers) {
    over(items, workers.forNanos((long) items * nanosEach));
  }

  /** Handles items that are known to be worth the workers. */
  public final void over(int items, Workers workers) {
    size = items;
    workers.forEach(chunks(items), this);
  }

  @Override
  public final void run(int worker, int chunk) {
    int from = chunk * CHUNK;
    range(worker, from, from + Math.min(CHUNK, size - from));
  }
}

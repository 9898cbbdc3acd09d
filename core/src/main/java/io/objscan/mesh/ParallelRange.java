package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;

/** A parallel loop over the numbers from 0, in chunks that do not depend on the thread count. */
abstract class ParallelRange implements Workers.Task {
  /** Few enough items to stay in a core's cache between two loops over a chunk. */
  static final int CHUNK = 1 << 12;

  /** Starting a thread costs about as much as this many items do. */
  private static final int ITEMS_PER_THREAD = 1 << 15;

  private int size;

  /** Handles the items of one chunk, on a worker that is counted from 0. */
  abstract void range(int worker, int from, int to);

  static int chunks(int size) {
    return (int) (((long) size + CHUNK - 1) / CHUNK);
  }

  /** Returns how many of the threads are worth starting for so many items. */
  static int threadsFor(long items, int threads) {
    return (int) Math.max(1, Math.min(threads, items / ITEMS_PER_THREAD));
  }

  /** Handles the items, on as many of the threads as they are worth. */
  final void over(int items, int threads) {
    overHeavy(items, threadsFor(items, threads));
  }

  /** Handles items that are known to be worth the threads. */
  final void overHeavy(int items, int threads) {
    size = items;
    if (items > CHUNK) {
      new Workers(threads, null).forEach(chunks(items), this);
    } else if (items > 0) {
      range(0, 0, items);
    }
  }

  @Override
  public final void run(int worker, int chunk) {
    int from = chunk * CHUNK;
    range(worker, from, from + Math.min(CHUNK, size - from));
  }
}

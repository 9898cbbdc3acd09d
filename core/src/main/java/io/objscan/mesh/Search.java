package io.objscan.mesh;

/** A parallel search that ends at the first find. */
abstract class Search extends ParallelRange {
  private volatile boolean found;

  abstract boolean foundIn(int from, int to);

  final boolean findsAny(int items, int threads) {
    // A find is often among the first items, and then needs no thread.
    found = foundIn(0, Math.min(items, CHUNK));
    if (!found && items > CHUNK) {
      over(items, threads);
    }
    return found;
  }

  @Override
  final void range(int worker, int from, int to) {
    if (!found && foundIn(from, to)) {
      found = true;
    }
  }
}

package io.objscan.internal.geometry;

import io.objscan.internal.parallel.Workers;

/**
 * Cuts the values of an index array into ranges, so that a worker can own all that belongs to some
 * positions and meet their corners in file order, with no lock. A shard skips the chunks of the
 * array that hold none of its values, which in most files are nearly all.
 */
public final class Shards extends ParallelRange {
  /** Enough to even out the workers' loads. */
  private static final int SHARDS_PER_THREAD = 8;

  private final int[] indices;
  private final int valueCount;
  private final Workers workers;
  private final int[] lowest;
  private final int[] highest;
  private final int count;

  /** Handles the places {@code base + offsets[i]} of the index array, for i below the count. */
  public interface Visitor {
    /** Handles the places of one chunk. */
    void visit(int base, int[] offsets, int count);
  }

  /** Cuts the values below {@code valueCount} for workers that are all worth using. */
  public Shards(int[] indices, int valueCount, Workers workers) {
    this.indices = indices;
    this.valueCount = valueCount;
    this.workers = workers;
    lowest = new int[chunks(indices.length)];
    highest = new int[lowest.length];
    if (workers.threads() == 1) {
      count = 1; // The lowest and highest stay 0, which puts every chunk inside this shard.
    } else {
      over(indices.length, workers);
      int many = workers.threads() * SHARDS_PER_THREAD;
      count = isLocal(many) ? many : workers.threads();
    }
  }

  @Override
  protected void range(int worker, int from, int to) {
    int low = Integer.MAX_VALUE;
    int high = 0;
    for (int i = from; i < to; i++) {
      low = Math.min(low, indices[i]);
      high = Math.max(high, indices[i]);
    }
    lowest[from / CHUNK] = low;
    highest[from / CHUNK] = high;
  }

  /** Returns whether, with so many shards, a chunk is read under one and a half times. */
  private boolean isLocal(int shards) {
    double spans = 0;
    for (int chunk = 0; chunk < lowest.length; chunk++) {
      spans += highest[chunk] - lowest[chunk];
    }
    return 2 * spans * shards < (double) valueCount * lowest.length;
  }

  /** Returns the number of shards. */
  public int count() {
    return count;
  }

  /** Returns a shard's first value; for {@link #count()}, the end of the last. */
  public int start(int shard) {
    return (int) ((long) valueCount * shard / count);
  }

  /** Runs a task for each shard. */
  public void forEach(Workers.Task task) {
    workers.forEach(count, task);
  }

  /** Shows a visitor the places in the index array that hold a shard's values, in order. */
  public void visit(int shard, Visitor visitor) {
    int start = start(shard);
    int end = start(shard + 1);
    int[] offsets = new int[Math.min(CHUNK, indices.length)];
    boolean holdsAll = false;
    for (int chunk = 0; chunk < lowest.length; chunk++) {
      int base = chunk * CHUNK;
      int length = Math.min(CHUNK, indices.length - base);
      if (lowest[chunk] >= start && highest[chunk] < end) {
        for (int i = 0; !holdsAll && i < offsets.length; i++) {
          offsets[i] = i;
        }
        holdsAll = true;
        visitor.visit(base, offsets, length);
      } else if (highest[chunk] >= start && lowest[chunk] < end) {
        holdsAll = false;
        visitor.visit(base, offsets, select(base, length, start, end, offsets));
      }
      Workers.checkInterrupt();
    }
  }

  /** Has no branch, since in a shuffled file a branch would be a coin toss. */
  private int select(int base, int length, int start, int end, int[] offsets) {
    int selected = 0;
    for (int i = 0; i < length; i++) {
      int value = indices[base + i];
      offsets[selected] = i;
      int signIfInside = (value - end) & ~(value - start);
      selected += signIfInside >>> 31;
    }
    return selected;
  }
}

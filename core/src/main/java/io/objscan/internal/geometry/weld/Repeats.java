package io.objscan.internal.geometry.weld;

import io.objscan.internal.parallel.Workers;

/**
 * Finds which of some items equal an earlier one. They are first dealt into shards by their hashes,
 * so that each shard's table fits a core's cache and workers share nothing.
 */
public abstract class Repeats {
  /** Differs from one JVM to the next, so that no file can be made of items with one hash. */
  protected static final long SEED = System.nanoTime();

  /** 2^64 over the golden ratio: multiplying by it spreads each bit over the upper ones. */
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

  private static final int BLOCK = 1 << 14;

  /** More shards than this would be more streams of writes than a cache holds. */
  private static final int MAX_SHARDS = 256;

  private static final int NANOS_AN_ITEM = 15;

  /** Creates a search. */
  protected Repeats() {}

  /** Returns a hash that equal items share, made with {@link #mix} from {@link #SEED}. */
  protected abstract long hash(int item);

  /** Returns whether two items are equal. */
  protected abstract boolean areEqual(int a, int b);

  /** Returns a hash that takes in one more value. */
  protected static long mix(long hash, long value) {
    long spread = (hash ^ value ^ value >>> Integer.SIZE) * GOLDEN;
    return (spread ^ spread >>> Integer.SIZE) * GOLDEN;
  }

  /** Returns for each item the first that equals it, which may be itself. */
  public final int[] firstOfEach(int count, Workers allowed) {
    Workers workers = allowed.forNanos((long) NANOS_AN_ITEM * count);
    int blocks = count / BLOCK + 1;
    int[] hashes = new int[count];
    workers.forEach(
        blocks,
        (worker, block) -> {
          for (int item = block * BLOCK, end = Math.min(count, item + BLOCK); item < end; item++) {
            hashes[item] = (int) (hash(item) >>> Integer.SIZE);
          }
        });
    int shardMask = Math.min(MAX_SHARDS, Integer.highestOneBit(blocks)) - 1;
    int[] starts = new int[shardMask + 2];
    for (int hash : hashes) {
      starts[hash & shardMask]++;
    }
    for (int shard = 1; shard < starts.length; shard++) {
      starts[shard] += starts[shard - 1];
    }
    long[] entries = new long[count];
    int[] first = hashes; // Each hash moves to its entry.
    for (int item = count - 1; item >= 0; item--) {
      entries[--starts[hashes[item] & shardMask]] = (long) hashes[item] << Integer.SIZE | item;
      first[item] = item;
    }
    workers.forEach(
        shardMask + 1, (worker, shard) -> search(entries, starts[shard], starts[shard + 1], first));
    return first;
  }

  /** Finds the repeats among some entries, each of which is a hash above an item. */
  private void search(long[] entries, int from, int to, int[] first) {
    int[] slots = new int[(int) Math.min(3L * (to - from), Integer.MAX_VALUE / 2) + 1];
    for (int at = from; at < to; at++) {
      long hash = entries[at] >>> Integer.SIZE;
      int item = (int) entries[at];
      int slot = (int) ((hash * slots.length) >>> Integer.SIZE);
      while (slots[slot] != 0) {
        long earlier = entries[slots[slot] - 1];
        if (earlier >>> Integer.SIZE == hash && areEqual((int) earlier, item)) {
          first[item] = (int) earlier;
          break;
        }
        slot = slot + 1 == slots.length ? 0 : slot + 1;
      }
      if (slots[slot] == 0) {
        slots[slot] = at + 1;
      }
    }
  }
}

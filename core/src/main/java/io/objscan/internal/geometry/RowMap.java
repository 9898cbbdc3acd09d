package io.objscan.internal.geometry;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hash map whose keys are rows of ints, of which none starts with another. Keys are scrambled
 * with a random seed, so that no file can be written to make them collide; the seed has no effect
 * on any result.
 */
public final class RowMap {
  private static final int NONE = -1;

  private final long seed = ThreadLocalRandom.current().nextLong();

  /** A trie: a node and an int lead to the next node, and at a row's end to its value. */
  private final Long2IntOpenHashMap edges = new Long2IntOpenHashMap();

  /** Creates an empty map. */
  public RowMap() {
    edges.defaultReturnValue(NONE);
  }

  /** Returns the row's value, which is the given one, not below 0, if the row is new. */
  public int putIfAbsent(int[] row, int value) {
    int node = NONE;
    for (int i = 0; i < row.length; i++) {
      int fresh = i == row.length - 1 ? value : edges.size();
      // The scrambling is one to one, so distinct keys stay distinct.
      long key =
          HashCommon.murmurHash3(((long) node << 32 | Integer.toUnsignedLong(row[i])) ^ seed);
      int known = edges.putIfAbsent(key, fresh);
      node = known == NONE ? fresh : known;
    }
    return node;
  }
}

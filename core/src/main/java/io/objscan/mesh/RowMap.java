package io.objscan.mesh;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hash map whose keys are rows of ints, all of one width. Keys are scrambled with a random seed,
 * so that no file can be written to make them collide; the seed has no effect on any result.
 */
final class RowMap {
  private static final int NONE = -1;

  private final long seed = ThreadLocalRandom.current().nextLong();

  /** A trie: a node and an int lead to the next node, and at a row's end to its value. */
  private final Long2IntOpenHashMap edges = new Long2IntOpenHashMap();

  RowMap() {
    edges.defaultReturnValue(NONE);
  }

  /** Returns the row's value, which is the given one, not below 0, if the row is new. */
  int putIfAbsent(int[] rows, int from, int to, int value) {
    int node = NONE;
    for (int i = from; i < to; i++) {
      int fresh = i == to - 1 ? value : edges.size();
      // The scrambling is one to one, so distinct keys stay distinct.
      long key =
          HashCommon.murmurHash3(((long) node << 32 | Integer.toUnsignedLong(rows[i])) ^ seed);
      int known = edges.putIfAbsent(key, fresh);
      node = known == NONE ? fresh : known;
    }
    return node;
  }
}

package io.objscan.mesh;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hash map whose keys are three ints. Keys are scrambled with a random seed, so that no file can
 * be written to make them collide; the seed has no effect on any result.
 */
final class RowMap {
  private static final int NONE = -1;

  private final long seed = ThreadLocalRandom.current().nextLong();
  private final Long2IntOpenHashMap pairs = new Long2IntOpenHashMap();
  private final Long2IntOpenHashMap values = new Long2IntOpenHashMap();

  RowMap() {
    pairs.defaultReturnValue(NONE);
    values.defaultReturnValue(NONE);
  }

  /** Returns the key's value, which is the given one, not below 0, if the key is new. */
  int putIfAbsent(int a, int b, int c, int value) {
    // Numbering the pairs brings 96 bits down to the 64 of a primitive key.
    return putIfAbsent(values, putIfAbsent(pairs, a, b, pairs.size()), c, value);
  }

  private int putIfAbsent(Long2IntOpenHashMap map, int high, int low, int value) {
    // The scrambling is one to one, so distinct keys stay distinct.
    long key = HashCommon.murmurHash3(((long) high << 32 | Integer.toUnsignedLong(low)) ^ seed);
    int known = map.putIfAbsent(key, value);
    return known == NONE ? value : known;
  }
}

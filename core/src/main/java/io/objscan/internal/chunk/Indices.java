package io.objscan.internal.chunk;

/**
 * How a chunk stores an index. One that counts from the file's start is stored from 0. One that
 * counts back is stored relative to the chunk's start, below {@link #ABSENT}, since the scanner
 * does not know how many values the earlier chunks hold.
 */
public final class Indices {
  /** The corner has no such index. */
  public static final int ABSENT = -1;

  /** Index 0, or one too far either way. No count reaches it. */
  public static final int INVALID = Integer.MAX_VALUE;

  /** No array holds more values of two floats each. */
  private static final int FARTHEST_BACK = 1 << 30;

  /**
   * A chunk of 1 GiB holds fewer values than this, since a line of one takes three bytes or more.
   */
  private static final int RELATIVE_BIAS = 1 << 29;

  private Indices() {}

  /** Stores an index as written, given how many values the chunk holds so far. */
  public static int encode(long written, int countInChunk) {
    if (written > 0) {
      return (int) Math.min(written - 1, INVALID);
    }
    return written == 0 || written < -FARTHEST_BACK
        ? INVALID
        : relative((int) -written, countInChunk);
  }

  private static int relative(int back, int countInChunk) {
    return countInChunk - back - RELATIVE_BIAS;
  }

  /** Returns what {@link #encode} adds to the indices of one sign, with that sign. */
  public static int offset(boolean countBack, int countInChunk) {
    return countBack ? relative(0, countInChunk) : -1;
  }

  /** Returns the index from 0, or a negative number, given the count before the chunk. */
  public static int resolve(int stored, int countBefore) {
    // Without a branch, so that a loop over it is vectorised.
    int relativeMask = (stored - ABSENT) >> 31;
    return stored + (relativeMask & (countBefore + RELATIVE_BIAS));
  }

  /** Returns whether a stored index is present, but names none of {@code total} values. */
  public static boolean isOutOfRange(int stored, int countBefore, int total) {
    int index = resolve(stored, countBefore);
    return stored != ABSENT && (index < 0 || index >= total);
  }

  /** Turns stored indices into indices from 0, given the count before their chunk. */
  public static void resolveAll(int[] stored, int countBefore) {
    for (int i = 0; i < stored.length; i++) {
      stored[i] = resolve(stored[i], countBefore);
    }
  }

  /** Makes the stored indices absent that name none of {@code total} values. */
  public static void dropOutOfRange(int[] stored, int countBefore, int total) {
    for (int i = 0; i < stored.length; i++) {
      stored[i] = isOutOfRange(stored[i], countBefore, total) ? ABSENT : stored[i];
    }
  }
}

package io.objscan.internal.geometry.compact;

import java.util.Arrays;

/**
 * The distinct values among some indices, numbered in ascending order. An index of -1 names
 * nothing, and is passed over. The cost follows the number of indices, not the size of the table
 * that they point into.
 */
public final class UsedIndices {
  /** Indices that lie farther apart than this on average are sorted, not marked in a bit set. */
  private static final int WIDEST_GAP = 512;

  private static final int WORD_SHIFT = Integer.numberOfTrailingZeros(Long.SIZE);

  private final int[] kept;
  private final long[] marks;
  private final int[] marksBefore;

  private UsedIndices(int[] kept, long[] marks, int[] marksBefore) {
    this.kept = kept;
    this.marks = marks;
    this.marksBefore = marksBefore;
  }

  /** Returns the indices that any of the arrays holds. */
  public static UsedIndices of(int[]... arrays) {
    int lowest = Integer.MAX_VALUE;
    int highest = -1;
    long count = 0;
    for (int[] indices : arrays) {
      count += indices.length;
      for (int index : indices) {
        lowest = Math.min(lowest, index & Integer.MAX_VALUE);
        highest = Math.max(highest, index);
      }
    }
    if (highest < 0) {
      return new UsedIndices(new int[0], new long[0], new int[0]);
    }
    return highest - lowest > WIDEST_GAP * count
        ? bySorting(arrays, (int) count)
        : byMarking(arrays, lowest, highest);
  }

  /** Returns the indices in use, ascending. */
  public int[] kept() {
    return kept;
  }

  /** Returns the place in {@link #kept()} of an index that is in use. */
  public int numberOf(int index) {
    if (marks.length == 0) {
      return Arrays.binarySearch(kept, index);
    }
    int offset = index - kept[0];
    int word = offset >>> WORD_SHIFT;
    long lowerBits = (1L << offset) - 1;
    return marksBefore[word] + Long.bitCount(marks[word] & lowerBits);
  }

  /** Replaces each index with its place in {@link #kept()}. */
  public void renumber(int[] indices) {
    if (kept.length == 0) {
      return;
    }
    int lowest = kept[0];
    if (kept[kept.length - 1] - lowest == kept.length - 1) {
      // Most objects use all of one stretch of the table.
      for (int at = 0; lowest > 0 && at < indices.length; at++) {
        indices[at] = Math.max(indices[at] - lowest, -1);
      }
      return;
    }
    for (int at = 0; at < indices.length; at++) {
      if (indices[at] >= 0) {
        indices[at] = numberOf(indices[at]);
      }
    }
  }

  private static UsedIndices byMarking(int[][] arrays, int lowest, int highest) {
    long[] marks = new long[((highest - lowest) >>> WORD_SHIFT) + 1];
    for (int[] indices : arrays) {
      for (int index : indices) {
        if (index >= 0) {
          marks[(index - lowest) >>> WORD_SHIFT] |= 1L << (index - lowest);
        }
      }
    }
    int[] marksBefore = new int[marks.length];
    int count = 0;
    for (int word = 0; word < marks.length; word++) {
      marksBefore[word] = count;
      count += Long.bitCount(marks[word]);
    }
    int[] kept = new int[count];
    for (int word = 0, at = 0; word < marks.length; word++) {
      for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
        kept[at++] = lowest + word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return new UsedIndices(kept, marks, marksBefore);
  }

  private static UsedIndices bySorting(int[][] arrays, int count) {
    int[] all = new int[count];
    int end = 0;
    for (int[] indices : arrays) {
      System.arraycopy(indices, 0, all, end, indices.length);
      end += indices.length;
    }
    Arrays.sort(all);
    int distinct = 0;
    for (int index : all) {
      if (index >= 0 && (distinct == 0 || index != all[distinct - 1])) {
        all[distinct++] = index;
      }
    }
    return new UsedIndices(Arrays.copyOf(all, distinct), new long[0], new int[0]);
  }
}

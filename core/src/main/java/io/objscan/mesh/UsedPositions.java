package io.objscan.mesh;

/** Numbers the vertices of corners that differ only by position: each used position is a vertex. */
final class UsedPositions extends ParallelRange {
  private final int[] corners;
  private final int words;

  /** A bit for each position, and a set for each worker: small enough for a core's own cache. */
  private final long[][] usedByWorker;

  private UsedPositions(int[] corners, int positionCount, int threads) {
    this.corners = corners;
    words = (positionCount + Long.SIZE - 1) / Long.SIZE;
    usedByWorker = new long[threadsFor(corners.length, threads)][words];
  }

  /** Returns a bit for each position, which is set if a corner names it. */
  static long[] mark(int[] corners, int positionCount, int threads) {
    UsedPositions pass = new UsedPositions(corners, positionCount, threads);
    pass.over(corners.length, threads);
    return pass.union();
  }

  static Numbering number(int[] corners, int positionCount, int threads) {
    long[] used = mark(corners, positionCount, threads);
    int[] usedBeforeWord = new int[used.length];
    int count = 0;
    for (int word = 0; word < used.length; word++) {
      usedBeforeWord[word] = count;
      count += Long.bitCount(used[word]);
    }
    if (count == positionCount) {
      return new Numbering(count, corners, CornerIndices.NONE, false, true, true);
    }
    int[] vertices = renumber(corners, used, usedBeforeWord, threads);
    return new Numbering(count, vertices, list(used, count), false, false, false);
  }

  @Override
  void range(int worker, int from, int to) {
    long[] used = usedByWorker[worker];
    for (int corner = from; corner < to; corner++) {
      int position = corners[corner];
      used[position >>> 6] |= 1L << position;
    }
  }

  private long[] union() {
    long[] all = usedByWorker[0];
    for (int worker = 1; worker < usedByWorker.length; worker++) {
      for (int word = 0; word < words; word++) {
        all[word] |= usedByWorker[worker][word];
      }
    }
    return all;
  }

  private static int[] renumber(int[] corners, long[] used, int[] usedBeforeWord, int threads) {
    int[] vertices = new int[corners.length];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int corner = from; corner < to; corner++) {
          int position = corners[corner];
          long lowerBits = (1L << position) - 1;
          int word = position >>> 6;
          vertices[corner] = usedBeforeWord[word] + Long.bitCount(used[word] & lowerBits);
        }
      }
    }.over(corners.length, threads);
    return vertices;
  }

  private static int[] list(long[] used, int count) {
    int[] positions = new int[count];
    int vertex = 0;
    for (int word = 0; word < used.length; word++) {
      for (long bits = used[word]; bits != 0; bits &= bits - 1) {
        positions[vertex++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return positions;
  }
}

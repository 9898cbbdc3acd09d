package io.objscan.internal.geometry.dedupe;

import io.objscan.internal.geometry.Bits;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.parallel.Workers;
import org.jspecify.annotations.Nullable;

/** Numbers the vertices of corners that differ only by position: each used position is a vertex. */
public final class UsedPositions extends ParallelRange {
  private final int[] corners;
  private final int @Nullable [] texCoords;
  private final int @Nullable [] normals;
  private final int positionCount;
  private final Workers workers;

  /** A bit for each position, and a set for each worker: small enough for a core's own cache. */
  private final long[][] usedByWorker;

  private volatile boolean differs;

  /** Marks the positions that corners name. */
  public UsedPositions(int[] corners, int positionCount, Workers workers) {
    this(corners, null, null, positionCount, workers);
  }

  /** Marks the positions, unless the other indices that are given differ from them. */
  UsedPositions(
      int[] corners,
      int @Nullable [] texCoords,
      int @Nullable [] normals,
      int positionCount,
      Workers workers) {
    this.corners = corners;
    this.texCoords = texCoords;
    this.normals = normals;
    this.positionCount = positionCount;
    this.workers = workers.forNanos(corners.length);
    usedByWorker = new long[this.workers.threads()][];
    usedByWorker[0] = Bits.none(positionCount);
    over(corners.length, this.workers);
    for (int worker = 1; worker < usedByWorker.length; worker++) {
      long[] used = usedByWorker[worker];
      for (int word = 0; used != null && word < used.length; word++) {
        usedByWorker[0][word] |= used[word];
      }
    }
  }

  /** Returns whether each corner's other indices equal its position index. */
  boolean settleOtherIndices() {
    return !differs;
  }

  /** Returns a bit for each position, which is set if a corner names it. */
  public long[] bits() {
    return usedByWorker[0];
  }

  /** Returns the numbering in which the used positions are the vertices. */
  public Numbering number() {
    long[] used = bits();
    int[] usedBeforeWord = new int[used.length];
    int count = 0;
    for (int word = 0; word < used.length; word++) {
      usedBeforeWord[word] = count;
      count += Long.bitCount(used[word]);
    }
    if (count == positionCount) {
      return new Numbering(count, corners, null, false, true);
    }
    return new Numbering(count, renumber(usedBeforeWord), list(used, count), false, false);
  }

  @Override
  protected void range(int worker, int from, int to) {
    if (differs) {
      return;
    } else if (differ(texCoords, from, to) || differ(normals, from, to)) {
      differs = true;
      return;
    } else if (usedByWorker[worker] == null) {
      usedByWorker[worker] = Bits.none(positionCount);
    }
    mark(usedByWorker[worker], from, to);
  }

  private void mark(long[] used, int from, int to) {
    for (int corner = from; corner < to; corner++) {
      Bits.set(used, corners[corner]);
    }
  }

  private boolean differ(int @Nullable [] others, int from, int to) {
    if (others == null) {
      return false;
    }
    int difference = 0;
    for (int corner = from; corner < to; corner++) {
      difference |= corners[corner] ^ others[corner];
    }
    return difference != 0;
  }

  private int[] renumber(int[] usedBeforeWord) {
    long[] used = bits();
    int[] vertices = new int[corners.length];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int corner = from; corner < to; corner++) {
          int position = corners[corner];
          long lowerBits = (1L << position) - 1;
          int word = Bits.word(position);
          vertices[corner] = usedBeforeWord[word] + Long.bitCount(used[word] & lowerBits);
        }
      }
    }.over(corners.length, workers);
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

package io.objscan.internal.geometry.order;

import io.objscan.internal.geometry.compact.UsedIndices;
import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Orders triangles for a GPU's vertex cache. A large run is first cut into compact pieces, which
 * fit a core's cache and can be ordered side by side. The cuts do not depend on the workers.
 */
public final class CacheOrder {
  /** With pieces of up to so many triangles, their borders add about 1% to the misses. */
  private static final int PIECE = 1 << 16;

  /** A run of more triangles is cut at least in two, so that a second core has a share. */
  private static final int LARGEST_UNCUT = PIECE / 4;

  /** The vertices of so few triangles are all cached at once, in any order. */
  private static final int TOO_FEW = Tipsify.CACHE_SIZE / 3;

  private static final int NANOS_A_TRIANGLE = 40;

  private record Piece(int first, int end) {}

  private final int[] indices;
  private final int[] order;
  private final List<Piece> pieces = new ArrayList<>();

  private CacheOrder(int[] indices) {
    this.indices = indices;
    order = new int[indices.length / 3];
    Arrays.setAll(order, triangle -> triangle);
  }

  /**
   * Returns the old number of each new triangle. Each triangle stays within its run.
   *
   * @param runStarts the first triangle of each run, followed by the number of triangles
   */
  public static int[] of(int[] indices, int[] runStarts, float[] positions, Workers allowed) {
    CacheOrder job = new CacheOrder(indices);
    Workers workers = allowed.forNanos((long) NANOS_A_TRIANGLE * job.order.length);
    for (int run = 0; run + 1 < runStarts.length; run++) {
      int first = runStarts[run];
      int end = runStarts[run + 1];
      if (end - first > LARGEST_UNCUT) {
        job.addRegions(first, end, positions, workers);
      } else {
        job.addPiece(first, end);
      }
    }
    workers.forEach(job.pieces.size(), (worker, piece) -> job.reorder(job.pieces.get(piece)));
    return job.order;
  }

  private void addPiece(int first, int end) {
    if (end - first > TOO_FEW) {
      pieces.add(new Piece(first, end));
    }
  }

  /** Sorts a run's triangles by region, and makes a piece of each region. */
  private void addRegions(int first, int end, float[] positions, Workers workers) {
    int size = end - first;
    int blocks = (size - 1) / PIECE + 1;
    int regionCount = Math.max(2, 2 * Integer.highestOneBit(blocks - 1));
    Regions regions = new Regions(indices, positions, first, end, regionCount);
    char[] regionOf = new char[size];
    workers.forEach(
        blocks,
        (worker, block) -> {
          for (int i = block * PIECE, to = Math.min(size, i + PIECE); i < to; i++) {
            regionOf[i] = (char) regions.regionOf(first + i);
          }
        });
    int[] next = new int[regionCount];
    for (char region : regionOf) {
      next[region]++;
    }
    for (int region = 0, start = first; region < regionCount; region++) {
      int stop = start + next[region];
      addPiece(start, stop);
      next[region] = start;
      start = stop;
    }
    for (int i = 0; i < size; i++) {
      order[next[regionOf[i]]++] = first + i;
    }
  }

  private void reorder(Piece piece) {
    int[] triangles = Arrays.copyOfRange(order, piece.first, piece.end);
    int[] local = new int[3 * triangles.length];
    for (int i = 0; i < triangles.length; i++) {
      local[3 * i] = indices[3 * triangles[i]];
      local[3 * i + 1] = indices[3 * triangles[i] + 1];
      local[3 * i + 2] = indices[3 * triangles[i] + 2];
    }
    UsedIndices vertices = UsedIndices.of(local);
    vertices.renumber(local);
    int[] better = Tipsify.order(local, vertices.kept().length);
    for (int i = 0; i < better.length; i++) {
      order[piece.first + i] = triangles[better[i]];
    }
  }
}

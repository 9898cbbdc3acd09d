package io.objscan.internal.geometry.topology;

import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Counts the faces along each edge. The sides of all faces are filed under their lower position, so
 * those of one edge meet in a short list. A tally numbers an edge by its two positions.
 */
public final class EdgeCensus {
  private static final int BLOCK = 1 << 13;

  /** Edges with one face. */
  public final Tally open = new Tally();

  /** Edges with more than two faces. */
  public final Tally nonManifold = new Tally();

  /** Edges along which two faces run the same way. */
  public final Tally inconsistent = new Tally();

  private final int[] corners;
  private final int faceCount;
  private final IntUnaryOperator startOf;
  private final int positionCount;
  private final int[] starts;

  /** Each side's higher position, above a bit that is set if the side starts there. */
  private final int[] sides;

  /** Prepares for faces, given the first corner of each and the end of the last. */
  public EdgeCensus(int[] corners, int faceCount, IntUnaryOperator startOf, int positionCount) {
    this.corners = corners;
    this.faceCount = faceCount;
    this.startOf = startOf;
    this.positionCount = positionCount;
    starts = new int[positionCount + 1];
    sides = new int[corners.length];
  }

  /** Files the sides, which is the first step. */
  public void fileSides() {
    for (int face = 0, corner = 0; face < faceCount; face++) {
      int end = startOf.applyAsInt(face + 1);
      for (int from = corners[end - 1]; corner < end; from = corners[corner++]) {
        starts[Math.min(from, corners[corner])]++;
      }
    }
    Workers.checkInterrupt();
    for (int position = 1; position <= positionCount; position++) {
      starts[position] += starts[position - 1];
    }
    for (int face = 0, corner = 0; face < faceCount; face++) {
      int end = startOf.applyAsInt(face + 1);
      for (int from = corners[end - 1]; corner < end; from = corners[corner++]) {
        int to = corners[corner];
        int falls = (to - from) >>> (Integer.SIZE - 1);
        sides[--starts[Math.min(from, to)]] = Math.max(from, to) << 1 | falls;
      }
    }
  }

  /** Returns the lower position of a tally's edge. */
  public static int lowEnd(long edge) {
    return (int) (edge >>> Integer.SIZE);
  }

  /** Returns the higher position of a tally's edge. */
  public static int highEnd(long edge) {
    return (int) edge;
  }

  /** Fills the tallies, which is the second step. */
  public void count(Workers workers) {
    workers.forEach(
        positionCount / BLOCK + 1,
        (worker, block) -> count(block * BLOCK, Math.min(positionCount, (block + 1) * BLOCK)));
  }

  private void count(int from, int to) {
    Tally openHere = new Tally();
    Tally nonManifoldHere = new Tally();
    Tally inconsistentHere = new Tally();
    for (int low = from; low < to; low++) {
      int end = starts[low + 1];
      Arrays.sort(sides, starts[low], end);
      for (int at = starts[low], next; at < end; at = next) {
        int high = sides[at] >>> 1;
        next = at + 1;
        while (next < end && sides[next] >>> 1 == high) {
          next++;
        }
        long edge = (long) low << Integer.SIZE | high;
        if (high == low) {
          continue; // A repeated corner makes no edge.
        } else if (next - at == 1) {
          openHere.add(edge);
        } else if (next - at > 2) {
          nonManifoldHere.add(edge);
        } else if (sides[at] == sides[at + 1]) {
          inconsistentHere.add(edge);
        }
      }
    }
    open.addAll(openHere);
    nonManifold.addAll(nonManifoldHere);
    inconsistent.addAll(inconsistentHere);
  }
}

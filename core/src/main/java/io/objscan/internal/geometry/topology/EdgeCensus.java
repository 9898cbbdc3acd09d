package io.objscan.internal.geometry.topology;

import io.objscan.internal.parallel.Workers;
import java.util.function.IntUnaryOperator;

/**
 * Counts the faces along each edge. The sides of all faces are filed under their lower position, so
 * those of one edge meet in a short list. A tally numbers an edge by its two positions.
 */
public final class EdgeCensus {
  private static final int BLOCK = 1 << 13;

  // What is known of an edge. A side rises if it runs from the lower position to the higher.
  private static final byte UNSEEN = 0;
  private static final byte ONE_RISES = 1;
  private static final byte ONE_FALLS = 2;
  private static final byte OPPOSED = 3;
  private static final byte ALIKE = 4;
  private static final byte MANY = 5;

  /** For each state, the next after a side that rises, and the next after one that falls. */
  private static final byte[] NEXT_STATE = {
    ONE_RISES, ONE_FALLS, ALIKE, OPPOSED, OPPOSED, ALIKE, MANY, MANY, MANY, MANY, MANY, MANY
  };

  /** A bit for each state that is a fault. One test of it is easier to predict than several. */
  private static final int FAULTS = ~(1 << UNSEEN | 1 << OPPOSED);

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

  /** Each side's higher position, above a bit that is set if the side falls. */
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
    byte[][] states = new byte[workers.threads()][0];
    workers.forEach(
        positionCount / BLOCK + 1,
        (worker, block) -> {
          if (states[worker].length == 0) {
            states[worker] = new byte[positionCount];
          }
          count(block * BLOCK, Math.min(positionCount, (block + 1) * BLOCK), states[worker]);
        });
  }

  /** Counts the edges of some lower positions, with a state for each higher one. */
  private void count(int from, int to, byte[] states) {
    Tally openHere = new Tally();
    Tally nonManifoldHere = new Tally();
    Tally inconsistentHere = new Tally();
    for (int low = from; low < to; low++) {
      for (int at = starts[low]; at < starts[low + 1]; at++) {
        int high = sides[at] >>> 1;
        states[high] = NEXT_STATE[2 * states[high] + (sides[at] & 1)];
      }
      states[low] = UNSEEN; // A repeated corner makes no edge.
      for (int at = starts[low]; at < starts[low + 1]; at++) {
        int high = sides[at] >>> 1;
        int state = states[high];
        states[high] = UNSEEN;
        if ((FAULTS >> state & 1) != 0) {
          Tally kind =
              state == MANY ? nonManifoldHere : state == ALIKE ? inconsistentHere : openHere;
          kind.add((long) low << Integer.SIZE | high);
        }
      }
    }
    open.addAll(openHere);
    nonManifold.addAll(nonManifoldHere);
    inconsistent.addAll(inconsistentHere);
  }
}

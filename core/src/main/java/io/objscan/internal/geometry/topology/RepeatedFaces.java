package io.objscan.internal.geometry.topology;

import io.objscan.internal.geometry.weld.Repeats;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Finds the faces that have the same positions as an earlier one, in any order. */
public final class RepeatedFaces extends Repeats {
  private final int[] corners;
  private final IntUnaryOperator startOf;

  private RepeatedFaces(int[] corners, IntUnaryOperator startOf) {
    this.corners = corners;
    this.startOf = startOf;
  }

  /** Counts the repeats, given the first corner of each face and the end of the last. */
  public static void count(int[] corners, int faceCount, IntUnaryOperator startOf, Tally repeats) {
    int[] first = new RepeatedFaces(corners, startOf).firstOfEach(faceCount, Workers.CALLER);
    for (int face = 0; face < faceCount; face++) {
      if (first[face] != face) {
        repeats.add(face);
      }
    }
  }

  @Override
  protected long hash(int face) {
    long sum = 0;
    for (int at = startOf.applyAsInt(face), end = startOf.applyAsInt(face + 1); at < end; at++) {
      sum += mix(SEED, corners[at]);
    }
    return sum;
  }

  @Override
  protected boolean areEqual(int a, int b) {
    return Arrays.equals(sortedPositions(a), sortedPositions(b));
  }

  private int[] sortedPositions(int face) {
    int[] sorted =
        Arrays.copyOfRange(corners, startOf.applyAsInt(face), startOf.applyAsInt(face + 1));
    Arrays.sort(sorted);
    return sorted;
  }
}

package io.objscan.internal.geometry.order;

import java.util.Arrays;
import java.util.Comparator;

/**
 * Cuts space into regions that hold about equally many of some triangles: a k-d tree over a sample
 * of them. A triangle lies where its first vertex does.
 */
final class Regions {
  private static final int SAMPLES_A_REGION = 32;

  /** Multiples of this, modulo 1, spread evenly and fall in step with no grid's rows. */
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  private final int[] indices;
  private final float[] positions;
  private final int count;

  /** The cutting planes. Node 1 is the root, and node n has the children 2n and 2n + 1. */
  private final int[] axes;

  private final float[] cuts;

  /** Cuts the triangles from {@code first} up to {@code end} into a power of two of regions. */
  Regions(int[] indices, float[] positions, int first, int end, int count) {
    this.indices = indices;
    this.positions = positions;
    this.count = count;
    axes = new int[count];
    cuts = new float[count];
    Integer[] sample = new Integer[SAMPLES_A_REGION * count];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = indices[3 * (first + (int) (i * GOLDEN_RATIO % 1 * (end - first)))];
    }
    cut(1, sample, 0, sample.length);
  }

  int regionOf(int triangle) {
    int at = 3 * indices[3 * triangle];
    int node = 1;
    while (node < count) {
      node = 2 * node + (positions[at + axes[node]] < cuts[node] ? 0 : 1);
    }
    return node - count;
  }

  private void cut(int node, Integer[] sample, int from, int to) {
    if (node >= count) {
      return;
    }
    int axis = widestAxis(sample, from, to);
    Arrays.sort(sample, from, to, Comparator.comparingDouble(v -> positions[3 * v + axis]));
    int middle = (from + to) >>> 1;
    axes[node] = axis;
    cuts[node] = positions[3 * sample[middle] + axis];
    cut(2 * node, sample, from, middle);
    cut(2 * node + 1, sample, middle, to);
  }

  private int widestAxis(Integer[] sample, int from, int to) {
    double[] spread = new double[3];
    for (int i = from + 1; i < to; i++) {
      for (int axis = 0; axis < 3; axis++) {
        spread[axis] +=
            Math.abs(positions[3 * sample[i] + axis] - positions[3 * sample[from] + axis]);
      }
    }
    int wider = spread[1] > spread[0] ? 1 : 0;
    return spread[2] > spread[wider] ? 2 : wider;
  }
}

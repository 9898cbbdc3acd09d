package io.objscan.internal.geometry.triangulate;

import io.objscan.internal.geometry.Vectors;

/** A face laid flat and anticlockwise, as a ring of corners from which some have been removed. */
final class FlatPolygon {
  /** In radians. A wider corner is never taken for a spike, however coarse its floats are. */
  private static final double NEEDLE_ANGLE = 1e-4;

  private final double[] normal = new double[3];
  float[] xs = {};
  float[] ys = {};
  int[] previous = {};
  int[] next = {};
  boolean[] removed = {};
  int size;

  /**
   * Projects a face along the axis nearest to its normal, which rounds nothing. Returns false if it
   * has no normal, for want of area or of finite positions.
   */
  boolean project(float[] positions, int[] corners, int first, int end) {
    Vectors.polygonNormal(positions, corners, first, end, normal);
    if (!Vectors.hasDirection(Vectors.length(normal[0], normal[1], normal[2]))) {
      return false;
    }
    int axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
    axis = Math.abs(normal[axis]) > Math.abs(normal[2]) ? axis : 2;
    int xAxis = (axis + (normal[axis] > 0 ? 1 : 2)) % 3;
    int yAxis = 3 - axis - xAxis;
    size = end - first;
    if (xs.length < size) {
      xs = new float[size];
      ys = new float[size];
      previous = new int[size];
      next = new int[size];
      removed = new boolean[size];
    }
    for (int i = 0; i < size; i++) {
      xs[i] = positions[3 * corners[first + i] + xAxis];
      ys[i] = positions[3 * corners[first + i] + yAxis];
      previous[i] = i - 1;
      next[i] = i + 1;
      removed[i] = false;
    }
    previous[0] = size - 1;
    next[size - 1] = 0;
    return true;
  }

  /** Returns whether every triangle of the fan round the first corner faces forwards. */
  boolean isFan() {
    for (int i = 2; i < size; i++) {
      if (turn(0, i - 1, i) <= 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns a number that is above 0 if c lies left of the line from a to b, and 0 if on it. */
  double turn(int a, int b, int c) {
    return turn(a, b, xs[c], ys[c]);
  }

  double turn(int a, int b, double x, double y) {
    double ax = xs[a];
    double ay = ys[a];
    return (xs[b] - ax) * (y - ay) - (ys[b] - ay) * (x - ax);
  }

  /** Returns twice the area of a corner's triangle, which is above 0 if the corner is convex. */
  double turnAt(int corner) {
    return turn(previous[corner], corner, next[corner]);
  }

  /** Returns the dot product of the vectors from a corner to two others. */
  double dot(int from, int a, int b) {
    double x = xs[from];
    double y = ys[from];
    return (xs[a] - x) * (xs[b] - x) + (ys[a] - y) * (ys[b] - y);
  }

  boolean coincide(int a, int b) {
    return xs[a] == xs[b] && ys[a] == ys[b];
  }

  /** Returns whether a corner repeats a neighbour, or is the tip of a spike with no width. */
  boolean isRedundant(int corner) {
    return turnAt(corner) == 0 && dot(corner, previous[corner], next[corner]) >= 0;
  }

  /**
   * Returns whether a corner is the tip of a spike no wider than rounding to float can make one.
   */
  boolean isNeedle(int corner) {
    int before = previous[corner];
    int after = next[corner];
    double turn = Math.abs(turnAt(corner));
    float largest = Math.max(Math.abs(xs[corner]), Math.abs(ys[corner]));
    double longer = Math.sqrt(Math.max(dot(corner, before, before), dot(corner, after, after)));
    return turn <= NEEDLE_ANGLE * dot(corner, before, after)
        && turn <= 2 * Math.ulp(largest + (float) longer) * longer;
  }

  void remove(int corner) {
    next[previous[corner]] = next[corner];
    previous[next[corner]] = previous[corner];
    removed[corner] = true;
  }
}

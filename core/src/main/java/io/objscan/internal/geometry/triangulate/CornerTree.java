package io.objscan.internal.geometry.triangulate;

import java.util.Arrays;

/**
 * A k-d tree over the corners of an outline, which finds those that keep a triangle from being an
 * ear. Node n has the children 2n and 2n + 1, and each holds half of its parent's corners.
 */
final class CornerTree {
  private static final int LEAF_SIZE = 16;

  /** A node takes as long to look at as so many corners do. */
  private static final int WORK_A_NODE = 3;

  private final FlatPolygon outline;

  /** The corners in tree order in the low halves; the high halves serve for sorting. */
  private long[] order = {};

  private int[] leaves = {};
  private int[] liveCounts = {};

  /** Least x, least y, greatest x and greatest y of each node. */
  private float[] boxes = {};

  // The triangle in question.
  private int a;
  private int b;
  private int c;
  private float minX;
  private float minY;
  private float maxX;
  private float maxY;
  private boolean touchingBlocks;
  private long work;

  CornerTree(FlatPolygon outline) {
    this.outline = outline;
  }

  void build() {
    int size = outline.size;
    if (order.length < size) {
      order = new long[size];
      leaves = new int[size];
      // Halving ends at most one level below where size / LEAF_SIZE leaves would lie.
      liveCounts = new int[4 * (size / LEAF_SIZE + 1)];
      boxes = new float[4 * liveCounts.length];
    }
    for (int corner = 0; corner < size; corner++) {
      order[corner] = corner;
    }
    work = 0;
    build(1, 0, size);
  }

  private void build(int node, int from, int to) {
    float left = Float.POSITIVE_INFINITY;
    float bottom = left;
    float right = -left;
    float top = right;
    for (int i = from; i < to; i++) {
      int corner = (int) order[i];
      left = Math.min(left, outline.xs[corner]);
      bottom = Math.min(bottom, outline.ys[corner]);
      right = Math.max(right, outline.xs[corner]);
      top = Math.max(top, outline.ys[corner]);
      leaves[corner] = node;
    }
    boxes[4 * node] = left;
    boxes[4 * node + 1] = bottom;
    boxes[4 * node + 2] = right;
    boxes[4 * node + 3] = top;
    liveCounts[node] = to - from;
    if (to - from > LEAF_SIZE) {
      sort(right - left > top - bottom ? outline.xs : outline.ys, from, to);
      int middle = (from + to) >>> 1;
      build(2 * node, from, middle);
      build(2 * node + 1, middle, to);
    }
  }

  private void sort(float[] coordinates, int from, int to) {
    for (int i = from; i < to; i++) {
      int corner = (int) order[i];
      int bits = Float.floatToRawIntBits(coordinates[corner]);
      // Inverting the magnitude of a negative float makes the bits sort as the floats do.
      int sortable = bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
      order[i] = (long) sortable << 32 | corner;
    }
    Arrays.sort(order, from, to);
  }

  void remove(int corner) {
    for (int node = leaves[corner]; node > 0; node /= 2) {
      liveCounts[node]--;
    }
  }

  /** Returns the steps that all searches since the build have taken; a corner is one. */
  long work() {
    return work;
  }

  /**
   * Returns whether another corner lies in the triangle that a convex corner forms with its
   * neighbours, or on the side that cutting it off would add.
   *
   * @param touchingBlocks whether a corner that only touches the other two sides counts too
   */
  boolean isBlocked(int tip, boolean touchingBlocks) {
    this.touchingBlocks = touchingBlocks;
    a = outline.previous[tip];
    b = tip;
    c = outline.next[tip];
    float[] xs = outline.xs;
    float[] ys = outline.ys;
    minX = Math.min(xs[a], Math.min(xs[b], xs[c]));
    minY = Math.min(ys[a], Math.min(ys[b], ys[c]));
    maxX = Math.max(xs[a], Math.max(xs[b], xs[c]));
    maxY = Math.max(ys[a], Math.max(ys[b], ys[c]));
    return search(1, 0, outline.size);
  }

  private boolean search(int node, int from, int to) {
    work += WORK_A_NODE;
    if (liveCounts[node] == 0 || !mayOverlap(4 * node)) {
      return false;
    }
    if (to - from > LEAF_SIZE) {
      int middle = (from + to) >>> 1;
      return search(2 * node, from, middle) || search(2 * node + 1, middle, to);
    }
    for (int i = from; i < to; i++) {
      int corner = (int) order[i];
      work++;
      if (!outline.removed[corner] && blocks(corner)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayOverlap(int box) {
    return boxes[box] <= maxX
        && boxes[box + 1] <= maxY
        && boxes[box + 2] >= minX
        && boxes[box + 3] >= minY
        && reachesLeftOf(c, a, box)
        && reachesLeftOf(a, b, box)
        && reachesLeftOf(b, c, box);
  }

  /** Tries the one corner of a box that lies furthest to the left of a side. */
  private boolean reachesLeftOf(int from, int to, int box) {
    float x = boxes[outline.ys[to] > outline.ys[from] ? box : box + 2];
    float y = boxes[outline.xs[to] > outline.xs[from] ? box + 3 : box + 1];
    return outline.turn(from, to, x, y) >= 0;
  }

  private boolean blocks(int corner) {
    if (outline.turn(c, a, corner) < 0 || corner == b) {
      return false;
    }
    double leftOfFirst = outline.turn(a, b, corner);
    double leftOfSecond = outline.turn(b, c, corner);
    if (leftOfFirst < 0 || leftOfSecond < 0) {
      return false;
    } else if (outline.coincide(corner, a) || outline.coincide(corner, c)) {
      return false; // The outline passes twice through the ends of a keyhole's bridge.
    } else if (leftOfFirst > 0 && leftOfSecond > 0) {
      return true;
    }
    return touchingBlocks && (!outline.coincide(corner, b) || !leadsAway(corner));
  }

  /** Returns whether an edge at a corner on the triangle's tip stays clear of the triangle. */
  private boolean leadsAway(int corner) {
    return isBesideTip(outline.previous[corner]) || isBesideTip(outline.next[corner]);
  }

  private boolean isBesideTip(int corner) {
    return outline.turn(a, b, corner) < 0 || outline.turn(b, c, corner) < 0;
  }
}

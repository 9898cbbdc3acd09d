package io.objscan.internal.geometry.curves;

/** Arithmetic on a rational Bezier span, which is an array of points (wx, wy, wz, w). */
final class Bezier {
  /** The values of one point. */
  static final int WIDTH = 4;

  static final int WEIGHT = 3;

  private Bezier() {}

  static int degree(double[] span) {
    return span.length / WIDTH - 1;
  }

  static double coordinate(double[] span, int point, int axis) {
    return span[WIDTH * point + axis] / span[WIDTH * point + WEIGHT];
  }

  /**
   * Turns the coefficients of 1, t, t² and so on into control points, in place, and returns them.
   */
  static double[] fromPowers(double[] span) {
    int degree = degree(span);
    double binomial = 1;
    for (int power = 1; power <= degree; power++) {
      binomial = binomial * (degree - power + 1) / power;
      for (int at = WIDTH * power; at < WIDTH * (power + 1); at++) {
        span[at] /= binomial;
      }
    }
    // Point k is the sum of C(k, j) times value j, which Pascal's triangle builds.
    for (int row = 1; row <= degree; row++) {
      for (int at = span.length - 1; at >= WIDTH * row; at--) {
        span[at] += span[at - WIDTH];
      }
    }
    return span;
  }

  /**
   * Turns the B-spline points of one knot interval into the span from {@code a} to {@code b} within
   * it, in place, by inserting each as a knot until no other is left.
   *
   * @param first where the knots that bear on the interval start: a degree's worth on each side
   */
  static void fromKnots(double[] span, double[] knots, int first, double a, double b) {
    int degree = degree(span);
    for (int round = 1; round <= degree; round++) {
      for (int point = 0; point <= degree - round; point++) {
        double low = knots[first + point + round - 1];
        blend(span, point, point, (a - low) / (knots[first + point + degree] - low));
      }
    }
    for (int round = 1; round <= degree; round++) {
      for (int point = degree; point >= round; point--) {
        blend(span, point, point - 1, (b - a) / (knots[first + degree + point - round] - a));
      }
    }
  }

  /** Returns the part before {@code t}, and leaves the rest in the span (de Casteljau). */
  static double[] splitOff(double[] span, double t) {
    double[] before = new double[span.length];
    int degree = degree(span);
    for (int round = 0; round <= degree; round++) {
      System.arraycopy(span, 0, before, WIDTH * round, WIDTH);
      for (int point = 0; point < degree - round; point++) {
        blend(span, point, point, t);
      }
    }
    return before;
  }

  /** Writes the point at {@code t} to the first values of {@code point}, in linear time. */
  static void evaluate(double[] span, double t, double[] point) {
    int degree = degree(span);
    System.arraycopy(span, 0, point, 0, WIDTH);
    double factor = 1;
    for (int k = 1; k <= degree; k++) {
      factor *= t * (degree - k + 1) / k;
      for (int value = 0; value < WIDTH; value++) {
        point[value] = point[value] * (1 - t) + factor * span[WIDTH * k + value];
      }
    }
  }

  /**
   * Returns a bound on how far the span strays from the line between its ends, or infinity if its
   * weights differ in sign. Each of its points is an average of the control points, in which the
   * inner ones have a limited share.
   */
  static double deviation(double[] span) {
    int degree = degree(span);
    double sign = Math.signum(span[WEIGHT]);
    double endWeight = Math.min(sign * span[WEIGHT], sign * span[WIDTH * degree + WEIGHT]);
    double innerWeight = 0;
    double farthest = 0;
    for (int point = 1; point < degree; point++) {
      double weight = sign * span[WIDTH * point + WEIGHT];
      if (weight <= 0) {
        return Double.POSITIVE_INFINITY;
      }
      innerWeight = Math.max(innerWeight, weight);
      farthest = Math.max(farthest, squaredDistanceFromChord(span, point));
    }
    if (endWeight <= 0) {
      return Double.POSITIVE_INFINITY;
    }
    // The two outer basis functions sum to at least this, which they reach in the middle.
    double outer = Math.scalb(1.0, 1 - degree);
    double inner = innerWeight * (1 - outer);
    return Math.sqrt(farthest) * inner / (inner + endWeight * outer);
  }

  private static double squaredDistanceFromChord(double[] span, int point) {
    int last = degree(span);
    double chordSquared = 0;
    double along = 0;
    double offsetSquared = 0;
    for (int axis = 0; axis < 3; axis++) {
      double start = coordinate(span, 0, axis);
      double chord = coordinate(span, last, axis) - start;
      double offset = coordinate(span, point, axis) - start;
      chordSquared += chord * chord;
      along += chord * offset;
      offsetSquared += offset * offset;
    }
    double t = along <= 0 ? 0 : Math.min(1, along / chordSquared);
    return Math.max(0, offsetSquared - t * (2 * along - t * chordSquared));
  }

  /** Sets a point to the blend of point {@code from} and the one after it. */
  private static void blend(double[] span, int target, int from, double t) {
    for (int value = 0; value < WIDTH; value++) {
      int at = WIDTH * from + value;
      span[WIDTH * target + value] = (1 - t) * span[at] + t * span[at + WIDTH];
    }
  }
}

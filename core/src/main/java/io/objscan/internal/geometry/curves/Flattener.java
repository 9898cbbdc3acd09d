package io.objscan.internal.geometry.curves;

import static io.objscan.internal.geometry.curves.BadCurveException.require;

/** Cuts curves into pieces that are flat enough, within an allowance of work. */
final class Flattener {
  /** A piece that is still not flat after so many cuts lies at a pole. */
  private static final int MAX_DEPTH = 200;

  /** No tolerance is finer than this share of the distance from zero: doubles are not, either. */
  private static final double FINEST = 0x1p-46;

  /**
   * Floats round by 2^-24 of the distance from zero, which up to here is far below 0.01% of a size.
   */
  private static final int SIZES_AWAY_FOR_FLOATS = 64;

  /** What making or cutting a span costs besides its number of points, squared. */
  private static final int WORK_A_SPAN = 16;

  /** Measuring a span takes as long as cutting it so often: it is made twice, and sampled. */
  private static final int CUTS_A_MEASURE = 4;

  /** Spans that miss each other by this share of the tolerance do so only by rounding. */
  private static final double SMALL_GAP = 0.05;

  private final double share;
  private final DrawnLines lines;
  private long workLeft;
  private boolean exhausted;
  private double tolerance;

  /**
   * Prepares to add to some lines.
   *
   * @param share how far a line may stray from its curve, as a share of the curve's size
   * @param work the allowance, in units of about one blend of two points
   */
  Flattener(DrawnLines lines, double share, long work) {
    this.share = share;
    this.lines = lines;
    workLeft = work;
  }

  /** Adds a curve as one line, or one for each stretch if it jumps. A bad curve adds nothing. */
  void add(Curve curve) throws BadCurveException {
    int firstLine = lines.lineCount();
    try {
      measure(curve);
      for (int span = 0; span < curve.spanCount(); span++) {
        if (curve.isDrawn(span)) {
          double[] bezier = curve.bezier(span);
          if (lines.lineCount() == firstLine || jumpsTo(bezier)) {
            lines.startLine(curve.position(0));
            addPoint(bezier, 0);
          }
          flatten(bezier, 0);
        }
      }
    } catch (BadCurveException e) {
      lines.truncate(firstLine);
      throw e;
    }
  }

  /** Returns whether some curve was refused because the allowance ran out. */
  boolean isExhausted() {
    return exhausted;
  }

  /** Sets the tolerance from the box round points of the curve, which is never too large. */
  private void measure(Curve curve) throws BadCurveException {
    double far = Double.POSITIVE_INFINITY;
    double[] min = {far, far, far};
    double[] max = {-far, -far, -far};
    double[] point = new double[Bezier.WIDTH];
    for (int span = 0; span < curve.spanCount(); span++) {
      if (curve.isDrawn(span)) {
        spend(curve.degree(), CUTS_A_MEASURE);
        double[] bezier = curve.bezier(span);
        for (int sample = 0; sample <= curve.degree(); sample++) {
          Bezier.evaluate(bezier, (double) sample / curve.degree(), point);
          for (int axis = 0; axis < 3; axis++) {
            min[axis] = Math.min(min[axis], finiteCoordinate(point, 0, axis));
            max[axis] = Math.max(max[axis], finiteCoordinate(point, 0, axis));
          }
        }
      }
    }
    double size = 0;
    double reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      size = Math.max(size, max[axis] - min[axis]);
      reach = Math.max(reach, Math.max(-min[axis], max[axis]));
    }
    tolerance = Math.max(share * size, FINEST * reach);
    if (reach > SIZES_AWAY_FOR_FLOATS * size) {
      lines.keepDoubles();
    }
  }

  /** Adds the points of a span after its first. */
  private void flatten(double[] span, int depth) throws BadCurveException {
    double deviation = Bezier.deviation(span);
    if (deviation <= tolerance) {
      addPoint(span, Bezier.degree(span));
      return;
    }
    require(depth < MAX_DEPTH, "its weights take it through infinity");
    spend(Bezier.degree(span), 1);
    // The deviation falls with the square of the pieces. Halving an odd number would waste some.
    double pieces = Math.max(2, Math.ceil(Math.sqrt(deviation / tolerance)));
    double t = Double.isFinite(pieces) ? Math.floor(pieces / 2) / pieces : 0.5;
    flatten(Bezier.splitOff(span, t), depth + 1);
    flatten(span, depth + 1);
  }

  private boolean jumpsTo(double[] span) {
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap = Bezier.coordinate(span, 0, axis) - lines.last(axis);
      squared += gap * gap;
    }
    return Math.sqrt(squared) > SMALL_GAP * tolerance;
  }

  private void addPoint(double[] span, int point) throws BadCurveException {
    requireAllowance(!lines.isFull());
    lines.addPoint(
        finiteCoordinate(span, point, 0),
        finiteCoordinate(span, point, 1),
        finiteCoordinate(span, point, 2));
  }

  private static double finiteCoordinate(double[] span, int point, int axis)
      throws BadCurveException {
    double value = Bezier.coordinate(span, point, axis);
    require(Float.isFinite((float) value), "its points or weights give no finite position");
    return value;
  }

  private void spend(int degree, int times) throws BadCurveException {
    workLeft -= (long) times * ((degree + 1) * (degree + 1) + WORK_A_SPAN);
    requireAllowance(workLeft >= 0);
  }

  private void requireAllowance(boolean left) throws BadCurveException {
    exhausted |= !left;
    require(left, "the curves take too much work for a file of this size");
  }
}

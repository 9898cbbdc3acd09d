package io.objscan.internal.geometry.curves;

import static io.objscan.internal.geometry.curves.BadCurveException.require;

import io.objscan.model.ObjModel;
import java.util.Arrays;

/** One {@code curv} with its {@code parm u}, checked, as a row of Bezier spans. */
final class Curve {
  /** A {@code curv} starts with the two ends of its range. */
  private static final int RANGE_VALUES = 2;

  private final ObjModel model;
  private final Basis basis;
  private final double[] values;
  private final double[] parameters;
  private final int degree;
  private final int spanCount;
  private final double start;
  private final double end;

  Curve(ObjModel model, Basis basis, double[] values, double[] parameters)
      throws BadCurveException {
    this.model = model;
    this.basis = basis;
    this.values = values;
    this.parameters = parameters;
    basis.check();
    degree = basis.degree();
    int pointCount = Math.max(0, values.length - RANGE_VALUES);
    checkPoints(pointCount);
    spanCount = (pointCount - degree - 1) / basis.step() + 1;
    checkParameters(basis.isBspline() ? pointCount + degree + 1 : spanCount + 1);
    // Blender writes the range 0 to 1 also where the knots define less.
    start = Math.max(Math.min(values[0], values[1]), startOf(0));
    end = Math.min(Math.max(values[0], values[1]), startOf(spanCount));
    require(start < end, "no part of its range lies within its parm values");
  }

  int degree() {
    return degree;
  }

  int spanCount() {
    return spanCount;
  }

  /** Returns the position that a control point is, counted from 0. */
  int position(int controlPoint) {
    return (int) values[RANGE_VALUES + controlPoint] - 1;
  }

  /** Returns whether a span has some length within the curve's range. */
  boolean isDrawn(int span) {
    return Math.max(start, startOf(span)) < Math.min(end, startOf(span + 1));
  }

  /** Returns the part of a drawn span that lies in the range. */
  double[] bezier(int span) {
    double[] points = basis.toBezier(controlPoints(span * basis.step()));
    if (!basis.isRational()) {
      // Taylor's functions, and a matrix's, need not sum to 1.
      for (int at = Bezier.WEIGHT; at < points.length; at += Bezier.WIDTH) {
        points[at] = 1;
      }
    }
    double from = Math.max(start, startOf(span));
    double to = Math.min(end, startOf(span + 1));
    if (basis.isBspline()) {
      Bezier.fromKnots(points, parameters, span + 1, from, to);
    } else if (from > startOf(span) || to < startOf(span + 1)) {
      double[] knots = new double[2 * degree];
      Arrays.fill(knots, 0, degree, startOf(span));
      Arrays.fill(knots, degree, knots.length, startOf(span + 1));
      Bezier.fromKnots(points, knots, 0, from, to);
    }
    return points;
  }

  private double startOf(int span) {
    return parameters[basis.isBspline() ? span + degree : span];
  }

  private double[] controlPoints(int first) {
    double[] points = new double[Bezier.WIDTH * (degree + 1)];
    boolean weighted = basis.isRational() && model.weights().length > 0;
    for (int point = 0; point <= degree; point++) {
      int position = position(first + point);
      double weight = weighted ? model.weights()[position] : 1;
      for (int axis = 0; axis < 3; axis++) {
        int at = 3 * position + axis;
        points[Bezier.WIDTH * point + axis] =
            weight
                * (model.hasPrecisePositions()
                    ? model.positionsAsDoubles()[at]
                    : model.positions()[at]);
      }
      points[Bezier.WIDTH * point + Bezier.WEIGHT] = weight;
    }
    return points;
  }

  private void checkPoints(int count) throws BadCurveException {
    if (count <= degree || (count - degree - 1) % basis.step() != 0) {
      throw new BadCurveException(
          count + " control points do not make whole segments of degree " + degree);
    }
    for (int point = 0; point < count; point++) {
      if (!Basis.isCount(values[RANGE_VALUES + point], model.positionCount())) {
        throw new BadCurveException(
            "its control point "
                + (point + 1)
                + " names none of the "
                + model.positionCount()
                + " positions");
      }
    }
  }

  private void checkParameters(int needed) throws BadCurveException {
    if (parameters.length != needed) {
      throw new BadCurveException(
          "it needs " + needed + " values in parm u, and has " + parameters.length);
    }
    for (int at = 0; at < needed; at++) {
      require(Double.isFinite(parameters[at]), "a value in its parm u is not a finite number");
      require(at == 0 || parameters[at] >= parameters[at - 1], "the values in its parm u fall");
    }
  }
}

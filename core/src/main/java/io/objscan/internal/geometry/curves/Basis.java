package io.objscan.internal.geometry.curves;

import static io.objscan.internal.geometry.curves.BadCurveException.require;

import io.objscan.internal.freeform.FreeFormStatement;

/** The settings in force for curves: {@code cstype}, {@code deg}, {@code step} and {@code bmat}. */
final class Basis {
  /** Work on a span grows with the square of its degree. Modellers stop below this. */
  private static final int MAX_DEGREE = 32;

  /** Catmull-Rom's functions as {@code bmat} would give them: a row each, by rising power. */
  private static final double[] CARDINAL = {
    0, -0.5, 1, -0.5, 1, 0, -2.5, 1.5, 0, 0.5, 2, -1.5, 0, 0, -0.5, 0.5
  };

  private static final int CARDINAL_DEGREE = 3;

  private String type = "";
  private boolean rational;
  private double degree = Double.NaN;
  private double step = Double.NaN;
  private double[] matrix = {};

  /** Takes in a statement, if it is one of the settings. */
  void read(FreeFormStatement statement) {
    switch (statement.keyword()) {
      case "cstype" -> {
        rational = statement.word(1).equals("rat");
        type = statement.word(rational ? 2 : 1);
      }
      case "deg" -> degree = firstNumber(statement);
      case "step" -> step = firstNumber(statement);
      case "bmat" -> matrix = statement.word(1).equals("u") ? statement.numbers(2) : matrix;
      default -> {}
    }
  }

  /** Checks that the settings describe a curve, which the other methods take for granted. */
  void check() throws BadCurveException {
    switch (type) {
      case "bspline", "bezier", "taylor", "cardinal", "bmatrix" -> {}
      case "" -> throw new BadCurveException("no cstype comes before it");
      default ->
          throw new BadCurveException(
              "its cstype is not bspline, bezier, cardinal, taylor or bmatrix");
    }
    require(
        type.equals("cardinal") || isCount(degree, MAX_DEGREE),
        "its deg is not a whole number from 1 to " + MAX_DEGREE);
    if (type.equals("bmatrix")) {
      require(isCount(step, Integer.MAX_VALUE), "its step is not a whole number above 0");
      int values = (degree() + 1) * (degree() + 1);
      require(matrix.length == values, "its bmat u does not have " + values + " values");
    }
  }

  boolean isRational() {
    return rational;
  }

  boolean isBspline() {
    return type.equals("bspline");
  }

  int degree() {
    return type.equals("cardinal") ? CARDINAL_DEGREE : (int) degree;
  }

  /** Returns how many control points each span starts after the one before. */
  int step() {
    return switch (type) {
      case "bezier" -> degree();
      case "taylor" -> degree() + 1;
      case "bmatrix" -> (int) step;
      default -> 1;
    };
  }

  /** Returns a span's control points as a Bezier span's; those of a B-spline stay as they are. */
  double[] toBezier(double[] points) {
    return switch (type) {
      case "taylor" -> Bezier.fromPowers(points);
      case "cardinal" -> Bezier.fromPowers(powers(CARDINAL, points));
      case "bmatrix" -> Bezier.fromPowers(powers(matrix, points));
      default -> points;
    };
  }

  /** Returns whether a value is a whole number from 1 to {@code most}. */
  static boolean isCount(double value, int most) {
    return value >= 1 && value <= most && value == Math.rint(value);
  }

  private static double[] powers(double[] functions, double[] points) {
    int order = Bezier.degree(points) + 1;
    double[] powers = new double[points.length];
    for (int point = 0; point < order; point++) {
      for (int at = 0; at < powers.length; at++) {
        powers[at] +=
            functions[order * point + at / Bezier.WIDTH]
                * points[Bezier.WIDTH * point + at % Bezier.WIDTH];
      }
    }
    return powers;
  }

  private static double firstNumber(FreeFormStatement statement) {
    double[] numbers = statement.numbers(1);
    return numbers.length == 0 ? Double.NaN : numbers[0];
  }
}

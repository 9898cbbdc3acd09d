package io.objscan.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An affine transform that can be undone: any mix of moving, turning, scaling, shearing and
 * mirroring. Immutable. Each factory throws {@link IllegalArgumentException} for values that are
 * not finite, or that would flatten a model.
 */
public final class Transform {
  private static final int COLUMNS = 4;
  private static final int VALUES = 3 * COLUMNS;
  private static final int SHIFT = 3;

  /** A determinant below this share of its terms is only what rounding has left of 0. */
  private static final double SINGULAR = 1e-13;

  /** Changes nothing. */
  public static final Transform IDENTITY = scaling(1);

  /** Stands a Z-up model upright in Y-up axes: (x, y, z) becomes (x, z, -y). */
  public static final Transform FROM_Z_UP = of(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0);

  private final double[] rows;

  /** The inverse transpose of the first three columns, times some positive number. */
  private final double[] normalRows = new double[VALUES];

  private final boolean mirror;

  private Transform(double[] rows) {
    this.rows = rows;
    double largest = 0;
    for (int at = 0; at < VALUES; at++) {
      Checks.require(Double.isFinite(rows[at]), "a transform needs finite values: " + rows[at]);
      largest = Math.max(largest, at % COLUMNS == SHIFT ? 0 : Math.abs(rows[at]));
      rows[at] += 0; // Turns -0 into 0.
    }
    double determinant = 0;
    double terms = 0;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        double plus = get(row + 1, column + 1) / largest * (get(row + 2, column + 2) / largest);
        double minus = get(row + 1, column + 2) / largest * (get(row + 2, column + 1) / largest);
        normalRows[COLUMNS * row + column] = plus - minus;
        if (row == 0) {
          determinant += get(row, column) / largest * (plus - minus);
          terms += Math.abs(get(row, column) / largest) * (Math.abs(plus) + Math.abs(minus));
        }
      }
    }
    Checks.require(
        Math.abs(determinant) > SINGULAR * terms,
        "the matrix is singular: it would flatten the model");
    mirror = determinant < 0;
    for (int at = 0; mirror && at < VALUES; at++) {
      normalRows[at] = -normalRows[at];
    }
  }

  /**
   * Returns the transform with this matrix, which multiplies the column (x, y, z, 1).
   *
   * @param rows 12 values row by row, each row ending with its translation; or 16, ending 0 0 0 1
   */
  public static Transform of(double... rows) {
    Checks.require(
        rows.length == VALUES || rows.length == VALUES + COLUMNS,
        "a matrix has 12 or 16 values, not " + rows.length);
    Checks.require(
        rows.length == VALUES
            || (rows[VALUES] == 0
                && rows[VALUES + 1] == 0
                && rows[VALUES + 2] == 0
                && rows[VALUES + SHIFT] == 1),
        "the last row of an affine matrix is 0 0 0 1; give the values row by row");
    return new Transform(Arrays.copyOf(rows, VALUES));
  }

  /** Returns the transform that moves by this much. */
  public static Transform translation(double x, double y, double z) {
    return of(1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z);
  }

  /** Returns the transform that scales about zero. */
  public static Transform scaling(double factor) {
    return scaling(factor, factor, factor);
  }

  /** Returns the transform that scales each axis about zero. A negative factor mirrors. */
  public static Transform scaling(double x, double y, double z) {
    Checks.require(x != 0 && y != 0 && z != 0, "a scale of 0 would flatten the model");
    return of(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0);
  }

  /**
   * Returns the transform that turns about an axis through zero, anticlockwise as seen from the
   * axis's tip. Quarter turns about x, y or z are exact.
   */
  public static Transform rotation(double degrees, double axisX, double axisY, double axisZ) {
    double length = Math.hypot(Math.hypot(axisX, axisY), axisZ);
    Checks.require(length != 0, "the axis of a rotation needs a length");
    double x = axisX / length;
    double y = axisY / length;
    double z = axisZ / length;
    double sin = StrictMath.sin(Math.toRadians(degrees % 360));
    double cos = StrictMath.cos(Math.toRadians(degrees % 360));
    if (degrees % 90 == 0) {
      sin = Math.rint(sin);
      cos = Math.rint(cos);
    }
    double[] axis = {x, y, z};
    double[] rows = {
      cos, -z * sin, y * sin, 0, z * sin, cos, -x * sin, 0, -y * sin, x * sin, cos, 0
    };
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        rows[COLUMNS * row + column] += (1 - cos) * axis[row] * axis[column];
      }
    }
    return new Transform(rows);
  }

  /** Returns the transform that applies this one, and then the next. */
  public Transform then(Transform next) {
    double[] product = new double[VALUES];
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        product[COLUMNS * row + column] =
            dot(next.rows, row, rows[column], rows[COLUMNS + column], rows[2 * COLUMNS + column]);
      }
      product[COLUMNS * row + SHIFT] += next.rows[COLUMNS * row + SHIFT];
    }
    return new Transform(product);
  }

  /** Returns where a point goes, as x, y and z. */
  public double[] apply(double x, double y, double z) {
    return new double[] {point(0, x, y, z), point(1, x, y, z), point(2, x, y, z)};
  }

  /** Returns whether the transform turns a right hand into a left one. */
  public boolean isMirror() {
    return mirror;
  }

  /** Returns a copy of the 12 values that {@link #of} takes. */
  public double[] toArray() {
    return rows.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transform transform && Arrays.equals(rows, transform.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(rows);
  }

  @Override
  public String toString() {
    return "Transform" + Arrays.toString(rows);
  }

  /** Returns one coordinate of where a point goes. */
  double point(int axis, double x, double y, double z) {
    return dot(rows, axis, x, y, z) + rows[COLUMNS * axis + SHIFT];
  }

  /** Returns one coordinate of the direction that a normal takes, which is not of unit length. */
  double normal(int axis, double x, double y, double z) {
    return dot(normalRows, axis, x, y, z) + 0;
  }

  boolean movesZero() {
    return point(0, 0, 0, 0) != 0 || point(1, 0, 0, 0) != 0 || point(2, 0, 0, 0) != 0;
  }

  /** Returns a value of the first three columns, which wrap round as the rows do. */
  private double get(int row, int column) {
    return rows[COLUMNS * (row % 3) + column % 3];
  }

  private static double dot(double[] matrix, int row, double x, double y, double z) {
    int at = COLUMNS * row;
    return matrix[at] * x + matrix[at + 1] * y + matrix[at + 2] * z;
  }
}

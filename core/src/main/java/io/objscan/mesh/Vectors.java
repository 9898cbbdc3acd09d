package io.objscan.mesh;

/** Arithmetic on vectors. It is done in double, where no product of four floats overflows. */
final class Vectors {
  private Vectors() {}

  static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns whether a vector of this length, or squared length, has a direction. */
  static boolean hasDirection(double length) {
    return length > 0 && length < Double.POSITIVE_INFINITY;
  }

  /** Stores a vector scaled to length 1 and returns true, unless it has no direction. */
  static boolean storeUnit(double x, double y, double z, float[] target, int at) {
    double length = length(x, y, z);
    if (!hasDirection(length)) {
      return false;
    }
    double scale = 1 / length;
    // Adding 0 turns -0 into 0, so that equal directions have equal bits.
    target[at] = (float) (x * scale) + 0f;
    target[at + 1] = (float) (y * scale) + 0f;
    target[at + 2] = (float) (z * scale) + 0f;
    return true;
  }

  /**
   * Stores a polygon's normal, whose length is twice its area. Measuring from the first corner
   * keeps the digits of a small polygon that lies far from zero.
   */
  static void polygonNormal(float[] positions, int[] corners, int from, int to, double[] normal) {
    int first = 3 * corners[from];
    double x0 = positions[first];
    double y0 = positions[first + 1];
    double z0 = positions[first + 2];
    int second = 3 * corners[from + 1];
    double ax = positions[second] - x0;
    double ay = positions[second + 1] - y0;
    double az = positions[second + 2] - z0;
    double x = 0;
    double y = 0;
    double z = 0;
    for (int corner = from + 2; corner < to; corner++) {
      int at = 3 * corners[corner];
      double bx = positions[at] - x0;
      double by = positions[at + 1] - y0;
      double bz = positions[at + 2] - z0;
      x += ay * bz - az * by;
      y += az * bx - ax * bz;
      z += ax * by - ay * bx;
      ax = bx;
      ay = by;
      az = bz;
    }
    normal[0] = x;
    normal[1] = y;
    normal[2] = z;
  }

  /** Returns the angle between two vectors in radians, or 0 if one has no direction. */
  static double angle(double ax, double ay, double az, double bx, double by, double bz) {
    double squares = (ax * ax + ay * ay + az * az) * (bx * bx + by * by + bz * bz);
    if (!hasDirection(squares)) {
      return 0;
    }
    double cosine = (ax * bx + ay * by + az * bz) / Math.sqrt(squares);
    // Math.acos is a native call on JDK 17. This is Abramowitz and Stegun's formula 4.4.46.
    double c = Math.abs(cosine);
    double high = 0.0308918810 + c * (-0.0170881256 + c * (0.0066700901 + c * -0.0012624911));
    double low = 1.5707963050 + c * (-0.2145988016 + c * (0.0889789874 + c * -0.0501743046));
    // Rounding can take c just past 1.
    double acute = Math.sqrt(Math.abs(1 - c)) * (low + c * c * (c * c) * high);
    return Math.PI / 2 - Math.copySign(Math.PI / 2 - acute, cosine);
  }
}

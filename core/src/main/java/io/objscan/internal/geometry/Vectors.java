package io.objscan.internal.geometry;

/** Arithmetic on vectors. It is done in double, where no product of four floats overflows. */
public final class Vectors {
  private Vectors() {}

  /** Returns the length of a vector. */
  public static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns whether a vector of this length, or squared length, has a direction. */
  public static boolean hasDirection(double length) {
    return length > 0 && length < Double.POSITIVE_INFINITY;
  }

  /** Returns whether the three floats from a place on are finite and not all zero. */
  public static boolean hasDirection(float[] vectors, int at) {
    double sum = (double) Math.abs(vectors[at]) + Math.abs(vectors[at + 1]);
    return hasDirection(sum + Math.abs(vectors[at + 2]));
  }

  /** Copies 2 to 4 floats, which are too few for a loop or for System.arraycopy to pay. */
  public static void copy(float[] source, int from, float[] target, int to, int width) {
    target[to] = source[from];
    target[to + 1] = source[from + 1];
    if (width > 2) {
      target[to + 2] = source[from + 2];
    }
    if (width > 3) {
      target[to + 3] = source[from + 3];
    }
  }

  /** Returns the one of three numbers that lies between the others. */
  public static double middle(double a, double b, double c) {
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  }

  /** Returns 0, 1, 2 and so on. */
  public static int[] ascending(int count) {
    int[] all = new int[count];
    for (int i = 0; i < count; i++) {
      all[i] = i;
    }
    return all;
  }

  /** Stores a vector scaled to length 1 and returns true, unless it has no direction. */
  public static boolean storeUnit(double x, double y, double z, float[] target, int at) {
    double length = length(x, y, z);
    if (!hasDirection(length)) {
      return false;
    }
    storeScaled(x, y, z, 1 / length, target, at);
    return true;
  }

  /** Stores a vector times a number. */
  public static void storeScaled(
      double x, double y, double z, double scale, float[] target, int at) {
    // Adding 0 turns -0 into 0, so that equal directions have equal bits.
    target[at] = (float) (x * scale) + 0f;
    target[at + 1] = (float) (y * scale) + 0f;
    target[at + 2] = (float) (z * scale) + 0f;
  }

  /**
   * Stores a polygon's normal, whose length is twice its area. Measuring from the first corner
   * keeps the digits of a small polygon that lies far from zero.
   */
  public static void polygonNormal(
      float[] positions, int[] corners, int from, int to, double[] normal) {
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
  public static double angle(double ax, double ay, double az, double bx, double by, double bz) {
    double cross = length(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx);
    double dot = ax * bx + ay * by + az * bz;
    return hasDirection(cross + Math.abs(dot)) ? angle(cross, dot) : 0;
  }

  /** Returns the angle between two vectors, from their cross product's length and dot product. */
  public static double angle(double cross, double dot) {
    // The tangent of 45 degrees less the acute angle, which is from -1 to 1.
    double t = (Math.abs(dot) - cross) / (Math.abs(dot) + cross);
    // Abramowitz and Stegun's formula 4.4.49: as good as a float, and with no branch or division.
    double s = t * t;
    double high = -0.0752896400 + s * (0.0429096138 + s * (-0.0161657367 + s * 0.0028662257));
    double low = -0.3333314528 + s * (0.1999355085 + s * (-0.1420889944 + s * 0.1065626393));
    double acute = Math.abs(Math.PI / 4 - (t + t * s * (low + s * s * (s * s) * high)));
    return Math.PI / 2 - Math.copySign(Math.PI / 2 - acute, dot);
  }
}

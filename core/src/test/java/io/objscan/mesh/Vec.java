package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** A vector for the tests' own arithmetic. */
record Vec(double x, double y, double z) {
  static Vec at(float[] values, int index) {
    return at(values, index, 3);
  }

  static Vec at(float[] values, int index, int width) {
    return new Vec(values[width * index], values[width * index + 1], values[width * index + 2]);
  }

  /** Returns a triangle's normal, whose length is its area. */
  static Vec area(Mesh mesh, int triangle) {
    Vec a = at(mesh.positions(), mesh.indices()[3 * triangle]);
    Vec b = at(mesh.positions(), mesh.indices()[3 * triangle + 1]);
    Vec c = at(mesh.positions(), mesh.indices()[3 * triangle + 2]);
    return b.minus(a).cross(c.minus(a)).times(0.5);
  }

  static void assertNear(Vec expected, Vec actual, double tolerance) {
    assertTrue(expected.minus(actual).length() <= tolerance, () -> expected + " but " + actual);
  }

  Vec plus(Vec other) {
    return new Vec(x + other.x, y + other.y, z + other.z);
  }

  Vec minus(Vec other) {
    return plus(other.times(-1));
  }

  Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  Vec unit() {
    return times(1 / length());
  }

  double angleTo(Vec other) {
    return Math.atan2(cross(other).length(), dot(other));
  }
}

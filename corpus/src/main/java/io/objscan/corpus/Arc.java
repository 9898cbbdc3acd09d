package io.objscan.corpus;

/** Cosines and sines of evenly spaced angles, the same on every JVM. */
final class Arc {
  static final double FULL = 2 * Math.PI;

  final double[] cos;
  final double[] sin;

  /** Tabulates {@code count} angles, from {@code start} to {@code start + span} inclusive. */
  Arc(int count, double start, double span) {
    cos = new double[count];
    sin = new double[count];
    for (int i = 0; i < count; i++) {
      double angle = start + span * i / (count - 1);
      cos[i] = StrictMath.cos(angle);
      sin[i] = StrictMath.sin(angle);
    }
  }
}

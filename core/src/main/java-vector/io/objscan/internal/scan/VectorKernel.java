package io.objscan.internal.scan;

/**
 * The kernel on the Vector API, 32 bytes at a time. The places of the separators in a line or a
 * corner pick its {@link VectorShape}, and one shuffle and three multiplications give all of its
 * numbers. The scalar kernel reads on from the first line that does not fit.
 *
 * <p>Each of the two loops spells out its vector steps, since a vector is boxed if it passes to a
 * method that the JIT does not inline.
 */
final class VectorKernel extends Kernel {
  /** The factors that join neighbouring digits, pairs and fours, as in {@link Words#valueOf}. */
  static final short JOIN_DIGITS = 1 + (10 << 8);

  static final int JOIN_PAIRS = 1 + (100 << 16);
  static final int JOIN_FOURS = 10_000;

  VectorKernel(Scratch out) {
    super(new VectorVertexLines(out), new VectorFaceLines(out));
  }
}

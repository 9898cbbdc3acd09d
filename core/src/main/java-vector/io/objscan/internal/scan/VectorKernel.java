package io.objscan.internal.scan;

/**
 * The kernel on the Vector API, 32 bytes at a time. The places of the separators in a line or a
 * corner pick its {@link VectorShape}, and one shuffle and three multiplications give all of its
 * numbers. The scalar kernel reads on from the first line that does not fit.
 *
 * <p>Each {@link VectorLoop} spells out its vector steps, since a vector is boxed if it passes to a
 * method that the JIT does not inline.
 */
final class VectorKernel extends Kernel {
  /** The factors that join neighbouring digits, pairs and fours, as in {@link Words#valueOf}. */
  static final short JOIN_DIGITS = 1 + (10 << 8);

  static final int JOIN_PAIRS = 1 + (100 << 16);
  static final int JOIN_FOURS = 10_000;

  VectorKernel(Scratch out) {
    super(new Vertices(out), new Faces(out));
  }

  private static final class Vertices extends VertexLines {
    private final VectorLoop loop = new VectorNumbers(this);

    Vertices(Scratch out) {
      super(out);
    }

    @Override
    boolean readPlainLines(byte[] bytes) {
      return (bytes[line + keywordLength] == ' ' && loop.readLines(bytes))
          || super.readPlainLines(bytes);
    }
  }

  private static final class Faces extends FaceLines {
    private final VectorLoop positions = new VectorPositions(this);
    private final VectorLoop corners = new VectorCorners(this);

    Faces(Scratch out) {
      super(out);
    }

    @Override
    boolean readPlainLines(byte[] bytes) {
      return (form != COUNTS_BACK && (form == 0 ? positions : corners).readLines(bytes))
          || super.readPlainLines(bytes);
    }
  }
}

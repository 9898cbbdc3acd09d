package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import jdk.incubator.vector.ByteVector;

/**
 * The kernel on the Vector API, 32 bytes at a time. The places of the separators in a line or a
 * corner pick its {@link VectorPattern}, and one shuffle and three multiplications give all of its
 * numbers. {@link VectorLongLines} takes numbers too long for that. The scalar kernel reads on from
 * the first line that does not fit.
 *
 * <p>Each loop spells out its vector steps. The JIT stops inlining after some 30 of them, and a
 * vector that passes to a method that is not inlined is boxed.
 */
final class VectorKernel extends Kernel {

  private final VectorRest rest = new VectorRest();
  private final ChunkBuilder out;

  VectorKernel(ChunkBuilder out) {
    super(new VertexLoops(out), new FaceLoops(out));
    this.out = out;
  }

  /** Returns whether the processor has vectors as wide as the loops use. */
  static boolean suitsProcessor() {
    return ByteVector.SPECIES_PREFERRED.length() >= VectorPattern.BYTES;
  }

  @Override
  public int scanMixedRun(byte[] bytes, int from, int limit) {
    if (VectorLongLines.suit(bytes, from) && !out.keepsAllInFull() && rest.isOver()) {
      int next = VectorLongLines.scan(bytes, from, limit, out);
      // A line that does not fit, such as one with an exponent, is seldom the first of many.
      return rest.note(next > from) ? next : scanRun(bytes, from, from + 1);
    }
    return scanRun(bytes, from, limit);
  }

  private static final class VertexLoops extends ScalarNumbers {
    private final VectorLoop loop = new VectorNumbers(this);

    VertexLoops(ChunkBuilder out) {
      super(out);
    }

    @Override
    boolean readPlainLines(byte[] bytes) {
      return (bytes[line + keywordLength] == ' ' && loop.readLines(bytes))
          || super.readPlainLines(bytes);
    }
  }

  private static final class FaceLoops extends ScalarCorners {
    private final VectorLoop positions = new VectorPositions(this);
    private final VectorLoop corners = new VectorCorners(this);

    FaceLoops(ChunkBuilder out) {
      super(out);
    }

    @Override
    boolean readPlainLines(byte[] bytes) {
      return (form != COUNTS_BACK && (form == 0 ? positions : corners).readLines(bytes))
          || super.readPlainLines(bytes);
    }
  }
}

package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;

/**
 * A fast path over the commonest shapes of line. It holds no rule of the format: it takes a line
 * only if the general path would read the same values from it without a word, and stops otherwise.
 */
public class Kernel {

  /** The text that one call covers. It bounds the room needed, and gets the loops compiled soon. */
  public static final int WINDOW = 1 << 13;

  /** Faces with more corners are handed back. */
  public static final int MAX_CORNERS = FaceLines.MAX_CORNERS;

  /** Longer numbers are handed back. */
  public static final int MAX_NUMBER_LENGTH = 64;

  private final VertexLines vertices;
  private final FaceLines faces;

  Kernel(VertexLines vertices, FaceLines faces) {
    this.vertices = vertices;
    this.faces = faces;
  }

  /** Returns the kernel that runs everywhere. */
  static Kernel scalar(ChunkBuilder out) {
    return new Kernel(new ScalarNumbers(out), new ScalarCorners(out));
  }

  /**
   * Reads lines of one kind that start in {@code bytes[from..limit)} into the scratch lists, counts
   * them, and returns the start of the first line that it did not read.
   */
  public final int scanRun(byte[] bytes, int from, int limit) {
    byte first = bytes[from];
    if (first == 'v') {
      return vertices.scan(bytes, from, limit);
    }
    return first == 'f' && bytes[from + 1] == ' ' ? faces.scan(bytes, from, limit) : from;
  }

  /** As {@link #scanRun}, for a caller that does not need to know the order of kinds of line. */
  public int scanMixedRun(byte[] bytes, int from, int limit) {
    return scanRun(bytes, from, limit);
  }
}

package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.text.Limits;

/**
 * A fast path over the commonest shapes of line. It holds no rule of the format: it takes a line
 * only if the general path would read the same values from it without a word, and stops otherwise.
 */
public class Kernel {
  /** How far a kernel may read past the end of a block. */
  public static final int PADDING = 64;

  /** The text that one call covers. It bounds the room needed, and gets the loops compiled soon. */
  public static final int WINDOW = 1 << 13;

  /** Faces with more corners are handed back. */
  public static final int MAX_CORNERS = 32;

  /** Longer numbers are handed back. */
  public static final int MAX_NUMBER_LENGTH = 64;

  /** In place of an offset: the text is not of a shape that the kernel takes. */
  public static final int REFUSED = -1;

  private final VertexLines vertices;
  private final FaceLines faces;

  /** Creates the kernel that runs everywhere, eight bytes at a time. */
  public Kernel(ChunkBuilder out) {
    this(new VertexLines(out), new FaceLines(out));
  }

  public Kernel(VertexLines vertices, FaceLines faces) {
    this.vertices = vertices;
    this.faces = faces;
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

  /** Returns whether no line that a kernel takes from a block of this length is past a limit. */
  public static boolean staysWithin(Limits limits, int blockLength) {
    return blockLength <= limits.lineBytes
        && MAX_CORNERS <= limits.faceCorners
        && MAX_NUMBER_LENGTH <= limits.numberLength;
  }
}

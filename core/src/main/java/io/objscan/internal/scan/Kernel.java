package io.objscan.internal.scan;

/**
 * A fast path over the commonest shapes of line. It holds no rule of the format: it takes a line
 * only if the general path would read the same values from it without a word, and stops otherwise.
 */
interface Kernel {
  /** How far a kernel may read past the end, or before the start, of a line. */
  int PADDING = 64;

  /** The text that one call covers. It bounds the room needed, and gets the loops compiled soon. */
  int WINDOW = 1 << 13;

  /** Faces with more corners are handed back. */
  int MAX_CORNERS = 32;

  /** Longer numbers are handed back. */
  int MAX_NUMBER_LENGTH = 48;

  /**
   * Reads lines of one kind that start in {@code bytes[from..limit)} into the scratch lists, counts
   * them, and returns the start of the first line that it did not read.
   */
  int scanRun(byte[] bytes, int from, int limit);

  /** Returns whether no line that a kernel takes from a block of this length is past a limit. */
  static boolean staysWithin(ScanLimits limits, int blockLength) {
    return blockLength <= limits.lineBytes()
        && MAX_CORNERS <= limits.faceCorners()
        && MAX_NUMBER_LENGTH <= limits.numberLength();
  }
}

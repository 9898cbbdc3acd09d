package io.objscan.internal.kernel;

/** How a kernel gets from the last value of a line to the next line. */
final class LineEnds {
  /** In place of an offset: the text is not of a shape that the kernel takes. */
  static final int REFUSED = -1;

  private static final int THREE_LANES = (int) Swar.firstLanes(3);
  private static final long FIVE_LANES = Swar.firstLanes(5);
  private static final int SPACE_AND_RETURN = ' ' | '\r' << Byte.SIZE;

  private LineEnds() {}

  /** Returns whether a word starts with a space that is not the last byte of its line. */
  static boolean goesOn(long word) {
    return (byte) word == ' ' && (byte) (word >>> Byte.SIZE) >= ' ';
  }

  /** Returns a line feed and the first two bytes of the next line as lanes. */
  static int seam(char first, int second) {
    return '\n' | first << Byte.SIZE | second << (2 * Byte.SIZE);
  }

  /**
   * Returns the next line's start if the word at an offset holds a common line end and then the
   * {@link #seam}, which is all that a run needs to go on.
   */
  static int nextAlike(long word, int offset, int seam) {
    if (((int) word & THREE_LANES) == seam) {
      return offset + 1;
    } else if ((int) word == ('\r' | seam << Byte.SIZE)
        || (int) word == (' ' | seam << Byte.SIZE)) {
      return offset + 2;
    }
    return (word & FIVE_LANES) == (SPACE_AND_RETURN | (long) seam << (2 * Byte.SIZE))
        ? offset + 3
        : REFUSED;
  }

  /** Returns the next line's start if only spaces lie between an offset and a line end. */
  static int next(byte[] bytes, int offset) {
    int at = offset;
    while (bytes[at] == ' ') {
      at++;
    }
    if (bytes[at] == '\r') {
      return bytes[at + 1] == '\n' ? at + 2 : at + 1;
    }
    return bytes[at] == '\n' ? at + 1 : REFUSED;
  }
}

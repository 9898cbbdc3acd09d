package io.objscan.internal.scan;

/**
 * Reads a run of triangles whose corners are positions of up to 7 digits, as scanners write them.
 * It computes the widths, since such faces come in no order that a processor could predict.
 */
final class PlainTriangles {
  /** Of the bytes in a face only digits have this bit. The first two lanes need no test. */
  private static final long DIGIT_BITS = (Words.LANES * 0x10) << (2 * Byte.SIZE);

  /** As {@link Words#ZEROS}, but a space in the first lane reads as a leading 0. */
  private static final long SPACE_AND_ZEROS = Words.ZEROS ^ '0' ^ ' ';

  private PlainTriangles() {}

  /** As {@link PlainCorners#readLines}. */
  static boolean readLines(byte[] bytes, FaceLines run) {
    int[] positions = run.position.values;
    int at = run.line + 1;
    while (true) {
      long first = Words.at(bytes, at);
      int width = widthOf(first);
      long second = Words.at(bytes, at + width);
      // Guessing that all three are equally wide saves waiting for the second and third.
      long third = Words.at(bytes, at + 2 * width);
      int end = at + 3 * width;
      if (widthOf(second) != width || widthOf(third) != width) {
        end = at + width + widthOf(second);
        third = Words.at(bytes, end);
        end += widthOf(third);
      }
      long a = digitsOf(first);
      long b = digitsOf(second);
      long c = digitsOf(third);
      if ((byte) ((first ^ ' ') | (second ^ ' ') | (third ^ ' ')) != 0
          || (Words.nonDigits(a) | Words.nonDigits(b) | Words.nonDigits(c)) != 0
          || a == 0
          || b == 0
          || c == 0) {
        return false;
      }
      int corner = run.corner;
      positions[corner] = Words.valueOf(a) - 1;
      positions[corner + 1] = Words.valueOf(b) - 1;
      positions[corner + 2] = Words.valueOf(c) - 1;
      int line = LineEnds.nextAlike(Words.at(bytes, end), end, FaceLines.SEAM);
      if (!run.goOn(line, corner + 3)) {
        return run.pause(end, corner + 3);
      }
      at = line + 1;
    }
  }

  /** Returns the width of an index with its space. */
  private static int widthOf(long word) {
    return Words.firstLane(~word & DIGIT_BITS);
  }

  private static long digitsOf(long word) {
    return Words.alignRight(word ^ SPACE_AND_ZEROS, widthOf(word));
  }
}

package io.objscan.internal.kernel;

/**
 * Reads a run of triangles whose corners are positions of up to 7 digits, as scanners write them.
 * It computes the widths, since such faces come in no order that a processor could predict.
 */
final class ScalarTriangles {
  /** Of the bytes in a face only digits have this bit. The first two lanes need no test. */
  private static final long DIGIT_BITS = (Swar.LANES * 0x10) << (2 * Byte.SIZE);

  /** As {@link Swar#ZEROS}, but a space in the first lane reads as a leading 0. */
  private static final long SPACE_AND_ZEROS = Swar.ZEROS ^ '0' ^ ' ';

  private ScalarTriangles() {}

  /** As {@link FaceLines#readPlainLines}. */
  static boolean readLines(byte[] bytes, FaceLines run) {
    int[] positions = run.position.values;
    int at = run.line + 1;
    while (true) {
      long first = Swar.at(bytes, at);
      int width = widthOf(first);
      long second = Swar.at(bytes, at + width);
      // Guessing that all three are equally wide saves waiting for the second and third.
      long third = Swar.at(bytes, at + 2 * width);
      int end = at + 3 * width;
      if (widthOf(second) != width || widthOf(third) != width) {
        end = at + width + widthOf(second);
        third = Swar.at(bytes, end);
        end += widthOf(third);
      }
      long a = digitsOf(first);
      long b = digitsOf(second);
      long c = digitsOf(third);
      if ((byte) ((first ^ ' ') | (second ^ ' ') | (third ^ ' ')) != 0
          || (Swar.nonDigits(a) | Swar.nonDigits(b) | Swar.nonDigits(c)) != 0
          || a == 0
          || b == 0
          || c == 0) {
        return false;
      }
      int corner = run.corner;
      positions[corner] = Swar.valueOf(a) - 1;
      positions[corner + 1] = Swar.valueOf(b) - 1;
      positions[corner + 2] = Swar.valueOf(c) - 1;
      int line = LineEnds.nextAlike(Swar.at(bytes, end), end, FaceLines.SEAM);
      if (!run.goOn(line, corner + 3)) {
        return run.pause(end, corner + 3);
      }
      at = line + 1;
    }
  }

  /** Returns the width of an index with its space. */
  private static int widthOf(long word) {
    return Swar.firstLane(~word & DIGIT_BITS);
  }

  private static long digitsOf(long word) {
    return Swar.alignRight(word ^ SPACE_AND_ZEROS, widthOf(word));
  }
}

package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.text.Decimals;

/**
 * Reads the lines of a run whose numbers are below {@link Precision#FULL_FROM}, which has five
 * digits.
 *
 * <p>With up to 8 decimals such a number needs no check of its rounding. It is never a midpoint
 * between two floats, which has 25 significant bits, and is farther from one than 1 part in 5^8 *
 * 2^25; the double product errs by 1 part in 2^52.
 *
 * <p>All lines share one loop, and each common width has a branch. The processor predicts those,
 * and so starts on a number before it has seen where the last one ends.
 */
class ScalarNumbers extends VertexLines {
  static final int MAX_WHOLE_DIGITS = 4;

  private static final int SPACE_AND_MINUS = ' ' | '-' << Byte.SIZE;

  /** As {@link Swar#ZEROS}, but a point in the first lane reads as a leading 0. */
  private static final long POINT_AND_ZEROS = Swar.ZEROS ^ '0' ^ '.';

  /** A word holds the point and 7 decimals, so a number is counted in these units. */
  private static final double UNIT = 1e-7;

  private static final long UNITS_IN_ONE = 10_000_000;
  private static final long UNITS_IN_THE_FOURTH_DECIMAL = 1000;

  /** Of a longer number, four more decimals count. */
  private static final int FINE_UNITS_IN_A_UNIT = 10_000;

  /** Below and above a fine unit, by more than the ten roundings that go into a product. */
  private static final double FINE_UNIT_BELOW = (1 - 0x1p-49) / FINE_UNITS_IN_A_UNIT;

  private static final double FINE_UNIT_ABOVE = (1 + 0x1p-49) / FINE_UNITS_IN_A_UNIT;

  private static final int E_AND_MINUS = 'e' | '-' << Byte.SIZE;
  private static final int EXPONENT_BYTES = "e-17".length();

  ScalarNumbers(ChunkBuilder out) {
    super(out);
  }

  @Override
  boolean readPlainLines(byte[] bytes) {
    return readLines(bytes, this);
  }

  static boolean readLines(byte[] bytes, VertexLines run) {
    float[] values = run.values;
    int next = run.size;
    int lineEnd = next + run.numbers;
    int at = run.line + run.keywordLength;
    while (true) {
      // The space and the sign
      long word = Swar.at(bytes, at);
      double unit = UNIT;
      if ((char) word == SPACE_AND_MINUS) {
        unit = -UNIT;
        at++;
      } else if ((byte) word != ' ') {
        return false;
      }

      // The whole part
      int head = (int) Swar.at(bytes, at + 1) ^ (int) Swar.ZEROS;
      int end = Integer.numberOfTrailingZeros(Swar.nonDigitsOfFour(head));
      int whole;
      if (end == Swar.bitOfMark(1)) {
        whole = (byte) head;
        at += 2;
      } else if (end == Swar.bitOfMark(2)) {
        whole = Swar.valueOfTwo(head);
        at += 3;
      } else if (end == Swar.bitOfMark(3)) {
        whole = Swar.valueOfFour(head << Byte.SIZE);
        at += 4;
      } else if (end == Integer.SIZE) {
        whole = Swar.valueOfFour(head);
        at += 5;
      } else if ((char) word == Swar.TWO_SPACES) {
        at++;
        continue;
      } else {
        return false;
      }

      // The point and the decimals
      long units = whole * UNITS_IN_ONE;
      long fraction = Swar.at(bytes, at) ^ POINT_AND_ZEROS;
      if ((byte) fraction == 0) {
        long marks = Swar.nonDigits(fraction);
        int firstMark = Long.numberOfTrailingZeros(marks);
        if (firstMark == Swar.bitOfMark(7)) {
          units += Swar.valueOf(fraction & Swar.firstLanes(7));
          at += 7;
        } else if (firstMark == Swar.bitOfMark(5)) {
          units += Swar.valueOfFour((int) (fraction >>> Byte.SIZE)) * UNITS_IN_THE_FOURTH_DECIMAL;
          at += 5;
        } else if (marks != 0) {
          units += Swar.valueOf(Swar.before(fraction, marks));
          at += Swar.firstLane(marks);
        } else {
          long rest = Swar.digitsAt(bytes, at + Long.BYTES);
          marks = Swar.nonDigits(rest);
          at = endOfDigits(bytes, at + Long.BYTES, marks);
          word = Swar.at(bytes, at);
          if ((char) word == E_AND_MINUS) {
            int exponent = ((int) word ^ (int) Swar.ZEROS) >>> (2 * Byte.SIZE);
            unit *= powerOf(exponent);
            at += EXPONENT_BYTES;
          }
          units = (units + Swar.valueOf(fraction)) * FINE_UNITS_IN_A_UNIT;
          units += Swar.valueOfFour((int) Swar.before(rest, marks));
          // The number lies between two bounds, and rounds as they do if both round alike.
          double most = (double) units + ((int) marks == 0 ? 1 : 0);
          float high = (float) (most * (unit * FINE_UNIT_ABOVE));
          unit *= FINE_UNIT_BELOW;
          if ((float) ((double) units * unit) != high) {
            return false;
          }
        }
      }
      values[next++] = (float) ((double) units * unit);

      // The end of the line
      if (next >= lineEnd) {
        int line = LineEnds.nextAlike(Swar.at(bytes, at), at, run.seam);
        if (!run.goOn(line, next)) {
          return run.pause(at, next);
        }
        lineEnd = next + run.numbers;
        at = line + run.keywordLength;
      }
    }
  }

  /** Returns the end of up to 16 digits, given the marks of the first eight bytes. */
  private static int endOfDigits(byte[] bytes, int from, long marks) {
    int first = Swar.firstLane(marks);
    int second = Swar.countDigits(Swar.digitsAt(bytes, from + Long.BYTES));
    // The second word counts only after a full first, which no branch could predict.
    return from + first + (second & -(first >>> 3));
  }

  /** Returns a tenth to the power of two digits, or NaN, which equals no bound. */
  private static double powerOf(int digits) {
    int power = Swar.valueOfTwo(digits);
    return Swar.nonDigitsOfFour(digits) != 0 || power > Decimals.MAX_POWER
        ? Double.NaN
        : Decimals.powerOfTen(-power);
  }
}

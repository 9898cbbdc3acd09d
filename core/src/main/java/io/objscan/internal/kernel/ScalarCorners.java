package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.text.Text;

/**
 * Reads the lines of a run of faces, of any form, an index at a time.
 *
 * <p>As in {@link ScalarNumbers}, each width has a branch. They are in the loop's own method, since
 * the JIT of JDK 25 inlines no call that a method made in under 1% of its own calls.
 */
class ScalarCorners extends FaceLines {
  ScalarCorners(ChunkBuilder out) {
    super(out);
  }

  @Override
  boolean readPlainLines(byte[] bytes) {
    return (form == 0 && ScalarTriangles.readLines(bytes, this) && pausedAtLineEnd(bytes))
        || readLines(bytes, this);
  }

  static boolean readLines(byte[] bytes, FaceLines run) {
    IndexSlot slot = run.position;
    int corner = run.corner;
    int at = run.line + 1;
    while (true) {
      long word = Swar.at(bytes, at);
      long digits = word ^ slot.template;
      int firstMark = Long.numberOfTrailingZeros(Swar.pastLimits(digits, slot.limits));
      int value;
      if (firstMark > Swar.bitOfMark(5)) {
        if (firstMark == Swar.bitOfMark(7)) {
          value = Swar.valueOf(Swar.alignRight(digits, 7));
          at += 7;
        } else if (firstMark == Swar.bitOfMark(6)) {
          value = Swar.valueOf(Swar.alignRight(digits, 6));
          at += 6;
        } else {
          // Up to two more digits follow, which keeps the value within an int.
          value = Swar.valueOf(digits);
          at += Long.BYTES;
          if (Text.isDigit(bytes[at])) {
            value = value * 10 + (bytes[at++] - '0');
            value = Text.isDigit(bytes[at]) ? value * 10 + (bytes[at++] - '0') : value;
          }
        }
      } else if (firstMark == Swar.bitOfMark(4)) {
        value = Swar.valueOfFour((int) digits);
        at += 4;
      } else if (firstMark == Swar.bitOfMark(5)) {
        value = Swar.valueOfFour((int) (digits >>> Byte.SIZE));
        at += 5;
      } else if (firstMark == Swar.bitOfMark(3)) {
        value = Swar.valueOfTwo((int) digits >>> Byte.SIZE);
        at += 3;
      } else if (firstMark == Swar.bitOfMark(2)) {
        value = (byte) (digits >>> Byte.SIZE);
        at += 2;
      } else if (slot != run.position) {
        return false;
      } else if ((char) word == Swar.TWO_SPACES) {
        at++;
        continue;
      } else {
        return run.pause(at, corner);
      }
      // A prefix without a digit reads as 0 too.
      if (value == 0 || corner >= slot.values.length) {
        return false;
      }
      slot.values[corner] = value * slot.sign + slot.offset;
      IndexSlot next = slot.next;
      if (next != null) {
        slot = next;
        continue;
      }
      slot = run.position;
      corner++;
      word = Swar.at(bytes, at);
      if (!LineEnds.goesOn(word)) {
        int line = LineEnds.nextAlike(word, at, FaceLines.SEAM);
        if (!run.goOn(line, corner)) {
          return run.pause(at, corner);
        }
        at = line + 1;
      }
    }
  }
}

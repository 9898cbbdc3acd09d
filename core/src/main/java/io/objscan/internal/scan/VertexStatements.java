package io.objscan.internal.scan;

import static io.objscan.internal.scan.PlainText.NOT_PLAIN;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.Floats;
import io.objscan.internal.text.NumberScanner;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import java.util.Arrays;

/** Reads {@code v}, {@code vt} and {@code vn} statements of any form. */
final class VertexStatements {
  private static final int XY = 2;
  private static final int XYZ = 3;
  private static final int XYZW = 4;
  private static final int XYZ_RGB = 6;
  private static final int XYZ_RGBA = 7;

  private final Statement statement;
  private final ChunkBuilder out;
  private final int numberLength;
  private final NumberScanner number = new NumberScanner();
  private final float[] values = new float[XYZ_RGBA + XY];
  private final int[] offsets = new int[XYZ_RGBA];

  /** The coordinates in full, where their floats are large enough to need it. */
  private final double[] precise = new double[XYZ];

  /** Whether any may have been set since the last position. */
  private boolean hasLarge;

  VertexStatements(Statement statement, ChunkBuilder out) {
    this.statement = statement;
    this.out = out;
    numberLength = statement.limits().numberLength;
  }

  /**
   * Reads the plain {@code v} lines that start before a limit, and returns the start of the next.
   */
  int readPlainLines(byte[] bytes, int from, int limit) {
    int line = from;
    int lines = 0;
    for (int at; line < limit && bytes[at = PlainText.skipBlanks(bytes, line)] == 'v'; lines++) {
      at = readPlain(bytes, at + 1);
      if (at < 0) {
        break;
      }
      line = PlainText.nextLine(bytes, at);
    }
    out.log.addValidLines(lines);
    return line;
  }

  /** Reads a line from the byte after its {@code v}, and returns the end of its values. */
  private int readPlain(byte[] bytes, int from) {
    int kind = bytes[from];
    int at = kind == 'n' || kind == 't' ? from + 1 : from;
    int count = 0;
    int word;
    while ((word = PlainText.skipBlanks(bytes, at)) > at && bytes[word] > '#') {
      if (count == XYZ_RGBA) {
        return NOT_PLAIN;
      }
      at = number.readShort(bytes, word);
      values[count] = number.shortValue;
      if (!(Math.abs(number.shortValue) < out.preciseFrom) || bytes[at] > ' ') {
        at = readLong(bytes, word, count);
        if (at < 0) {
          return NOT_PLAIN;
        }
      }
      count++;
    }
    Attribute attribute =
        kind == 'n' ? Attribute.NORMAL : kind == 't' ? Attribute.TEX_COORD : Attribute.POSITION;
    if (!PlainText.endsAt(bytes, at, word) || !takes(attribute, count)) {
      return NOT_PLAIN;
    }
    store(attribute, count);
    return word;
  }

  private int readLong(byte[] bytes, int word, int index) {
    int end = number.read(bytes, word);
    return end >= 0 && end - word <= numberLength && keepsPlainValue(index) ? end : NOT_PLAIN;
  }

  /** Reads the current statement. */
  void read(Attribute attribute) throws ObjException {
    int count = readValues(attribute);
    int kept = takes(attribute, count) ? count : Math.min(count, XYZ);
    if (attribute == Attribute.POSITION && count == XY) {
      // The whole input shows whether this is an error.
      String message = "every position has 2 values, so z is 0";
      out.log.warn(statement, Code.FLAT_POSITIONS, statement.start(), message);
      values[XY] = 0;
      precise[XY] = 0;
    } else if (attribute == Attribute.TEX_COORD && count == 0) {
      String message = "a texture coordinate has no value, and is taken as (0, 0)";
      out.log.warn(statement, Code.EMPTY_TEXCOORD, statement.start(), message);
    } else if (attribute != Attribute.TEX_COORD && count < XYZ) {
      String keyword = statement.quote(statement.start(), statement.keywordEnd());
      throw statement.error(
          Code.MISSING_VALUES, statement.start(), keyword + " needs 3 values but has " + count);
    }
    for (int i = 0; i < kept; i++) {
      if (!Float.isFinite(values[i])) {
        String message = "a value is NaN, infinite or too large for a float";
        out.log.warn(statement, Code.NON_FINITE_NUMBER, offsets[i], message);
      }
    }
    if (count > kept) {
      String message = "the values past the first 3 are left out";
      out.log.warn(statement, Code.SURPLUS_VALUES, offsets[kept], message);
    }
    store(attribute, kept);
  }

  /** Returns whether a statement may have so many values. */
  private static boolean takes(Attribute attribute, int count) {
    if (attribute == Attribute.POSITION) {
      return count == XYZ || count == XYZW || count == XYZ_RGB || count == XYZ_RGBA;
    }
    return count == XYZ || (attribute == Attribute.TEX_COORD && count > 0 && count < XYZ);
  }

  /** Keeps the number that was just read, and returns whether there is nothing to say of it. */
  private boolean keepsPlainValue(int index) {
    float value = number.floatValue();
    values[index] = value;
    if (!(Math.abs(value) < out.preciseFrom)) {
      if (index < XYZ) {
        precise[index] = number.doubleValue();
        hasLarge = true;
      }
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return number.commaOffset() < 0 || out.log.hasPlainComma;
  }

  private void store(Attribute attribute, int count) {
    if (attribute == Attribute.NORMAL) {
      append(out.normals, 0, XYZ);
    } else if (attribute == Attribute.POSITION) {
      storePosition(count);
    } else {
      storeTexCoord(count);
    }
  }

  private void storePosition(int count) {
    int first = out.positions.size();
    for (int axis = 0; hasLarge && axis < XYZ; axis++) {
      if (Math.abs(values[axis]) >= out.preciseFrom) {
        out.keepPrecise(first + axis, precise[axis], values[axis]);
      }
    }
    hasLarge = false;
    append(out.positions, 0, XYZ);
    if (count == XYZW && values[XYZ] != 1) {
      append(out.listAt(Attribute.WEIGHT, first / XYZ), XYZ, XYZW);
    }
    if (count >= XYZ_RGB) {
      append(out.listAt(Attribute.COLOR, first / XYZ), XYZ, XYZ_RGB);
    }
    if (count == XYZ_RGBA) {
      append(out.listAt(Attribute.ALPHA, first / XYZ), XYZ_RGB, XYZ_RGBA);
    }
  }

  private void storeTexCoord(int count) {
    if (count == XYZ && values[XY] != 0) {
      append(out.listAt(Attribute.DEPTH, out.texCoords.size() / XY), XY, XYZ);
    }
    if (count < XY) {
      Arrays.fill(values, count, XY, 0);
    }
    append(out.texCoords, 0, XY);
  }

  private void append(Floats list, int from, int to) {
    // A value has one to three floats, and storing three is faster than a loop.
    float[] all = list.reserve(XYZ);
    int size = list.size();
    all[size] = values[from];
    all[size + 1] = values[from + 1];
    all[size + 2] = values[from + 2];
    list.endAt(size + to - from);
  }

  private int readValues(Attribute attribute) throws ObjException {
    int count = 0;
    for (; statement.nextValue(); count++) {
      if (!statement.scanWord(number)) {
        throw badNumber();
      }
      if (count < XYZ_RGBA) {
        offsets[count] = statement.wordStart();
        keepsPlainValue(count);
      }
      if (attribute == Attribute.POSITION && count < XYZ && number.commaOffset() >= 0) {
        noteComma();
      }
    }
    return count;
  }

  private void noteComma() {
    ChunkLog log = out.log;
    log.hasPlainComma |= !number.hasGroupOfDecimals();
    if (log.firstComma == null) {
      int word = statement.wordStart();
      int sign = Text.isSign(statement.text()[word]) ? 1 : 0;
      log.firstComma = statement.locate(word + sign + number.commaOffset());
    }
  }

  private ObjException badNumber() {
    String hint = "";
    for (int at = statement.wordStart(); at < statement.wordEnd(); at++) {
      byte b = statement.text()[at];
      if (b < 0) {
        hint = "; it holds a character that is not ASCII, such as a no-break space";
      } else if (b == ',' || b == ';') {
        hint = "; values are separated by blanks, and have no thousands separator";
      }
    }
    return statement.error(
        Code.BAD_NUMBER, statement.wordStart(), statement.quoteWord() + " is not a number" + hint);
  }
}

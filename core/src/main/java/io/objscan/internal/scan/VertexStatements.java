package io.objscan.internal.scan;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.Floats;
import io.objscan.internal.text.NumberScanner;
import io.objscan.internal.text.Statement;

/** Reads {@code v}, {@code vt} and {@code vn} statements of any form. */
final class VertexStatements {
  private static final int XYZ = 3;
  private static final int XYZW = 4;
  private static final int XYZ_RGB = 6;
  private static final int XYZ_RGBA = 7;

  private final Statement statement;
  private final ChunkBuilder out;
  private final NumberScanner number = new NumberScanner();
  private final float[] values = new float[XYZ_RGBA];
  private final int[] offsets = new int[XYZ_RGBA];
  private final double[] precise = new double[XYZ];

  VertexStatements(Statement statement, ChunkBuilder out) {
    this.statement = statement;
    this.out = out;
  }

  void position() throws ObjException {
    int count = readValues(XYZ, true);
    int kept = count == XYZW || count == XYZ_RGB || count == XYZ_RGBA ? count : XYZ;
    warnOfValues(count, kept);
    int index = out.count(Attribute.POSITION);
    for (int axis = 0; axis < XYZ; axis++) {
      if (!Double.isNaN(precise[axis])) {
        out.keepPrecise(out.positions.size(), precise[axis], values[axis]);
      }
      out.positions.append(values[axis]);
    }
    if (kept == XYZW && values[XYZ] != 1) {
      append(Attribute.WEIGHT, index, XYZ);
    }
    if (kept >= XYZ_RGB) {
      append(Attribute.COLOR, index, XYZ);
    }
    if (kept == XYZ_RGBA) {
      append(Attribute.ALPHA, index, XYZ_RGB);
    }
  }

  void texCoord() throws ObjException {
    values[1] = 0;
    values[2] = 0;
    int count = readValues(1, false);
    warnOfValues(count, Math.min(count, XYZ));
    int index = out.count(Attribute.TEX_COORD);
    append(Attribute.TEX_COORD, index, 0);
    if (values[2] != 0) {
      append(Attribute.DEPTH, index, 2);
    }
  }

  void normal() throws ObjException {
    warnOfValues(readValues(XYZ, false), XYZ);
    append(Attribute.NORMAL, out.count(Attribute.NORMAL), 0);
  }

  private void append(Attribute attribute, int index, int firstValue) {
    Floats list = out.listAt(attribute, index);
    for (int i = 0; i < attribute.width; i++) {
      list.append(values[firstValue + i]);
    }
  }

  private int readValues(int needed, boolean isPosition) throws ObjException {
    int count = 0;
    for (; statement.nextWord(); count++) {
      if (!statement.scanWord(number)) {
        throw badNumber();
      }
      if (count < values.length) {
        values[count] = number.floatValue();
        offsets[count] = statement.wordStart();
      }
      if (isPosition && count < XYZ) {
        boolean large = Math.abs(values[count]) >= out.preciseFrom;
        precise[count] = large ? number.doubleValue() : Double.NaN;
      }
    }
    if (count < needed) {
      String keyword = statement.quote(statement.start(), statement.keywordEnd());
      String wanted = needed == 1 ? "a value" : needed + " values";
      throw statement.error(
          Code.MISSING_VALUES,
          statement.start(),
          keyword + " needs " + wanted + " but has " + count);
    }
    return count;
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

  private void warnOfValues(int count, int kept) {
    for (int i = 0; i < kept; i++) {
      if (!Float.isFinite(values[i])) {
        String message = "a value is NaN, infinite or too large for a float";
        out.findings.warn(statement, Code.NON_FINITE_NUMBER, offsets[i], message);
      }
    }
    if (count > kept) {
      String message = "the values past the first 3 are left out";
      out.findings.warn(statement, Code.SURPLUS_VALUES, offsets[kept], message);
    }
  }
}

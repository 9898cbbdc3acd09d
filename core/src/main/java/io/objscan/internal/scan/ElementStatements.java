package io.objscan.internal.scan;

import static io.objscan.internal.scan.PlainText.NOT_PLAIN;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.Ints;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.NumberScanner;
import io.objscan.internal.text.Statement;

/** Reads {@code f}, {@code l} and {@code p} statements of any form. */
final class ElementStatements {
  /** So many digits always fit an int. */
  private static final int MAX_PLAIN_DIGITS = 9;

  private static final int FACE_CORNERS = 3;
  private static final int POLYLINE_CORNERS = 2;

  private final Statement statement;
  private final ChunkBuilder out;
  private final int maxFaceCorners;
  private final NumberScanner number = new NumberScanner();

  ElementStatements(Statement statement, ChunkBuilder out) {
    this.statement = statement;
    this.out = out;
    maxFaceCorners = statement.limits().faceCorners;
  }

  /** Reads the plain faces that start before a limit, and returns the start of the next line. */
  int readPlainLines(byte[] bytes, int from, int limit) {
    int line = from;
    int lines = 0;
    for (int at; line < limit && bytes[at = PlainText.skipBlanks(bytes, line)] == 'f'; lines++) {
      at = readPlainFace(bytes, at + 1);
      if (at < 0) {
        break;
      }
      line = PlainText.nextLine(bytes, at);
    }
    out.log.addValidLines(lines);
    return line;
  }

  /** Reads a face from the byte after its {@code f}, and returns the end of its corners. */
  private int readPlainFace(byte[] bytes, int from) {
    CornerLists faces = out.faces;
    int first = faces.cornerCount();
    int corners = 0;
    int at = from;
    int word = from;
    while (at >= 0 && (word = PlainText.skipBlanks(bytes, at)) > at && bytes[word] > '#') {
      at = corners == maxFaceCorners ? NOT_PLAIN : readPlainCorner(bytes, word, first + corners++);
    }
    if (at < 0 || corners < FACE_CORNERS || !PlainText.endsAt(bytes, at, word)) {
      faces.dropCornersFrom(first);
      return NOT_PLAIN;
    }
    faces.sizes.append(corners);
    return word;
  }

  /** Reads the current statement, and returns whether it kept an element. */
  boolean read(ElementKind kind) throws ObjException {
    CornerLists lists = out.elements(kind);
    int first = lists.cornerCount();
    try {
      while (statement.nextValue()) {
        if (kind == ElementKind.FACE && lists.cornerCount() - first == maxFaceCorners) {
          String message = Limits.message("a face", maxFaceCorners, "corners", "FACE_CORNERS");
          throw statement.error(Code.LIMIT_EXCEEDED, statement.start(), message);
        }
        readCorner(lists);
      }
    } catch (ObjException e) {
      lists.dropCornersFrom(first);
      throw e;
    }
    int corners = lists.cornerCount() - first;
    if (kind == ElementKind.POINT) {
      return corners > 0;
    } else if (corners >= (kind == ElementKind.FACE ? FACE_CORNERS : POLYLINE_CORNERS)) {
      lists.sizes.append(corners);
      return true;
    }
    lists.dropCornersFrom(first);
    if (kind == ElementKind.FACE) {
      String message = "a face of fewer than 3 corners is left out";
      out.log.warn(statement, Code.SHORT_FACE, statement.start(), message);
    } else {
      String message = "a polyline of fewer than 2 corners is left out";
      out.log.warn(statement, Code.SHORT_POLYLINE, statement.start(), message);
    }
    return false;
  }

  /** Returns the place of one index of a corner of the statement that was read last. */
  Location locateIndex(int corner, Attribute attribute) {
    return statement.locate(seekIndex(corner, attribute));
  }

  /** Returns that index as a message shows it. */
  String quoteIndex(int corner, Attribute attribute) {
    int from = seekIndex(corner, attribute);
    return statement.quote(from, indexEnd(from));
  }

  private int readPlainCorner(byte[] bytes, int from, int corner) {
    CornerLists faces = out.faces;
    int at = readPlainIndex(bytes, from, faces.positions, Attribute.POSITION);
    if (at >= 0 && bytes[at] == '/') {
      if (bytes[++at] != '/') {
        faces.texCoords.padTo(corner, Indices.ABSENT);
        at = readPlainIndex(bytes, at, faces.texCoords, Attribute.TEX_COORD);
      }
      if (at >= 0 && bytes[at] == '/') {
        faces.normals.padTo(corner, Indices.ABSENT);
        at = readPlainIndex(bytes, at + 1, faces.normals, Attribute.NORMAL);
      }
    }
    return at;
  }

  private int readPlainIndex(byte[] bytes, int from, Ints indices, Attribute attribute) {
    int first = bytes[from] == '-' ? from + 1 : from;
    int at = first;
    int value = 0;
    for (int digit; (char) (digit = bytes[at] - '0') <= 9; at++) {
      value = value * 10 + digit;
    }
    if (value == 0 || at - first > MAX_PLAIN_DIGITS) {
      return NOT_PLAIN;
    }
    indices.append(first == from ? value - 1 : encode(out.faces, -value, attribute));
    return at;
  }

  private int encode(CornerLists lists, long written, Attribute attribute) {
    lists.countsBack |= written < 0;
    return Indices.encode(written, out.count(attribute));
  }

  private void readCorner(CornerLists lists) throws ObjException {
    int corner = lists.cornerCount();
    int at = statement.wordStart();
    for (int i = 0; i < Attribute.INDEXED.size() && at <= statement.wordEnd(); i++) {
      Attribute attribute = Attribute.INDEXED.get(i);
      int end = indexEnd(at);
      if (end > at || attribute == Attribute.POSITION) {
        lists.of(attribute).padTo(corner, Indices.ABSENT);
        lists.of(attribute).append(encode(lists, readIndex(at, end), attribute));
      }
      at = end + 1;
    }
    if (at < statement.wordEnd()) {
      if (indexEnd(at) > at) {
        readIndex(at, indexEnd(at));
      }
      if (indexEnd(at) < statement.wordEnd()) {
        throw badCorner("");
      }
      String message = "the fourth index of a corner is left out";
      out.log.warn(statement, Code.SURPLUS_VALUES, statement.wordStart(), message);
    }
  }

  private long readIndex(int from, int to) throws ObjException {
    statement.checkNumberLength(from, to);
    byte[] text = statement.text();
    if (NumberScanner.isGrouped(text, from, to)) {
      throw badCorner(
          ", with no thousands separator; the file was written in a locale that groups thousands");
    }
    boolean isNumber = to > from && number.scan(text, from, to);
    long value = isNumber ? number.wholeValue() : NumberScanner.NOT_WHOLE;
    if (value == NumberScanner.NOT_WHOLE) {
      throw badCorner("");
    }
    return value;
  }

  private int seekIndex(int corner, Attribute attribute) {
    statement.seek(statement.keywordEnd());
    for (int i = 0; i <= corner; i++) {
      statement.nextValue();
    }
    int at = statement.wordStart();
    for (int i = 0; i < attribute.ordinal(); i++) {
      at = indexEnd(at) + 1;
    }
    return at;
  }

  /** Returns the end of the index that starts at an offset in the current word. */
  private int indexEnd(int from) {
    byte[] text = statement.text();
    int at = from;
    while (at < statement.wordEnd() && text[at] != '/') {
      at++;
    }
    return at;
  }

  private ObjException badCorner(String hint) {
    String message = " is not a corner: expected whole numbers as v, v/t, v//n or v/t/n" + hint;
    return statement.error(Code.BAD_INDEX, statement.wordStart(), statement.quoteWord() + message);
  }
}

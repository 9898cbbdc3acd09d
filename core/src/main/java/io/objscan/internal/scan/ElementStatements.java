package io.objscan.internal.scan;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.Ints;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;

/** Reads {@code f}, {@code l} and {@code p} statements of any form. */
final class ElementStatements {
  /** An index stops growing here, past every count and short of overflow. */
  private static final long HUGE_INDEX = 1L << 40;

  private final Statement statement;
  private final ChunkBuilder out;

  ElementStatements(Statement statement, ChunkBuilder out) {
    this.statement = statement;
    this.out = out;
  }

  /** Each of these three returns whether it kept an element. */
  boolean face() throws ObjException {
    int corners = readCorners(out.faces, statement.limits().faceCorners);
    return keep(
        out.faces, corners, 3, Code.SHORT_FACE, "a face of fewer than 3 corners is left out");
  }

  boolean polyline() throws ObjException {
    CornerLists lists = out.elements[Chunk.POLYLINES];
    int corners = readCorners(lists, Integer.MAX_VALUE);
    String message = "a polyline of fewer than 2 corners is left out";
    return keep(lists, corners, 2, Code.SHORT_POLYLINE, message);
  }

  boolean points() throws ObjException {
    CornerLists lists = out.elements[Chunk.POINTS];
    int corners = readCorners(lists, Integer.MAX_VALUE);
    lists.sizes.padTo(lists.cornerCount(), 1);
    return corners > 0;
  }

  /** Makes the current word one index of a corner of the statement that was read last. */
  int seekIndex(int corner, Attribute attribute) {
    statement.seek(statement.keywordEnd());
    for (int i = 0; i <= corner; i++) {
      statement.nextWord();
    }
    int at = statement.wordStart();
    for (int i = 0; i < attribute.ordinal(); i++) {
      at = indexEnd(at) + 1;
    }
    return at;
  }

  /** Returns the end of the index that starts at an offset in the current word. */
  int indexEnd(int from) {
    byte[] text = statement.text();
    int at = from;
    while (at < statement.wordEnd() && text[at] != '/') {
      at++;
    }
    return at;
  }

  private boolean keep(CornerLists lists, int corners, int needed, Code code, String message) {
    if (corners < needed) {
      lists.dropCornersFrom(lists.cornerCount() - corners);
      out.findings.warn(statement, code, statement.start(), message);
      return false;
    }
    lists.sizes.append(corners);
    return true;
  }

  private int readCorners(CornerLists lists, int limit) throws ObjException {
    int first = lists.cornerCount();
    try {
      while (statement.nextWord()) {
        if (lists.cornerCount() - first == limit) {
          String message = Limits.message("a face", limit, "corners", "FACE_CORNERS");
          throw statement.error(Code.LIMIT_EXCEEDED, statement.start(), message);
        }
        readCorner(lists);
      }
    } catch (ObjException e) {
      lists.dropCornersFrom(first);
      throw e;
    }
    return lists.cornerCount() - first;
  }

  private void readCorner(CornerLists lists) throws ObjException {
    int corner = lists.cornerCount();
    int at = statement.wordStart();
    for (int i = 0; i < Attribute.INDEXED.size() && at <= statement.wordEnd(); i++) {
      Attribute attribute = Attribute.INDEXED.get(i);
      int end = indexEnd(at);
      if (end > at || attribute == Attribute.POSITION) {
        Ints indices = lists.of(attribute);
        indices.padTo(corner, Indices.ABSENT);
        long written = readIndex(at, end);
        lists.countsBack |= written < 0;
        indices.append(Indices.encode(written, out.count(attribute)));
      }
      at = end + 1;
    }
    if (at <= statement.wordEnd()) {
      throw badCorner();
    }
  }

  private long readIndex(int from, int to) throws ObjException {
    statement.checkNumberLength(from, to);
    byte[] text = statement.text();
    int first = Text.isSign(text[from]) ? from + 1 : from;
    long value = 0;
    int at = first;
    for (; at < to && Text.isDigit(text[at]); at++) {
      value = Math.min(HUGE_INDEX, value * 10 + (text[at] - '0'));
    }
    if (at == first || at < to) {
      throw badCorner();
    }
    return text[from] == '-' ? -value : value;
  }

  private ObjException badCorner() {
    String message = " is not a corner: expected whole numbers as v, v/t, v//n or v/t/n";
    return statement.error(Code.BAD_INDEX, statement.wordStart(), statement.quoteWord() + message);
  }
}

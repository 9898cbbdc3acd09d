package io.objscan.internal.text;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * A cursor over the statements of OBJ or MTL text, and over the words of each. A statement has no
 * comment, continuation or outer blanks, and may be empty. All offsets are into {@link #text()}.
 */
public final class Statement {
  /** How much of a line a {@link Location} keeps on each side of its column. */
  public static final int EXCERPT_REACH = 100;

  private final String source;
  private final Charset charset;
  private final Limits limits;
  private final LineJoiner line;
  private int keywordEnd;
  private int wordStart;
  private int wordEnd;

  /** Creates a cursor whose diagnostics name the source and quote text in the charset. */
  public Statement(String source, Charset charset, Limits limits, Dialect dialect) {
    this.source = source;
    this.charset = charset;
    this.limits = limits;
    line = new LineJoiner(dialect);
  }

  /** Starts on whole statements in {@code bytes[from..to)}, whose first line is line 1. */
  public void reset(byte[] bytes, int from, int to) {
    line.reset(bytes, from, to);
  }

  /** Moves to the next statement, and returns whether there is one. Its keyword is the word. */
  public boolean next() throws ObjException {
    if (line.position >= line.rawEnd()) {
      return false;
    }
    line.next();
    keywordEnd = Text.skipWord(line.text, line.start, line.end);
    wordStart = line.start;
    wordEnd = keywordEnd;
    if (line.lastLineEnd - line.firstLineStart > limits.lineBytes) {
      String message = Limits.message("a line", limits.lineBytes, "bytes", "LINE_BYTES");
      throw new ObjException(source, locateRaw(line.firstLineStart), Code.LIMIT_EXCEEDED, message);
    }
    return true;
  }

  /** Returns the number of physical lines read since {@link #reset}. */
  public int linesRead() {
    return line.linesRead;
  }

  /** Returns the bytes that hold the statement, until the next one is read. */
  public byte[] text() {
    return line.text;
  }

  /** Returns whether the line was empty or a comment. */
  public boolean isEmpty() {
    return line.start == line.end;
  }

  /** Returns the raw offset of the comment that is all of an empty statement's line, if any. */
  public int commentStart() {
    int start = Text.skipLeadingFiller(line.raw(), line.firstLineStart, line.lastLineEnd);
    return start < line.lastLineEnd && line.raw()[start] == '#' ? start : line.lastLineEnd;
  }

  /** Returns the end of that comment, which is its start if there is none. */
  public int commentEnd() {
    int end = line.lastLineEnd;
    for (int start = commentStart(); end > start && Text.isFiller(line.raw()[end - 1]); ) {
      end--;
    }
    return end;
  }

  /** Returns the line of the keyword. */
  public int startLine() {
    return line.isJoined ? (int) locate(line.start).line() : line.linesBefore + 1;
  }

  /** Returns the column of the keyword. */
  public int startColumn() {
    return line.isJoined ? locate(line.start).column() : line.start - line.firstLineStart + 1;
  }

  /** Returns the offset of the keyword. */
  public int start() {
    return line.start;
  }

  /** Returns the offset just past the keyword. */
  public int keywordEnd() {
    return keywordEnd;
  }

  /** Returns the offset just past the statement. */
  public int end() {
    return line.end;
  }

  /** Moves to the next word, and returns whether there is one. */
  public boolean nextWord() {
    wordStart = restStart();
    wordEnd = Text.skipWord(line.text, wordStart, line.end);
    return wordStart < wordEnd;
  }

  /** As {@link #nextWord}, where a comma before a blank separates too, and is dropped. */
  public boolean nextValue() {
    while (nextWord()) {
      if (line.text[wordEnd - 1] != ',') {
        return true;
      } else if (wordEnd - wordStart > 1) {
        wordEnd--;
        return true;
      }
    }
    return false;
  }

  /** Makes {@link #nextWord()} go on from an offset, such as {@link #keywordEnd()}. */
  public void seek(int offset) {
    wordStart = offset;
    wordEnd = offset;
  }

  /** Returns the offset of the current word. */
  public int wordStart() {
    return wordStart;
  }

  /** Returns the offset just past the current word. */
  public int wordEnd() {
    return wordEnd;
  }

  /** Returns whether the current word is the given lower-case one, in any letter case. */
  public boolean wordIs(String word) {
    return Text.matches(line.text, wordStart, wordEnd, word);
  }

  /** Returns the offset of the word after the current one, or {@link #end()}. */
  public int restStart() {
    return Text.skipBlanks(line.text, wordEnd, line.end);
  }

  /** Returns whether the current word is a number, which {@code number} then holds. */
  public boolean scanWord(NumberScanner number) throws ObjException {
    checkNumberLength(wordStart, wordEnd);
    return number.scan(line.text, wordStart, wordEnd);
  }

  /** Returns a copy of a name's bytes, unless they are past the limit. */
  public byte[] name(int from, int to) throws ObjException {
    checkNameLength(from, to);
    return Arrays.copyOfRange(line.text, from, to);
  }

  /** Returns some text as a message shows it. */
  public String quote(int from, int to) {
    return Printable.quote(
        new String(line.text, from, Math.min(to - from, 3 * EXCERPT_REACH), charset));
  }

  /** Returns the current word as a message shows it. */
  public String quoteWord() {
    return quote(wordStart, wordEnd);
  }

  /** Returns the physical line and column of an offset. */
  public Location locate(int offset) {
    return locateRaw(line.rawOffset(offset));
  }

  /** Returns a diagnostic about an offset. */
  public Diagnostic diagnostic(Code code, int offset, String message) {
    return new Diagnostic(source, locate(offset), code, message, 1);
  }

  /** Returns an error about an offset. */
  public ObjException error(Code code, int offset, String message) {
    return new ObjException(diagnostic(code, offset, message));
  }

  public String source() {
    return source;
  }

  public Limits limits() {
    return limits;
  }

  public LineJoiner line() {
    return line;
  }

  public void checkNumberLength(int from, int to) throws ObjException {
    if (to - from > limits.numberLength) {
      throw error(
          Code.LIMIT_EXCEEDED,
          from,
          Limits.message("a number", limits.numberLength, "characters", "NUMBER_LENGTH"));
    }
  }

  public void checkNameLength(int from, int to) throws ObjException {
    if (to - from > limits.nameBytes) {
      throw error(
          Code.LIMIT_EXCEEDED,
          from,
          Limits.message("a name", limits.nameBytes, "bytes", "NAME_BYTES"));
    }
  }

  public Location locateRaw(int offset) {
    byte[] raw = line.raw();
    int number = line.linesBefore + 1;
    int lineStart = line.firstLineStart;
    for (int at = lineStart; at < offset; at++) {
      boolean halfOfCrlf = raw[at] == '\r' && at + 1 < offset && raw[at + 1] == '\n';
      if (Text.isLineEnd(raw[at]) && !halfOfCrlf) {
        number++;
        lineStart = at + 1;
      }
    }
    int from = Math.max(lineStart, offset - EXCERPT_REACH);
    int to = offset;
    while (to < line.rawEnd() && to < offset + EXCERPT_REACH && !Text.isLineEnd(raw[to])) {
      to++;
    }
    int caret = offset == from ? 0 : new String(raw, from, offset - from, charset).length();
    String excerpt = new String(raw, from, to - from, charset);
    return new Location(number, offset - lineStart + 1, excerpt, Math.min(caret, excerpt.length()));
  }
}

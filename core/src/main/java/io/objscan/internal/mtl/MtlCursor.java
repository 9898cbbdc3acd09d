package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.NumberScanner;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Name;
import java.nio.charset.Charset;

/** The current statement of a library: gives its names and numbers, and reports its faults. */
final class MtlCursor {
  final Statement statement;

  private final NumberScanner number = new NumberScanner();
  private final String source;
  private final Charset charset;
  private final Warnings warnings;
  private long linesBeforeBlock;

  MtlCursor(String source, Charset charset, Limits limits, Warnings warnings) {
    statement = new Statement(source, charset, limits, MtlDialect.INSTANCE);
    this.source = source;
    this.charset = charset;
    this.warnings = warnings;
  }

  /** Moves on to the library's next block. */
  void enter(byte[] text) {
    linesBeforeBlock += statement.linesRead();
    statement.reset(text, 0, text.length);
  }

  /** Returns a place in the current block as one in the library. */
  Location inLibrary(Location inBlock) {
    return inBlock.plusLines(linesBeforeBlock);
  }

  Location locate(int offset) {
    return inLibrary(statement.locate(offset));
  }

  /** Returns whether the keyword holds a character that looks like a blank, but is none here. */
  boolean keywordHasFalseBlank() {
    for (int at = statement.start(); at < statement.keywordEnd(); at++) {
      if (statement.text()[at] < 0) {
        String keyword = keywordText();
        for (int i = 0; i < keyword.length(); i++) {
          if (Character.isSpaceChar(keyword.charAt(i))) {
            return true;
          }
        }
        return false;
      }
    }
    return false;
  }

  String keywordText() {
    int start = statement.start();
    return new String(statement.text(), start, statement.keywordEnd() - start, charset);
  }

  boolean isAtLastWord() {
    return statement.wordEnd() == statement.end();
  }

  /** Returns whether the current word is a number, which {@link #keepNumber} then gives. */
  boolean isNumber() throws ObjException {
    return statement.scanWord(number);
  }

  float peekNumber() {
    return number.floatValue();
  }

  /** Returns the number of the current word, for a statement that will not be left out. */
  float keepNumber() {
    float value = number.floatValue();
    if (!Float.isFinite(value) && isFirst(Code.NON_FINITE_NUMBER)) {
      String message = statement.quoteWord() + " is not a finite float, and is kept as " + value;
      add(Code.NON_FINITE_NUMBER, locate(statement.wordStart()), message);
    }
    return value;
  }

  /** Returns text that will be kept, with a warning if it is not valid in the charset. */
  Name name(int from, int to) throws ObjException {
    Name name = Name.of(statement.name(from, to), charset);
    String fault = Text.charsetFault(statement.text(), from, to, charset);
    if (fault != null && isFirst(Code.WRONG_CHARSET)) {
      add(Code.WRONG_CHARSET, locate(statement.start()), fault);
    }
    return name;
  }

  /** Returns whether {@link #fileName} would find more than an empty pair of quotes. */
  boolean holdsFileName(int from, int to) {
    return to - from > (isQuoted(from, to) ? 2 : 0);
  }

  /** As {@link #name}, less enclosing quotes. */
  Name fileName(int from, int to) throws ObjException {
    return isQuoted(from, to) ? name(from + 1, to - 1) : name(from, to);
  }

  private boolean isQuoted(int from, int to) {
    byte[] text = statement.text();
    return to - from >= 2 && text[from] == '"' && text[to - 1] == '"';
  }

  /** Reports that the statement is left out, because of what stands at the offset. */
  void leaveOut(int offset, String cause) {
    if (isFirst(Code.BAD_MTL_LINE)) {
      String keyword = statement.quote(statement.start(), statement.keywordEnd());
      add(Code.BAD_MTL_LINE, locate(offset), keyword + " was left out: " + cause);
    }
  }

  /** Returns whether a warning is the first of its kind, and must be added. If not, counts it. */
  boolean isFirst(Code code) {
    return !warnings.repeat(source, code);
  }

  void add(Code code, Location location, String message) {
    add(code, location, message, 1);
  }

  void add(Code code, Location location, String message, long count) {
    warnings.add(new Diagnostic(source, location, code, message, count));
  }
}

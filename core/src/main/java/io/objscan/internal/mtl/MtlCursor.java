package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Dialect;
import io.objscan.internal.text.Header;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.NumberScanner;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import io.objscan.internal.text.Warnings;
import io.objscan.model.ColorKey;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The current statement of a library: gives its keyword, names and numbers, and reports faults. */
final class MtlCursor implements Dialect {
  private static final ColorKey[] COLORS = ColorKey.values();
  private static final ScalarKey[] SCALARS = ScalarKey.values();
  private static final int STATEMENTS_BETWEEN_INTERRUPT_CHECKS = 1 << 10;

  final Statement statement;

  private final NumberScanner number = new NumberScanner();
  private final Header header = new Header();
  private final String source;
  private final Charset charset;
  private final Warnings warnings;
  private int statementsRead;
  private boolean isAtTop = true;

  MtlCursor(String source, byte[] text, Charset charset, Limits limits, Warnings warnings) {
    this.source = source;
    this.charset = charset;
    this.warnings = warnings;
    statement = new Statement(source, charset, limits, this);
    statement.reset(text, 0, text.length);
  }

  /** Moves to the next statement that is not empty, and returns whether there is one. */
  boolean next() throws IOException {
    while (statement.next()) {
      if (statementsRead++ % STATEMENTS_BETWEEN_INTERRUPT_CHECKS == 0) {
        Workers.checkInterruptedIo();
      }
      if (!statement.isEmpty()) {
        isAtTop = false;
        return true;
      } else if (isAtTop) {
        header.add(statement);
      }
    }
    return false;
  }

  /** Returns the comments before the first statement, once that has been reached. */
  Name header() {
    return Name.of(header.toBytes(), charset);
  }

  /** An unknown statement may hold a name too, so only those of numbers do not. */
  @Override
  public boolean takesName(byte[] bytes, int from, int to) {
    return colorKey(bytes, from, to) == null && scalarKey(bytes, from, to) == null;
  }

  static @Nullable ColorKey colorKey(byte[] bytes, int from, int to) {
    for (ColorKey key : COLORS) {
      if (isKeyword(bytes, from, to, key.keyword())) {
        return key;
      }
    }
    return null;
  }

  static @Nullable ScalarKey scalarKey(byte[] bytes, int from, int to) {
    for (ScalarKey key : SCALARS) {
      if (isKeyword(bytes, from, to, key.keyword())) {
        return key;
      }
    }
    return null;
  }

  /** Returns whether the bytes are the keyword, with both in any letter case. */
  private static boolean isKeyword(byte[] bytes, int from, int to, String keyword) {
    boolean same = to - from == keyword.length();
    for (int i = 0; same && i < keyword.length(); i++) {
      same = Text.lowerCase(bytes[from + i]) == Text.lowerCase(keyword.charAt(i));
    }
    return same;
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

  /** Returns a name's text, which the name itself would then keep. */
  String textOf(Name name) {
    return new String(name.bytes(), charset);
  }

  Name wholeStatement() {
    return Name.of(
        Arrays.copyOfRange(statement.text(), statement.start(), statement.end()), charset);
  }

  boolean isAtLastWord() {
    return statement.wordEnd() == statement.end();
  }

  /** Returns whether the current word is a number, which {@link #number} then gives. */
  boolean isNumber() throws ObjException {
    return statement.scanWord(number);
  }

  float number() {
    return number.floatValue();
  }

  /** Returns the current word's value, for a statement that will not be left out. */
  float keep(float value) {
    if (!Float.isFinite(value) && isFirst(Code.NON_FINITE_NUMBER)) {
      String message = statement.quoteWord() + " is not a finite float, and is kept as " + value;
      warn(Code.NON_FINITE_NUMBER, statement.wordStart(), message);
    }
    return value;
  }

  /** Returns text that will be kept, with a warning if it is not valid in the charset. */
  Name name(int from, int to) throws ObjException {
    Name name = Name.of(statement.name(from, to), charset);
    String fault = Text.charsetFault(statement.text(), from, to, charset);
    if (fault != null && isFirst(Code.WRONG_CHARSET)) {
      warn(Code.WRONG_CHARSET, statement.start(), fault);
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
      warn(Code.BAD_MTL_LINE, offset, keyword + " was left out: " + cause);
    }
  }

  /** Returns whether a warning is the first of its kind, and must be added. If not, counts it. */
  boolean isFirst(Code code) {
    return !warnings.repeat(source, code);
  }

  void warn(Code code, int offset, String message) {
    warnings.add(statement.diagnostic(code, offset, message));
  }

  void add(Code code, Location location, String message, long count) {
    warnings.add(new Diagnostic(source, location, code, message, count));
  }
}

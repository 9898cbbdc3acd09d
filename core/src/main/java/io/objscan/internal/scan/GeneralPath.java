package io.objscan.internal.scan;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.chunk.RawName;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import java.util.Arrays;

/** Reads any OBJ statement. Every rule of the format is here, or in a class that this one calls. */
final class GeneralPath {
  private static final long LARGEST_GROUP = 0xFFFF_FFFFL;

  final ElementStatements elements;
  private final VertexStatements vertices;
  private final Statement statement;
  private final ChunkBuilder out;

  GeneralPath(Statement statement, ChunkBuilder out) {
    this.statement = statement;
    this.out = out;
    vertices = new VertexStatements(statement, out);
    elements = new ElementStatements(statement, out);
  }

  /**
   * Reads the current statement, and returns whether it shows that the text is OBJ.
   *
   * <p>At over 325 bytes of code the JIT compiles this on its own. Inlined into the scanner's loop,
   * it keeps the compiler from the kernels for much of a JVM's first read.
   */
  boolean read() throws ObjException {
    if (statement.isEmpty()) {
      ColorBlocks.read(statement, out);
      return false;
    }
    Keyword keyword = Keyword.of(statement.text(), statement.start(), statement.keywordEnd());
    return switch (keyword) {
      case POSITION -> {
        vertices.position();
        yield true;
      }
      case TEX_COORD -> {
        vertices.texCoord();
        yield true;
      }
      case NORMAL -> {
        vertices.normal();
        yield true;
      }
      case FACE -> elements.face();
      case POLYLINE -> elements.polyline();
      case POINTS -> elements.points();
      case OBJECT, GROUPS, MATERIAL, LIBRARY -> {
        int from = statement.restStart();
        if (keyword == Keyword.GROUPS) {
          while (statement.nextWord()) {
            statement.checkNameLength(statement.wordStart(), statement.wordEnd());
          }
        } else {
          statement.checkNameLength(from, statement.end());
        }
        byte[] bytes = Arrays.copyOfRange(statement.text(), from, statement.end());
        out.findings.events.addName(new RawName(keyword, bytes), statement, out.elements);
        yield bytes.length > 0;
      }
      case SMOOTHING -> smoothing();
      case FREE_FORM -> skip(Code.FREE_FORM, " is free-form geometry, which is left out");
      case COMMAND -> skip(Code.COMMAND_IGNORED, " statements are never followed or run");
      case UNKNOWN -> unknown();
    };
  }

  private boolean smoothing() {
    boolean hasArgument = statement.nextWord();
    long group = statement.wordIs("on") ? 1 : 0;
    int at = statement.wordStart();
    byte[] text = statement.text();
    for (; at < statement.wordEnd() && Text.isDigit(text[at]) && group <= LARGEST_GROUP; at++) {
      group = group * 10 + (text[at] - '0');
    }
    boolean isNumber = at == statement.wordEnd() && group <= LARGEST_GROUP;
    if (!isNumber && !statement.wordIs("on") && !statement.wordIs("off")) {
      group = 0;
      String message = "a smoothing group is a whole number, 'on' or 'off'; this is taken as 'off'";
      out.findings.warn(statement, Code.BAD_SMOOTHING_GROUP, statement.wordStart(), message);
    }
    out.findings.events.addSmoothing((int) group, out.elements);
    return hasArgument;
  }

  private boolean unknown() throws ObjException {
    if (hidesVertexOrFace()) {
      throw statement.error(
          Code.MISSING_BLANK,
          statement.start(),
          statement.quoteWord()
              + " runs a keyword together with other text, such as a number or a no-break space;"
              + " skipping it would renumber all that follows");
    }
    return skip(Code.UNKNOWN_STATEMENT, " is not a known statement, and is skipped");
  }

  private boolean hidesVertexOrFace() {
    byte[] text = statement.text();
    int end = statement.keywordEnd();
    int from = statement.start();
    while (from < end && text[from] < 0) {
      from++;
    }
    int to = Text.skipLetters(text, from, end);
    Keyword keyword = Keyword.of(text, from, to);
    boolean numbersVertices =
        keyword == Keyword.POSITION || keyword == Keyword.TEX_COORD || keyword == Keyword.NORMAL;
    if (!numbersVertices && !Text.matches(text, from, to, "f")) {
      return false;
    }
    if (from > statement.start()) {
      return to == end;
    }
    byte next = text[to];
    return Text.isDigit(next) || Text.isSign(next) || next == '.' || next < 0;
  }

  private boolean skip(Code code, String explanation) {
    if (out.findings.isFirst(statement, code)) {
      String message = statement.quoteWord() + explanation;
      out.findings.warnings.add(statement.diagnostic(code, statement.start(), message));
    }
    return false;
  }
}

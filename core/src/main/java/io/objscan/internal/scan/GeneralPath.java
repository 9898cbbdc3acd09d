package io.objscan.internal.scan;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.text.LineJoiner;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;

/**
 * Reads any OBJ line, a byte at a time. Every rule of the format is here, or in a class that this
 * one calls. Plain vertices and faces are read where they stand; any other line first becomes a
 * {@link Statement}, without its comment and continuations.
 */
final class GeneralPath {
  private static final long LARGEST_GROUP = 0xFFFF_FFFFL;

  final ElementStatements elements;
  private final VertexStatements vertices;
  private final Statement statement;
  private final ChunkBuilder out;

  GeneralPath(ScanOptions options, ChunkBuilder out) {
    this.out = out;
    statement = new Statement(options.source(), options.charset(), options.limits(), options);
    vertices = new VertexStatements(statement, out);
    elements = new ElementStatements(statement, out);
  }

  void reset(byte[] block, int from, int to) {
    statement.reset(block, from, to);
  }

  /**
   * Reads a line, or a run of like ones that start before a limit, in a padded block. Returns the
   * start of the next line; at an error, the end.
   */
  int readLines(byte[] bytes, int from, int limit) {
    int at = PlainText.skipBlanks(bytes, from);
    int first = bytes[at];
    int next = from;
    if (first == 'v') {
      next = vertices.readPlainLines(bytes, from, limit);
    } else if (first == 'f') {
      next = elements.readPlainLines(bytes, from, limit);
    } else if (first == '#'
        ? out.log.hasStatement() && bytes[at + 1] != 'M'
        : Text.isLineEnd(first)) {
      // Comments count only at the top of a file, and where they may be #MRGB.
      out.log.lines++;
      next = PlainText.nextLine(bytes, at);
    }
    return next > from ? next : readStatement(from);
  }

  /** Reads the statement at an offset, and returns the next one's start; at an error, the end. */
  int readStatement(int from) {
    ChunkLog log = out.log;
    LineJoiner line = statement.line();
    line.position = from;
    line.linesRead = log.lines;
    try {
      statement.next();
      if (statement.isEmpty()) {
        readComment();
      } else if (read(keyword())) {
        log.hasValidStatement = true;
      } else {
        log.hasOtherStatement = true;
      }
      log.lines = line.linesRead;
      return line.position;
    } catch (ObjException e) {
      log.error = e.diagnostic();
      Keyword keyword = keyword();
      log.errorHasKeyword = keyword != Keyword.UNKNOWN && !keyword.isOfLibrary();
      return line.rawEnd();
    }
  }

  private Keyword keyword() {
    return Keyword.of(statement.text(), statement.start(), statement.keywordEnd());
  }

  /** Reads the current statement, and returns whether it shows that the text is OBJ. */
  private boolean read(Keyword keyword) throws ObjException {
    // No switch, which would cost a fresh JVM one more class.
    if (keyword == Keyword.MATERIAL
        || keyword == Keyword.GROUPS
        || keyword == Keyword.OBJECT
        || keyword == Keyword.LIBRARY) {
      int name = statement.restStart();
      statement.checkNameLength(name, statement.end());
      out.log.events.add(keyword, statement, out.elements);
      return name < statement.end();
    } else if (keyword == Keyword.SMOOTHING) {
      return smoothing();
    } else if (keyword == Keyword.FACE) {
      return elements.read(ElementKind.FACE);
    } else if (keyword == Keyword.POLYLINE) {
      return elements.read(ElementKind.POLYLINE);
    } else if (keyword == Keyword.POINTS) {
      return elements.read(ElementKind.POINT);
    } else if (keyword == Keyword.POSITION) {
      vertices.read(Attribute.POSITION);
    } else if (keyword == Keyword.TEX_COORD) {
      vertices.read(Attribute.TEX_COORD);
    } else if (keyword == Keyword.NORMAL) {
      vertices.read(Attribute.NORMAL);
    } else {
      return readRare(keyword);
    }
    return true;
  }

  private boolean readRare(Keyword keyword) throws ObjException {
    if (keyword.isFreeForm()) {
      return freeForm(keyword);
    } else if (keyword.isOfLibrary()) {
      out.log.events.add(keyword, statement, out.elements);
      return false;
    } else if (keyword == Keyword.IGNORED) {
      return skip(Code.IGNORED_STATEMENT, " has no effect here, and is left out");
    } else if (keyword == Keyword.COMMAND) {
      return skip(Code.COMMAND_IGNORED, " statements are never followed or run");
    }
    return unknown();
  }

  private void readComment() {
    byte[] raw = statement.line().raw();
    int from = statement.commentStart();
    int to = statement.commentEnd();
    if (Text.isColorBlock(raw, from, to)) {
      ColorBlocks.read(statement, from, to, out);
    } else if (to > from && !out.log.hasStatement()) {
      out.log.events.addComment(raw, from, to, out.elements);
    }
  }

  private boolean freeForm(Keyword keyword) {
    if (keyword == Keyword.SURFACE) {
      String message = "a free-form surface is kept, but not drawn; export it as polygons";
      out.log.warn(statement, Code.FREE_FORM, statement.start(), message);
    }
    out.log.events.add(keyword, statement, out.elements);
    for (Attribute attribute : Attribute.INDEXED) {
      out.log.events.addValuesBefore(out.count(attribute));
    }
    return keyword != Keyword.FREE_FORM;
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
      out.log.warn(statement, Code.BAD_SMOOTHING_GROUP, statement.wordStart(), message);
    }
    out.log.events.addSmoothing((int) group, out.elements);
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
    return skip(Code.UNKNOWN_STATEMENT, Keyword.NOT_KNOWN);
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
    if (out.log.isFirst(statement, code)) {
      String message = statement.quoteWord() + explanation;
      out.log.warnings.add(statement.diagnostic(code, statement.start(), message));
    }
    return false;
  }
}

package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.Counts;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import io.objscan.internal.text.Warnings;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes chunks in file order, counts their lines and values, and decides what is at fault. */
public final class ChunkSequence {
  private static final String NOT_OBJ_HINT =
      "; no valid statement comes before it, so this may not be a Wavefront OBJ file";

  final Warnings warnings;
  private final Source source;
  private final ScanOptions options;
  private final boolean strict;
  private final long textBudget;
  private @Nullable RangeAudit ranges;
  private volatile Counts counts = Counts.ZERO;
  private boolean hasValidStatement;
  private boolean inLibrary;
  private boolean hasPlainComma;
  private @Nullable Location firstComma;
  private @Nullable Location firstColorBlock;
  private @Nullable Location firstOfLibrary;

  /** Creates a sequence that keeps up to {@code textBudget} bytes to locate range faults in. */
  public ChunkSequence(Source source, ScanOptions options, boolean strict, long textBudget) {
    this.source = source;
    this.options = options;
    this.strict = strict;
    this.textBudget = textBudget;
    warnings = new Warnings(options.source());
  }

  /** Returns the counts of the chunks taken so far. Any thread may ask. */
  public Counts counts() {
    return counts;
  }

  /** Sums up a block that is yet to be taken, and keeps its text if that may be needed. */
  public Chunk chunkOf(Block block, ChunkBuilder scanned) {
    Chunk chunk = new Chunk(scanned, block.offset(), block.end() - block.start());
    // More chunks may come before it, which only brings more of its indices into range.
    Counts least = counts;
    if (source.size() < 0 && chunk.isOutOfRange(least, least.plus(chunk.counts))) {
      chunk.text = Arrays.copyOfRange(block.bytes(), block.start(), block.end());
    }
    return chunk;
  }

  /** Takes the next chunk, whose events have been followed. */
  public void add(Chunk chunk, ChunkLog log) throws ObjException {
    addWarnings(log);
    hasValidStatement |= log.hasValidStatement;
    hasPlainComma |= log.hasPlainComma;
    firstComma = first(firstComma, log.firstComma);
    firstColorBlock = first(firstColorBlock, log.firstColorBlock);
    Counts after = counts.plus(chunk.counts);
    Diagnostic flat =
        warnings.isEmpty() ? null : warnings.first(options.source(), Code.FLAT_POSITIONS);
    if (flat != null && flat.count() < after.of(Attribute.POSITION)) {
      String message = "'v' needs 3 values but has 2, and other positions have 3";
      throw refusal(flat.location(), Code.MISSING_VALUES, message);
    }
    Diagnostic error = log.error;
    if (error != null) {
      String hint = hasValidStatement || log.errorHasKeyword ? "" : NOT_OBJ_HINT;
      throw refusal(
          error.location().plusLines(counts.lines()), error.code(), error.message() + hint);
    }
    if (!after.areIndexable()) {
      String message = "the input has more vertices than an int can index";
      throw refusal(Location.NONE, Code.LIMIT_EXCEEDED, message);
    }
    chunk.before = counts;
    if (chunk.isOutOfRange(counts, after)) {
      if (ranges == null) {
        ranges = new RangeAudit(source, options, textBudget);
      }
      ranges.add(chunk, after);
    } else {
      chunk.text = null;
    }
    counts = after;
  }

  /** Takes only the warnings of the next chunk. */
  public void addWarnings(ChunkLog log) {
    for (Diagnostic warning : log.warnings.toList()) {
      Location location = warning.location().plusLines(counts.lines());
      warn(location, warning.code(), warning.message(), warning.count());
    }
  }

  /** Warns if a name of an event in the next chunk is not text in the charset. */
  public void checkNames(Events events, int event) {
    byte[] text = events.text();
    int end = events.end(event);
    boolean hasSeveral = events.keyword(event) == Keyword.GROUPS;
    for (int from = events.nameStart(event), to; from < end; from = to + 1) {
      to = hasSeveral ? Text.skipWord(text, from, end) : end;
      String fault = Text.charsetFault(text, from, to, options.charset());
      if (fault != null && !warnings.repeat(options.source(), Code.WRONG_CHARSET)) {
        warn(locate(events, event), Code.WRONG_CHARSET, fault, 1);
      }
    }
  }

  /**
   * Follows an MTL statement in the next chunk, and returns whether it is part of a material. One
   * that is not between {@code newmtl} and {@code endmtl} is unknown.
   */
  public boolean followLibrary(Events events, int event) {
    Keyword keyword = events.keyword(event);
    if (firstOfLibrary == null) {
      firstOfLibrary = locate(events, event);
    }
    if (!inLibrary && keyword != Keyword.NEW_MATERIAL) {
      int start = events.start(event);
      int length = Text.skipWord(events.text(), start, events.end(event)) - start;
      String word = Printable.quote(new String(events.text(), start, length, options.charset()));
      warn(locate(events, event), Code.UNKNOWN_STATEMENT, word + Keyword.NOT_KNOWN, 1);
      return false;
    }
    inLibrary = keyword != Keyword.END_MATERIAL;
    return inLibrary;
  }

  /** Reports the faults that only the whole input shows. */
  public void finish() throws IOException {
    if (!hasValidStatement) {
      refuseUnknownContent();
    }
    if (firstComma != null && !hasPlainComma) {
      String message =
          "every comma in a coordinate has three digits after it; they are read as decimal commas,"
              + " but may group thousands";
      warn(firstComma, Code.AMBIGUOUS_COMMA, message, 1);
    }
    Diagnostic error = ranges == null ? null : ranges.finish(counts, warnings);
    if (error != null) {
      throw refusal(error.location(), error.code(), error.message());
    }
    if (firstColorBlock != null
        && counts.of(Attribute.BLOCK_COLOR) > counts.of(Attribute.POSITION)) {
      String message =
          "#MRGB lines hold more colours than there are positions; the rest is left out";
      warn(firstColorBlock, Code.BAD_COLOR_BLOCK, message, 1);
    }
  }

  /** Returns the warnings, or in strict mode throws the first. */
  public List<Diagnostic> warnings() throws ObjException {
    List<Diagnostic> list = warnings.toList();
    if (strict && !list.isEmpty()) {
      throw new ObjException(list.get(0));
    }
    return list;
  }

  /** Returns the place of an event in the next chunk. */
  Location locate(Events events, int event) {
    int start = events.start(event);
    int length = Math.min(events.end(event) - start, Statement.EXCERPT_REACH);
    String excerpt = new String(events.text(), start, length, options.charset());
    return new Location(counts.lines() + events.line(event), events.column(event), excerpt, 0);
  }

  /** Returns the error, unless strict mode makes an earlier warning one. */
  ObjException refusal(Location location, Code code, String message) {
    Diagnostic error = new Diagnostic(options.source(), location, code, message, 1);
    List<Diagnostic> earlier = strict ? warnings.toList() : List.of();
    boolean warningWins = !earlier.isEmpty() && Warnings.compare(earlier.get(0), error) < 0;
    return new ObjException(warningWins ? earlier.get(0) : error);
  }

  private void warn(Location location, Code code, String message, long count) {
    warnings.add(new Diagnostic(options.source(), location, code, message, count));
  }

  private @Nullable Location first(@Nullable Location known, @Nullable Location inNextChunk) {
    return known != null || inNextChunk == null ? known : inNextChunk.plusLines(counts.lines());
  }

  private void refuseUnknownContent() throws ObjException {
    Diagnostic unknown = warnings.first(options.source(), Code.UNKNOWN_STATEMENT);
    Location first = firstOfLibrary;
    if (unknown != null && (first == null || unknown.line() < first.line())) {
      first = unknown.location();
    }
    if (first != null) {
      boolean hasNul = first.text().indexOf(0) >= 0;
      String message =
          "not a Wavefront OBJ file: it has no OBJ statement"
              + (hasNul ? "; it is binary, UTF-32, or UTF-16 without a byte order mark" : "");
      throw new ObjException(options.source(), first, Code.NOT_OBJ, message);
    }
  }
}

package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.IndexRanges;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.RawName;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Name;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes chunks in file order, counts their lines and values, and decides what is at fault. */
public final class ChunkSequence {
  private static final String NOT_OBJ_HINT =
      "; no valid statement comes before it, so this may not be a Wavefront OBJ file";

  final Warnings warnings;
  private final ScanOptions options;
  private final boolean strict;
  private final RangeAudit ranges;
  private volatile Counts counts = Counts.ZERO;
  private boolean hasValidStatement;
  private Location firstColorBlock = Location.NONE;

  /** Creates a ledger that keeps up to {@code textBudget} bytes to locate range faults in. */
  public ChunkSequence(ScanOptions options, boolean strict, long textBudget) {
    this.options = options;
    this.strict = strict;
    warnings = new Warnings(options.source());
    ranges = new RangeAudit(options, textBudget);
  }

  /** Returns the counts of the chunks taken so far. Any thread may ask. */
  public Counts counts() {
    return counts;
  }

  /** Returns whether a chunk that is yet to be taken may hold an index that is out of range. */
  public boolean needsText(IndexRanges outline) {
    // More chunks may come before it, which only brings more of its indices into range.
    Counts least = counts;
    return least.isOutOfRange(outline, least.plus(0, outline));
  }

  /** Takes the next chunk, whose text must be given if it {@link #needsText}. */
  public void add(ChunkLog findings, IndexRanges outline, @Nullable BlockText text)
      throws ObjException {
    Counts before = counts;
    addWarnings(findings);
    hasValidStatement |= findings.hasValidStatement();
    if (firstColorBlock.line() == 0 && findings.firstColorBlock().line() > 0) {
      firstColorBlock = findings.firstColorBlock().plusLines(before.lines);
    }
    Diagnostic error = findings.error();
    if (error != null) {
      Location location = error.location().plusLines(before.lines);
      throw refusal(
          location, error.code(), error.message() + (hasValidStatement ? "" : NOT_OBJ_HINT));
    }
    Counts after = before.plus(findings.lines(), outline);
    for (Attribute attribute : Attribute.INDEXED) {
      if (after.exactly(attribute) >= Indices.INVALID) {
        String message = "the input has more vertices than an int can index";
        throw refusal(Location.NONE, Code.LIMIT_EXCEEDED, message);
      }
    }
    ranges.add(before, after, outline, text);
    counts = after;
  }

  /** Takes only the warnings of the next chunk. */
  public void addWarnings(ChunkLog findings) {
    for (Diagnostic warning : findings.warnings.toList()) {
      Location location = warning.location().plusLines(counts.lines);
      warnings.add(
          new Diagnostic(
              options.source(), location, warning.code(), warning.message(), warning.count()));
    }
  }

  /** Decodes a name of the next chunk, which {@code uses} of its lines hold. */
  public Name decode(byte[] bytes, RawName line, int uses) {
    Name name = Name.of(bytes, options.charset());
    if (NameCheck.isGarbled(name, options.charset())) {
      warnings.add(
          NameCheck.warning(options.source(), locate(line), name, options.charset(), uses));
    }
    return name;
  }

  /** Decodes the group names of a line of the next chunk. */
  public List<Name> decodeWords(RawName line, int uses) {
    List<byte[]> words = line.words();
    Name[] names = new Name[words.size()];
    for (int i = 0; i < names.length; i++) {
      names[i] = decode(words.get(i), line, uses);
    }
    return List.of(names);
  }

  /** Reports the faults that only the whole input shows. */
  public void finish() throws IOException {
    if (!hasValidStatement) {
      refuseUnknownContent();
    }
    Diagnostic error = ranges.finish(counts, warnings);
    if (error != null) {
      throw refusal(error.location(), error.code(), error.message());
    }
    if (counts.exactly(Attribute.BLOCK_COLOR) > counts.exactly(Attribute.POSITION)) {
      String message =
          "#MRGB lines hold more colours than there are positions; the rest is left out";
      warnings.add(
          new Diagnostic(options.source(), firstColorBlock, Code.BAD_COLOR_BLOCK, message, 1));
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

  Location locate(RawName line) {
    return line.location().plusLines(counts.lines);
  }

  /** Returns the error, unless strict mode makes an earlier warning one. */
  ObjException refusal(Location location, Code code, String message) {
    Diagnostic error = new Diagnostic(options.source(), location, code, message, 1);
    List<Diagnostic> earlier = strict ? warnings.toList() : List.of();
    boolean warningWins = !earlier.isEmpty() && Warnings.compare(earlier.get(0), error) < 0;
    return new ObjException(warningWins ? earlier.get(0) : error);
  }

  private void refuseUnknownContent() throws ObjException {
    for (Diagnostic warning : warnings.toList()) {
      if (warning.code() == Code.UNKNOWN_STATEMENT) {
        boolean hasNul = warning.location().text().indexOf(0) >= 0;
        String message =
            "not a Wavefront OBJ file: it has no OBJ statement"
                + (hasNul ? "; it is binary, UTF-32, or UTF-16 without a byte order mark" : "");
        throw new ObjException(options.source(), warning.location(), Code.NOT_OBJ, message);
      }
    }
  }
}

package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.IndexRanges;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.text.Warnings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Finds the indices that are out of range. That is known only at the end, since an index may name a
 * later value. So it remembers the few chunks that reach past their own end, and scans those again
 * that still do.
 */
final class RangeAudit {
  /** About what the objects of one suspect take. */
  private static final int SUSPECT_BYTES = 512;

  private record Suspect(Counts before, IndexRanges outline, BlockText text) {
    long bytesHeld() {
      return SUSPECT_BYTES + (long) text.bytesHeld();
    }

    /** Returns the count that would put all of its indices in range. */
    long reach(Attribute attribute) {
      boolean hopeless = before.isOutOfRange(outline, attribute, Indices.INVALID);
      return hopeless ? Long.MAX_VALUE : outline.highest(attribute) + 1L;
    }
  }

  private final ScanOptions options;
  private final long budget;
  private final Deque<Suspect> suspects = new ArrayDeque<>();
  private long bytesHeld;

  /** Past the budget, only the chunk that reaches farthest in each attribute is kept. */
  private final @Nullable Suspect[] farthest = new Suspect[Attribute.INDEXED.size()];

  RangeAudit(ScanOptions options, long budget) {
    this.options = options;
    this.budget = budget;
  }

  void add(Counts before, Counts after, IndexRanges outline, @Nullable BlockText text) {
    while (!suspects.isEmpty() && !isFaulty(suspects.getFirst(), after)) {
      bytesHeld -= suspects.removeFirst().bytesHeld();
    }
    if (text == null || !before.isOutOfRange(outline, after)) {
      return;
    }
    Suspect suspect = new Suspect(before, outline, text);
    if (bytesHeld < budget) {
      suspects.add(suspect);
      bytesHeld += suspect.bytesHeld();
      return;
    }
    for (Attribute attribute : Attribute.INDEXED) {
      Suspect known = farthest[attribute.ordinal()];
      if (known == null || suspect.reach(attribute) > known.reach(attribute)) {
        farthest[attribute.ordinal()] = suspect;
      }
    }
  }

  /** Adds the warnings that come before the first bad position index, and returns that, if any. */
  @SuppressWarnings("ReferenceEquality")
  @Nullable Diagnostic finish(Counts totals, Warnings warnings) throws IOException {
    for (Suspect suspect : farthest) {
      if (suspect != null && suspects.stream().noneMatch(known -> known == suspect)) {
        suspects.add(suspect);
      }
    }
    for (Suspect suspect : suspects) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted");
      }
      Diagnostic error = isFaulty(suspect, totals) ? rescan(suspect, totals, warnings) : null;
      if (error != null) {
        return error;
      }
    }
    return null;
  }

  private static boolean isFaulty(Suspect suspect, Counts totals) {
    return suspect.before.isOutOfRange(suspect.outline, totals);
  }

  private @Nullable Diagnostic rescan(Suspect suspect, Counts totals, Warnings warnings)
      throws IOException {
    byte[] text = suspect.text.load();
    BlockScanner scanner = new BlockScanner(options);
    scanner.beginStatementByStatement(text, 0, text.length);
    int[] checked = new int[Chunk.ELEMENT_KINDS];
    while (scanner.step()) {
      for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
        CornerLists lists = scanner.scratch.elements(kind);
        for (int corner = checked[kind]; corner < lists.cornerCount(); corner++) {
          for (Attribute attribute : Attribute.INDEXED) {
            int stored = lists.index(attribute, corner);
            Code code = codeOf(attribute);
            if (Indices.isOutOfRange(stored, suspect.before.of(attribute), totals.of(attribute))
                && !warnings.repeat(options.source(), code)) {
              Diagnostic fault =
                  describe(scanner, corner - checked[kind], attribute, suspect.before, totals);
              if (attribute == Attribute.POSITION) {
                return fault;
              }
              warnings.add(fault);
            }
          }
        }
        checked[kind] = lists.cornerCount();
      }
    }
    return null;
  }

  private Diagnostic describe(
      BlockScanner scanner, int corner, Attribute attribute, Counts before, Counts totals) {
    String kind =
        switch (attribute) {
          case POSITION -> "position";
          case NORMAL -> "normal";
          default -> "texture coordinate";
        };
    String index = scanner.quoteIndex(corner, attribute);
    boolean countsBack = index.startsWith("'-");
    long count =
        countsBack ? before.of(attribute) + scanner.scratch.count(attribute) : totals.of(attribute);
    String message =
        (kind + " index " + index + " is out of range: indices start at 1, and the file has ")
            + (count + " " + kind + (count == 1 ? "" : "s"))
            + (countsBack ? " so far" : "")
            + (attribute == Attribute.POSITION ? "" : "; the corner gets none");
    Location location = scanner.locateIndex(corner, attribute).plusLines(before.lines);
    return new Diagnostic(options.source(), location, codeOf(attribute), message, 1);
  }

  private static Code codeOf(Attribute attribute) {
    if (attribute == Attribute.POSITION) {
      return Code.POSITION_OUT_OF_RANGE;
    }
    return attribute == Attribute.NORMAL ? Code.NORMAL_OUT_OF_RANGE : Code.TEXCOORD_OUT_OF_RANGE;
  }
}

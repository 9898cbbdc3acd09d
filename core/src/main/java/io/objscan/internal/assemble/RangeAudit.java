package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.Counts;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.Ints;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Text;
import io.objscan.internal.text.Warnings;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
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

  private final Source source;
  private final ScanOptions options;
  private final BlockScanner scanner;
  private final long budget;
  private final Deque<Chunk> suspects = new ArrayDeque<>();
  private long bytesHeld;

  /** Past the budget, only the chunk that reaches farthest in each attribute is kept. */
  private final @Nullable Chunk[] farthest = new Chunk[Attribute.INDEXED.size()];

  RangeAudit(Source source, ScanOptions options, long budget) {
    this.source = source;
    this.options = options;
    this.budget = budget;
    scanner = new BlockScanner(options, new ChunkBuilder());
  }

  /** Takes a chunk that reaches past the counts at its end. */
  void add(Chunk suspect, Counts after) {
    while (!suspects.isEmpty() && !isFaulty(suspects.getFirst(), after)) {
      Chunk cleared = suspects.removeFirst();
      bytesHeld -= bytesOf(cleared);
      cleared.text = null;
    }
    if (bytesHeld < budget) {
      suspects.add(suspect);
      bytesHeld += bytesOf(suspect);
      return;
    }
    for (Attribute attribute : Attribute.INDEXED) {
      Chunk known = farthest[attribute.ordinal()];
      if (known == null
          || suspect.reach(attribute, suspect.before) > known.reach(attribute, known.before)) {
        farthest[attribute.ordinal()] = suspect;
      }
    }
  }

  /** Adds the warnings that come before the first bad position index, and returns that, if any. */
  @Nullable Diagnostic finish(Counts totals, Warnings warnings) throws IOException {
    for (Chunk suspect : farthest) {
      if (suspect != null && !suspects.contains(suspect)) {
        suspects.add(suspect);
      }
    }
    for (Chunk suspect : suspects) {
      Workers.checkInterruptedIo();
      Diagnostic error = isFaulty(suspect, totals) ? rescan(suspect, totals, warnings) : null;
      if (error != null) {
        return error;
      }
      suspect.text = null;
    }
    return null;
  }

  private static long bytesOf(Chunk suspect) {
    return SUSPECT_BYTES + (suspect.text == null ? 0L : suspect.length);
  }

  private static boolean isFaulty(Chunk suspect, Counts totals) {
    return suspect.isOutOfRange(suspect.before, totals);
  }

  /** Counts a chunk's faults at full speed, and locates only those that are the first of a kind. */
  private @Nullable Diagnostic rescan(Chunk suspect, Counts totals, Warnings warnings)
      throws IOException {
    int length = suspect.length;
    byte[] text = suspect.text != null ? suspect.text : source.readAgain(suspect.offset, length);
    text = Arrays.copyOf(text, length + Text.PADDING);
    Arrays.fill(text, length, text.length, (byte) '\n');
    scanner.scan(text, 0, length, false);
    long[] faults = new long[Attribute.INDEXED.size()];
    for (Attribute attribute : Attribute.INDEXED) {
      for (CornerLists lists : scanner.out.elements) {
        Ints indices = lists.of(attribute);
        for (int at = -1; (at = nextFault(indices, at + 1, attribute, suspect, totals)) >= 0; ) {
          faults[attribute.ordinal()]++;
        }
      }
    }
    Diagnostic error = null;
    for (Attribute attribute : Attribute.INDEXED) {
      long count = faults[attribute.ordinal()];
      Diagnostic first = warnings.first(options.source(), codeOf(attribute));
      first = first == null && count > 0 ? locate(text, attribute, suspect, totals) : first;
      if (attribute == Attribute.POSITION) {
        error = first;
      } else if (first != null) {
        warnings.add(
            new Diagnostic(first.source(), first.location(), first.code(), first.message(), count));
      }
    }
    return error;
  }

  private @Nullable Diagnostic locate(
      byte[] text, Attribute attribute, Chunk suspect, Counts totals) {
    scanner.beginStatementByStatement(text, 0, suspect.length, false);
    int[] checked = new int[ElementKind.ALL.size()];
    while (scanner.step()) {
      for (int kind = 0; kind < checked.length; kind++) {
        CornerLists lists = scanner.out.elements[kind];
        int corner = nextFault(lists.of(attribute), checked[kind], attribute, suspect, totals);
        if (corner >= 0) {
          return describe(corner - checked[kind], attribute, suspect.before, totals);
        }
        checked[kind] = lists.cornerCount();
      }
    }
    return null;
  }

  /** Returns the first corner from the given one on whose index is out of range, or -1. */
  private static int nextFault(
      Ints indices, int from, Attribute attribute, Chunk suspect, Counts totals) {
    for (int corner = from; corner < indices.size(); corner++) {
      if (Indices.isOutOfRange(
          indices.get(corner), suspect.before.of(attribute), totals.of(attribute))) {
        return corner;
      }
    }
    return -1;
  }

  private Diagnostic describe(int corner, Attribute attribute, Counts before, Counts totals) {
    String kind =
        switch (attribute) {
          case POSITION -> "position";
          case NORMAL -> "normal";
          default -> "texture coordinate";
        };
    String index = scanner.quoteIndex(corner, attribute);
    boolean countsBack = index.startsWith("'-");
    long count =
        countsBack ? before.of(attribute) + scanner.out.count(attribute) : totals.of(attribute);
    String message =
        (kind + " index " + index + " is out of range: indices start at 1, and the file has ")
            + (count + " " + kind + (count == 1 ? "" : "s"))
            + (countsBack ? " so far" : "")
            + (attribute == Attribute.POSITION ? "" : "; the corner gets none");
    Location location = scanner.locateIndex(corner, attribute).plusLines(before.lines());
    return new Diagnostic(options.source(), location, codeOf(attribute), message, 1);
  }

  private static Code codeOf(Attribute attribute) {
    if (attribute == Attribute.POSITION) {
      return Code.POSITION_OUT_OF_RANGE;
    }
    return attribute == Attribute.NORMAL ? Code.NORMAL_OUT_OF_RANGE : Code.TEXCOORD_OUT_OF_RANGE;
  }
}

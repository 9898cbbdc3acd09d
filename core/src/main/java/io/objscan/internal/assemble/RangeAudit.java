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
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Warnings;
import java.io.IOException;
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

  private final Source source;
  private final ScanOptions options;
  private final long budget;
  private final Deque<Chunk> suspects = new ArrayDeque<>();
  private long bytesHeld;

  /** Past the budget, only the chunk that reaches farthest in each attribute is kept. */
  private final @Nullable Chunk[] farthest = new Chunk[Attribute.INDEXED.size()];

  RangeAudit(Source source, ScanOptions options, long budget) {
    this.source = source;
    this.options = options;
    this.budget = budget;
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

  private @Nullable Diagnostic rescan(Chunk suspect, Counts totals, Warnings warnings)
      throws IOException {
    byte[] text =
        suspect.text != null ? suspect.text : source.readAgain(suspect.offset, suspect.length);
    BlockScanner scanner = new BlockScanner(options, new ChunkBuilder());
    scanner.beginStatementByStatement(text, 0, text.length, false);
    int[] checked = new int[ElementKind.ALL.size()];
    while (scanner.step()) {
      for (int kind = 0; kind < checked.length; kind++) {
        CornerLists lists = scanner.out.elements[kind];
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

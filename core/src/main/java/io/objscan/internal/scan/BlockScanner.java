package io.objscan.internal.scan;

import io.objscan.diagnostic.Location;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.kernel.Kernel;
import io.objscan.internal.kernel.Kernels;
import io.objscan.internal.text.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Scans blocks of OBJ text, one after another, on one thread. The {@link GeneralPath} reads any
 * line; a {@link Kernel}, if one is worth setting up, takes the runs of common lines from it.
 */
public final class BlockScanner {
  /** What one call of the general path covers at most. Many short calls get it compiled soon. */
  private static final int STRETCH = 1 << 12;

  /** A kernel that hands back so many lines in a row is offered ever fewer. */
  private static final int MISSES_FORGIVEN = 4;

  private static final int BYTES_A_MISS = 64;

  /** The values of the current block. */
  public final ChunkBuilder out;

  private final String source;
  private final Limits limits;
  private final GeneralPath general;
  private @Nullable Kernel kernel;

  /** Whether the text is padded, and no line that is taken without a check can be past a limit. */
  private boolean mayHurry;

  private byte[] bytes = {};
  private int position;
  private int end;
  private int misses;

  /** Creates a scanner that writes to the builder. */
  public BlockScanner(ScanOptions options, ChunkBuilder out) {
    source = options.source();
    limits = options.limits();
    this.out = out;
    general = new GeneralPath(options, out);
  }

  /** Scans a whole block, as described at {@link #begin}. */
  public void scan(byte[] block, int from, int to, boolean allInFull) {
    begin(block, from, to, allInFull);
    while (position < end) {
      if (!mayHurry) {
        step();
      } else if (kernel == null) {
        readLines(STRETCH);
      } else if (take(kernel.scanMixedRun(bytes, position, windowEnd()))) {
        misses = 0;
      } else {
        misses = Math.min(misses + 1, STRETCH / BYTES_A_MISS);
        readLines(misses <= MISSES_FORGIVEN ? 1 : misses * BYTES_A_MISS);
      }
    }
  }

  /**
   * Starts on whole statements in {@code block[from..to)}, with {@link Text#PADDING} line feeds
   * after them.
   *
   * @param allInFull whether every coordinate is kept in full
   */
  public void begin(byte[] block, int from, int to, boolean allInFull) {
    beginStatementByStatement(block, from, to, allInFull);
    mayHurry =
        to - from <= limits.lineBytes
            && Kernel.MAX_CORNERS <= limits.faceCorners
            && Kernel.MAX_NUMBER_LENGTH <= limits.numberLength;
    if (kernel == null) {
      kernel = Kernels.chosenFor(out);
    }
  }

  /** Starts on text that needs no padding, of which each step then reads one statement. */
  public void beginStatementByStatement(byte[] block, int from, int to, boolean allInFull) {
    bytes = block;
    position = from;
    end = to;
    mayHurry = false;
    general.reset(block, from, to);
    out.clear(source, allInFull);
  }

  /** Reads one statement, or several of one kind. Returns false at the end and at an error. */
  public boolean step() {
    if (position >= end) {
      return false;
    } else if (!mayHurry) {
      position = general.readStatement(position);
    } else if (kernel == null || !take(kernel.scanRun(bytes, position, windowEnd()))) {
      readLines(1);
    }
    return out.log.error == null;
  }

  /** Returns the place of an index among the corners of the statement that was read last. */
  public Location locateIndex(int corner, Attribute attribute) {
    return general.elements.locateIndex(corner, attribute);
  }

  /** Returns that index as a message shows it. */
  public String quoteIndex(int corner, Attribute attribute) {
    return general.elements.quoteIndex(corner, attribute);
  }

  private int windowEnd() {
    return Math.min(end, position + Kernel.WINDOW);
  }

  /** Moves to where a kernel stopped, and returns whether it took any line. */
  private boolean take(int next) {
    boolean took = next > position;
    out.log.hasValidStatement |= took;
    position = next;
    return took;
  }

  /** Reads a line, or a run of like ones that start within so many bytes. */
  private void readLines(int length) {
    position = general.readLines(bytes, position, Math.min(end, position + length));
  }
}

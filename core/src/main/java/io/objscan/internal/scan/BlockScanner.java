package io.objscan.internal.scan;

import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.kernel.Kernel;
import io.objscan.internal.kernel.Kernels;
import io.objscan.internal.kernel.Swar;
import io.objscan.internal.text.LineJoiner;
import io.objscan.internal.text.Statement;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Scans blocks of OBJ text, one after another, on one thread. A {@link Kernel} takes the runs of
 * common lines, and the {@link GeneralPath} every line that it hands back.
 */
public final class BlockScanner {
  /** The values of the current block. */
  public final ChunkBuilder scratch;

  private final ScanOptions options;
  private final Statement statement;
  private final GeneralPath general;
  private final Kernels kernels;
  private @Nullable Kernel kernel;
  private byte[] bytes = {};
  private int position;
  private int end;

  /** Creates a scanner. */
  public BlockScanner(ScanOptions options) {
    this.options = options;
    scratch = new ChunkBuilder(new ChunkLog(options.source()), options.doublePrecision());
    statement =
        new Statement(options.source(), options.charset(), options.limits(), Keyword.DIALECT);
    kernels = new Kernels(scratch);
    general = new GeneralPath(statement, scratch);
  }

  /** Loads the classes of a kernel, by reading a line. */
  public static void loadClasses() {
    byte[] line = ("v 0 0 0" + "\n".repeat(Kernel.PADDING)).getBytes(StandardCharsets.US_ASCII);
    // The words first, since they take longest, and a read starts on the lists itself.
    Swar.at(line, 0);
    new Kernel(new ChunkBuilder(new ChunkLog(""), false)).scanRun(line, 0, 1);
  }

  /** Scans a whole block, as described at {@link #begin}. */
  public void scan(byte[] block, int from, int to) {
    begin(block, from, to);
    while (step(true)) {
      // Each step has put its values into the scratch lists.
    }
  }

  /**
   * Starts on whole statements in {@code block[from..to)}. There must be {@link Kernel#PADDING}
   * line feeds after them.
   */
  public void begin(byte[] block, int from, int to) {
    beginStatementByStatement(block, from, to);
    if (Kernel.staysWithin(options.limits(), to - from)) {
      kernel = kernels.forBlock(to - from);
    }
  }

  /** Starts on text that needs no padding, of which each step then reads one statement. */
  public void beginStatementByStatement(byte[] block, int from, int to) {
    bytes = block;
    position = from;
    end = to;
    kernel = null;
    statement.reset(block, from, to);
    scratch.clear(new ChunkLog(options.source()));
  }

  /** Reads one statement, or several of one kind. Returns false at the end and at an error. */
  public boolean step() {
    return step(false);
  }

  private boolean step(boolean mayMixKinds) {
    if (position >= end) {
      return false;
    }
    if (kernel != null) {
      int limit = Math.min(end, position + Kernel.WINDOW);
      int next =
          mayMixKinds
              ? kernel.scanMixedRun(bytes, position, limit)
              : kernel.scanRun(bytes, position, limit);
      if (next > position) {
        position = next;
        scratch.findings.hasValidStatement = true;
        return true;
      }
    }
    return readStatement();
  }

  /** Returns the place of an index among the corners of the statement that was read last. */
  public Location locateIndex(int corner, Attribute attribute) {
    return statement.locate(general.elements.seekIndex(corner, attribute));
  }

  /** Returns that index as a message shows it. */
  public String quoteIndex(int corner, Attribute attribute) {
    int from = general.elements.seekIndex(corner, attribute);
    return statement.quote(from, general.elements.indexEnd(from));
  }

  private boolean readStatement() {
    ChunkLog findings = scratch.findings;
    LineJoiner line = statement.line();
    line.position = position;
    line.linesRead = findings.lines;
    try {
      statement.next();
      findings.hasValidStatement |= general.read();
      findings.lines = line.linesRead;
      position = line.position;
      return true;
    } catch (ObjException e) {
      findings.error = e.diagnostic();
      position = end;
      return false;
    }
  }
}

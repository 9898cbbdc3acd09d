package io.objscan.read;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.internal.assemble.ChunkSequence;
import io.objscan.internal.chunk.IndexRanges;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.Source;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;

/** One pass of a visitor over a source, on the caller's thread and in bounded memory. */
final class Visit {
  /** How much of a stream's text is kept, to locate indices that prove to be out of range. */
  private static final long TEXT_BUDGET = 8 << 20;

  private Visit() {}

  static List<Diagnostic> run(Source source, ReadOptions options, ObjVisitor visitor)
      throws IOException {
    ReadContext reading = new ReadContext(source, options, options.limits().forVisitor());
    ChunkSequence ledger = new ChunkSequence(reading.scanOptions, options.strict(), TEXT_BUDGET);
    BlockScanner scanner = new BlockScanner(reading.scanOptions);
    for (Block block = new Block(); reading.blocks.next(block); ) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("the read was interrupted");
      }
      VisitorFeed replay = new VisitorFeed(scanner.scratch, ledger, visitor);
      scanner.begin(block.bytes(), block.start(), block.end());
      while (scanner.step()) {
        if (!replay.catchUp()) {
          ledger.addWarnings(scanner.scratch.findings());
          return ledger.warnings();
        }
      }
      IndexRanges outline = new IndexRanges(scanner.scratch);
      KeptText text = KeptText.ifNeeded(ledger, outline, source, block);
      ledger.add(scanner.scratch.findings(), outline, text);
      reading.reportDone(block);
    }
    source.checkUnchanged();
    ledger.finish();
    return ledger.warnings();
  }
}

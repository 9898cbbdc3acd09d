package io.objscan.read;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.internal.assemble.ChunkSequence;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.Source;
import java.io.IOException;
import java.util.List;

/** One pass of a visitor over a source, on the caller's thread and in bounded memory. */
final class Visit {
  /** How much of a stream's text is kept, to locate indices that prove to be out of range. */
  private static final long TEXT_BUDGET = 8 << 20;

  private Visit() {}

  static List<Diagnostic> run(Source source, ReadOptions options, ObjVisitor visitor)
      throws IOException {
    ReadContext context = new ReadContext(source, options, options.limits().forVisitor());
    ChunkSequence sequence =
        new ChunkSequence(source, context.scanOptions, options.strict(), TEXT_BUDGET);
    if (visitAll(context, sequence, options.doublePrecision(), visitor)) {
      source.checkUnchanged();
      sequence.finish();
    }
    return sequence.warnings();
  }

  /** Returns whether the visitor went on to the end. */
  private static boolean visitAll(
      ReadContext context, ChunkSequence sequence, boolean allInFull, ObjVisitor visitor)
      throws IOException {
    BlockScanner scanner = new BlockScanner(context.scanOptions, new ChunkBuilder());
    for (Block block = new Block(); context.blocks.next(block); ) {
      VisitorFeed feed =
          new VisitorFeed(scanner.out, sequence, context.scanOptions.charset(), visitor);
      scanner.begin(block.bytes(), block.start(), block.end(), allInFull);
      while (scanner.step()) {
        if (!feed.catchUp()) {
          sequence.addWarnings(scanner.out.log);
          return false;
        }
      }
      Chunk chunk = sequence.chunkOf(block, scanner.out);
      sequence.add(chunk, chunk.takeLog());
      context.reportDone(block);
    }
    return true;
  }
}

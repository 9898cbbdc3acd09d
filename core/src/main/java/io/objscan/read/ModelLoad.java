package io.objscan.read;

import io.objscan.internal.assemble.Assembler;
import io.objscan.internal.assemble.FullDigits;
import io.objscan.internal.assemble.MaterialSource;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.BlockFeed;
import io.objscan.internal.source.BlockReader;
import io.objscan.internal.source.Source;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One read of a whole model: the source is cut into blocks, each is scanned, and all are joined.
 */
final class ModelLoad implements BlockFeed.Taker {
  private final ReadOptions options;
  private final ReadContext context;
  private final Assembler assembler;
  private final FullDigits fullDigits;
  private final @Nullable BlockScanner[] scanners;

  private ModelLoad(Source source, ReadOptions options) {
    this.options = options;
    context = new ReadContext(source, options, options.limits());
    assembler = new Assembler(source, context.scanOptions, options.strict());
    fullDigits = new FullDigits(options.doublePrecision());
    scanners = new BlockScanner[options.workers().threads()];
  }

  static ObjModel read(Source source, ReadOptions options, @Nullable MaterialSource materials)
      throws IOException {
    ModelLoad load = new ModelLoad(source, options);
    try {
      load.scanAll();
      return load.assembler.finish(materials, load.fullDigits, options.workers());
    } catch (CancellationException | ClosedChannelException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw Workers.interrupted(e);
      }
      throw e;
    }
  }

  /** Scans a block into a chunk, on any worker, and hands that over. */
  @Override
  public boolean take(int worker, Block block) {
    BlockScanner scanner = scanners[worker];
    if (scanner == null) {
      scanner = new BlockScanner(context.scanOptions, options.takeBuilder());
      scanners[worker] = scanner;
    }
    scanner.scan(block.bytes(), block.start(), block.end(), fullDigits.forNextBlock());
    if (fullDigits.missesDigits(scanner.out)) {
      scanner.scan(block.bytes(), block.start(), block.end(), true);
    }
    Chunk chunk = assembler.sequence.chunkOf(block, scanner.out);
    chunk.keepGeometry(scanner.out);
    boolean goesOn = assembler.add(block.index(), chunk) && scanner.out.log.error == null;
    context.reportDone(block);
    return goesOn;
  }

  private void scanAll() throws IOException {
    Workers workers = options.workers();
    try {
      BlockReader blocks = context.blocks;
      boolean isStream = context.source.size() < 0;
      Workers worthUsing = blocks.isLarge() ? workers : workers.forNanos(blocks.estimateNanos());
      boolean more = true;
      for (Block block = new Block(); more && worthUsing.threads() == 1; ) {
        more = blocks.next(block) && take(0, block);
        // A stream shows that it is worth helpers only by going on.
        worthUsing = isStream ? workers.forNanos(blocks.estimateNanos()) : worthUsing;
      }
      if (more) {
        BlockFeed.run(blocks, isStream ? workers : worthUsing, options.memoryMapping(), this);
      }
    } catch (IOException e) {
      // An error in the text before the failure comes first.
      assembler.throwIfRefused();
      throw e;
    }
    BlockScanner first = scanners[0];
    if (first != null && context.blocks.position() <= ReadOptions.DEFAULT_BLOCK_SIZE) {
      options.keepBuilder(first.out);
    }
    Arrays.fill(scanners, null);
    // A file that changed explains any error in what was read from it.
    context.source.checkUnchanged();
    assembler.throwIfRefused();
  }
}

package io.objscan.read;

import io.objscan.internal.assemble.Assembler;
import io.objscan.internal.assemble.MaterialSource;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.Source;
import io.objscan.model.ObjModel;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One read of a whole model: workers take blocks, scan them, and hand the chunks over. */
final class ModelLoad implements Workers.Steps {
  /** With less work, a thread costs more to start than it saves. */
  private static final int BLOCKS_A_THREAD = 4;

  /** With less, positional reads are faster than setting up a mapping. */
  private static final int BLOCKS_TO_MAP = 64;

  private static volatile boolean classesLoaded;

  private final ReadOptions options;
  private final ReadContext reading;
  private final Assembler assembler;
  private @Nullable Worker[] workers = new Worker[1];
  private @Nullable WarmUp warmUp;
  private volatile boolean stopped;
  private volatile @Nullable IOException failure;

  private ModelLoad(Source source, ReadOptions options) {
    this.options = options;
    reading = new ReadContext(source, options, options.limits());
    int maxLibraries = options.limits().libraries;
    assembler = new Assembler(reading.scanOptions, options.strict(), maxLibraries);
  }

  static ObjModel read(Source source, ReadOptions options, @Nullable MaterialSource materials)
      throws IOException {
    if (classesLoaded || options.threads() == 1) {
      return new ModelLoad(source, options).run(materials);
    }
    // In a fresh JVM, a small file waits longer for classes to load than for its text to be read.
    classesLoaded = true;
    return new Assisted() {
      @Override
      ObjModel work() throws IOException {
        return new ModelLoad(source, options).run(materials);
      }

      @Override
      void assist() {
        BlockScanner.loadClasses();
        ObjModel.builder().buildUnchecked();
      }
    }.run();
  }

  private ObjModel run(@Nullable MaterialSource materials) throws IOException {
    boolean mapped = scanAll();
    workers = new Worker[0];
    IOException failed = failure;
    if (failed == null) {
      // A file that changed explains any error in what was read from it.
      reading.source.checkUnchanged();
    }
    assembler.throwIfRefused();
    if (failed != null) {
      throw failed;
    }
    if (!mapped || options.threads() == 1) {
      return assembler.finish(materials, options.threads());
    }
    // Unmapping cannot be shared out, so it goes on during the join.
    return new Assisted() {
      @Override
      ObjModel work() throws IOException {
        return assembler.finish(materials, options.threads());
      }

      @Override
      void assist() {
        reading.source.unmap();
      }
    }.run();
  }

  @Override
  public boolean step(int index) {
    if (warmUp != null && !stopped && warmUp.holdsBack(index)) {
      return true;
    }
    Worker worker = workers[index];
    if (worker == null) {
      worker = new Worker();
      workers[index] = worker;
    }
    try {
      if (!stopped && worker.scanNextBlock()) {
        return true;
      }
    } catch (IOException e) {
      failure = e;
    }
    stopped = true;
    return false;
  }

  /** Returns whether it mapped the source. */
  private boolean scanAll() throws IOException {
    long size = reading.source.size();
    long blocks = size / options.blockSize();
    if (size < 0) {
      // A stream shows that it is long enough for threads only by going on.
      for (int i = 0; i < BLOCKS_A_THREAD && step(0); i++) {
        Workers.checkInterrupt();
      }
      blocks = stopped || reading.blocks.isExhausted() ? 0 : Long.MAX_VALUE;
    }
    int threads = (int) Math.max(1, Math.min(options.threads(), blocks / BLOCKS_A_THREAD));
    Worker first = workers[0];
    workers = new Worker[threads];
    workers[0] = first;
    // Not for a stream, which may stall while the workers that are held back poll.
    warmUp = threads > 1 && size >= 0 && blocks >= BLOCKS_TO_MAP ? new WarmUp() : null;
    boolean mapped = options.memoryMapping() && blocks >= BLOCKS_TO_MAP && reading.source.map();
    try {
      new Workers(threads, null).repeat(this);
      return mapped;
    } catch (InternalError e) {
      if (!mapped) {
        throw e;
      }
      reading.source.checkUnchanged();
      throw new IOException(reading.source.name() + ": the mapped file could not be read", e);
    }
  }

  private final class Worker {
    private final Block block = new Block();
    private final BlockScanner scanner = new BlockScanner(reading.scanOptions);

    boolean scanNextBlock() throws IOException {
      if (!reading.blocks.next(block)) {
        return false;
      }
      long start = warmUp == null ? 0 : System.nanoTime();
      scanner.scan(block.bytes(), block.start(), block.end());
      if (warmUp != null) {
        warmUp.note(block.end() - block.start(), System.nanoTime() - start);
      }
      Chunk chunk = new Chunk(scanner.scratch);
      KeptText text = KeptText.ifNeeded(assembler.ledger, chunk.outline, reading.source, block);
      boolean goOn = assembler.add(block.index(), chunk, scanner.scratch.findings(), text);
      reading.reportDone(block);
      return goOn;
    }
  }
}

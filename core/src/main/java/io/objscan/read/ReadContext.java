package io.objscan.read;

import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.BlockReader;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Cuts;
import io.objscan.internal.text.Limits;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedChannelException;
import org.jspecify.annotations.Nullable;

/** What loading and visiting share in one pass over a source: its blocks, and the progress. */
final class ReadContext {
  private static final long SMALL_BLOCKS = 8;

  final Source source;
  final ScanOptions scanOptions;
  final BlockReader blocks;
  private final @Nullable ProgressListener listener;
  private long textDone;

  ReadContext(Source source, ReadOptions options, Limits limits) {
    this.source = source;
    listener = options.progress();
    scanOptions =
        new ScanOptions(
            source.name(), source.charset(options.charset()), limits, options.doublePrecision());
    // Zeroing buffers for a whole block would be a fifth of the work of a small file.
    int blockSize = options.blockSize();
    boolean isSmall = source.size() >= 0 && source.size() < SMALL_BLOCKS * blockSize;
    blocks =
        new BlockReader(
            source,
            Keyword.DIALECT,
            isSmall ? (blockSize + 3) / 4 : blockSize,
            limits.lineBytes + Cuts.REFUSAL_MARGIN);
  }

  void reportDone(Block block) {
    if (listener != null) {
      synchronized (this) {
        textDone += block.end() - block.start();
        listener.progress(source.rawBytesFor(textDone), source.rawSize());
      }
    }
  }

  /** Returns the exception of a read that was interrupted. */
  static InterruptedIOException interrupted(Exception cause) {
    InterruptedIOException interrupted = new InterruptedIOException("the read was interrupted");
    interrupted.initCause(cause);
    return interrupted;
  }

  /** Gives a channel that an interrupt has closed the exception of any other interrupted read. */
  static IOException translate(IOException failure) {
    boolean byInterrupt =
        failure instanceof ClosedChannelException && Thread.currentThread().isInterrupted();
    return byInterrupt ? interrupted(failure) : failure;
  }
}

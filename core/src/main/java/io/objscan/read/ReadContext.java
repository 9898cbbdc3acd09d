package io.objscan.read;

import io.objscan.internal.kernel.Kernels;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.BlockReader;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import org.jspecify.annotations.Nullable;

/** What loading and visiting share in one pass over a source: its blocks, and the progress. */
final class ReadContext {

  final Source source;
  final ScanOptions scanOptions;
  final BlockReader blocks;
  private final @Nullable ProgressListener listener;
  private long textDone;

  ReadContext(Source source, ReadOptions options, Limits limits) {
    this.source = source;
    listener = options.progress();
    scanOptions = new ScanOptions(source.name(), source.charset(options.charset()), limits);
    blocks = new BlockReader(source, scanOptions, options.blockSize(), limits.lineBytes);
    Kernels.expect(Math.max(source.size(), 0));
  }

  void reportDone(Block block) {
    if (source.size() < 0) {
      Kernels.expect(block.end() - block.start());
    }
    if (listener != null) {
      synchronized (this) {
        textDone += block.end() - block.start();
        listener.progress(source.storedBytesFor(textDone), source.storedSize());
      }
    }
  }
}

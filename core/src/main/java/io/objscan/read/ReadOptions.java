package io.objscan.read;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import java.lang.ref.SoftReference;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a reader, whose builder describes them.
 *
 * @param listings those of large folders and zips, which the reader's loads share
 * @param spareBuilder none, or the emptied lists of the last small read
 */
record ReadOptions(
    int threads,
    @Nullable Executor executor,
    int blockSize,
    Charset charset,
    boolean strict,
    boolean doublePrecision,
    boolean memoryMapping,
    boolean materials,
    @Nullable MaterialResolver resolver,
    @Nullable Path root,
    @Nullable String resourceRoot,
    @Nullable ProgressListener progress,
    Limits limits,
    Map<String, SoftReference<Object>> listings,
    List<ChunkBuilder> spareBuilder) {

  /** A block and the values scanned from it fit a core's second-level cache together. */
  static final int DEFAULT_BLOCK_SIZE = 128 << 10;

  /** Returns the threads that one read may work on. */
  Workers workers() {
    return new Workers(threads, executor);
  }

  /** Returns the charset if keywords and numbers are ASCII in it, since they are read as bytes. */
  static Charset requireAsciiCompatible(Charset charset) {
    String sample = "v 1/2\n";
    if (!new String(sample.getBytes(StandardCharsets.US_ASCII), charset).equals(sample)
        || !charset.canEncode()) {
      throw new IllegalArgumentException(
          charset + " is not compatible with ASCII; UTF-16 with a byte order mark needs no option");
    }
    return charset;
  }

  /**
   * Returns the lists that a small read has left, or new ones. Growing them anew, outside the
   * cache, would be a fifth of the work of a typical file.
   */
  ChunkBuilder takeBuilder() {
    synchronized (spareBuilder) {
      return spareBuilder.isEmpty() ? new ChunkBuilder() : spareBuilder.remove(0);
    }
  }

  /** Keeps the lists of a small read, emptied, for the next. */
  void keepBuilder(ChunkBuilder builder) {
    builder.clear("", false);
    synchronized (spareBuilder) {
      spareBuilder.clear();
      spareBuilder.add(builder);
    }
  }
}

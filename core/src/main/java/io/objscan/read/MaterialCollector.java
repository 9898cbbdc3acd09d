package io.objscan.read;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.scan.ScanLimits;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.Blocks;
import io.objscan.internal.source.Cutter;
import io.objscan.internal.source.Source;
import io.objscan.internal.source.SourceLimits;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Gathers the materials of one library after another, within the limit on their bytes. */
final class MaterialCollector {
  private final Map<Name, Material> materials = new LinkedHashMap<>();
  private final Charset charset;
  private final Limits limits;
  private final Warnings warnings;
  private boolean reportsDuplicates = true;
  private long bytesRead;
  private int librariesRead;

  MaterialCollector(Charset charset, Limits limits, Warnings warnings) {
    this.charset = charset;
    this.limits = limits;
    this.warnings = warnings;
  }

  /** Returns the materials by name, in the order of their definitions. */
  Map<Name, Material> materials() {
    return materials;
  }

  int librariesRead() {
    return librariesRead;
  }

  /** From now on, a material that is already defined is passed over without a warning. */
  void expectDuplicates() {
    reportsDuplicates = false;
  }

  SourceLimits sourceLimits() {
    return limits.forSource(Limit.MTL_BYTES);
  }

  /** Reads a library that has no folder, and closes the stream. */
  void readAndClose(String name, InputStream stream) throws IOException {
    try (stream;
        Source source = Source.of(name, stream, sourceLimits())) {
      read(name, source, null);
    }
  }

  /** Reads a library, whose diagnostics bear the name. */
  void read(String name, Source source, @Nullable TextureFolder folder) throws IOException {
    Queue<Block> blocks = readBlocks(name, source);
    MtlCursor cursor = new MtlCursor(name, source.charset(charset), limits.forScanner(), warnings);
    LibraryParser parser = new LibraryParser(cursor, folder, materials, reportsDuplicates);
    while (!blocks.isEmpty()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted");
      }
      parser.read(blocks.remove());
    }
    parser.finish();
    librariesRead++;
  }

  /** Materials take more memory than their text, so a library is measured before it is parsed. */
  private Queue<Block> readBlocks(String name, Source source) throws IOException {
    Cutter cutter = new StatementCutter(MtlDialect.INSTANCE);
    Blocks blocks =
        new Blocks(source, cutter, ReadOptions.DEFAULT_BLOCK_SIZE, limits.maxBlockSize());
    Queue<Block> all = new ArrayDeque<>();
    for (Block block = new Block(); blocks.next(block); block = new Block()) {
      bytesRead += block.end() - block.start();
      long limit = limits.get(Limit.MTL_BYTES);
      if (bytesRead > limit) {
        String message =
            ScanLimits.message("the text of all material libraries", limit, "bytes", "MTL_BYTES");
        throw new ObjException(name, Location.NONE, Code.LIMIT_EXCEEDED, message);
      }
      all.add(block);
    }
    source.checkUnchanged();
    return all;
  }
}

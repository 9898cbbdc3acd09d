package io.objscan.fuzz;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import io.objscan.read.ProgressListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads an input from a file, and requires that it is mapped, or not, where the system tells. */
final class FileSource implements ProgressListener {
  /** The reader maps a file of so many blocks. */
  private static final int BLOCKS_TO_MAP = 64;

  private static final Path MAPPINGS = Path.of("/proc/self/maps");

  private final Path file;
  private final boolean mustBeMapped;
  private boolean checked;

  private FileSource(Path file, boolean mustBeMapped) {
    this.file = file;
    this.mustBeMapped = mustBeMapped;
  }

  static ObjModel readUnmapped(byte[] input, ObjReader reader) throws IOException {
    return read(input, reader.toBuilder().memoryMapping(false), false);
  }

  /** Lowers the block size until the file has enough blocks to be mapped. */
  static ObjModel readMapped(byte[] input, ObjReader reader, int blockSize) throws IOException {
    int largest = input.length / BLOCKS_TO_MAP;
    if (largest == 0 || !Packing.isPlain(input)) {
      return readUnmapped(input, reader);
    }
    int size = blockSize == 0 ? largest : Math.min(blockSize, largest);
    return read(input, reader.toBuilder().memoryMapping(true).blockSize(size), true);
  }

  private static ObjModel read(byte[] input, ObjReader.Builder reader, boolean mustBeMapped)
      throws IOException {
    Path file = Files.createTempFile("objscan-fuzz", ".obj");
    try {
      FileSource listener = new FileSource(file, mustBeMapped);
      ObjModel model = reader.progress(listener).build().read(Files.write(file, input));
      Expect.that("progress is reported", listener.checked || !mustBeMapped);
      return model;
    } finally {
      Files.delete(file);
    }
  }

  @Override
  public void progress(long done, long total) {
    if (!checked && Files.exists(MAPPINGS)) {
      try {
        String mappings = Files.readString(MAPPINGS, StandardCharsets.ISO_8859_1);
        Expect.equal("mapped", mustBeMapped, mappings.contains(file.getFileName().toString()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    checked = true;
  }
}

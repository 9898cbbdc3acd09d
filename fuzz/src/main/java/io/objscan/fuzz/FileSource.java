package io.objscan.fuzz;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import io.objscan.read.ProgressListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads an input from a file, and requires that it is mapped, or not, where the system tells. */
final class FileSource implements ProgressListener {
  /** The reader maps a file of over so many bytes, if it has 64 blocks and two threads. */
  private static final int UNMAPPED_BYTES = 128 << 10;

  private static final int LARGEST_BLOCK = UNMAPPED_BYTES / 64;

  private static final Path MAPPINGS = Path.of("/proc/self/maps");

  private final Path file;
  private final boolean mustBeMapped;
  private boolean checked;

  private FileSource(Path file, boolean mustBeMapped) {
    this.file = file;
    this.mustBeMapped = mustBeMapped;
  }

  /** Reads a small file whole, or one that would be mapped by positions instead. */
  static ObjModel readUnmapped(byte[] input, ObjReader reader, int blockSize) throws IOException {
    boolean large = blockSize >= LARGEST_BLOCK / 2 && Packing.isPlain(input);
    return read(large ? indented(input) : input, reader.toBuilder().memoryMapping(false), false);
  }

  /** Puts blanks before the first line, which change no result, so that the file is mapped. */
  static ObjModel readMapped(byte[] input, ObjReader reader, int blockSize, int threads)
      throws IOException {
    if (!Packing.isPlain(input)) {
      return read(input, reader.toBuilder(), false);
    }
    return read(
        indented(input),
        reader.toBuilder()
            .threads(Math.max(2, threads))
            .blockSize(LARGEST_BLOCK - blockSize % (LARGEST_BLOCK / 2)),
        true);
  }

  private static byte[] indented(byte[] input) {
    byte[] file = new byte[UNMAPPED_BYTES + 1 + input.length];
    Arrays.fill(file, (byte) ' ');
    System.arraycopy(input, 0, file, file.length - input.length, input.length);
    return file;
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

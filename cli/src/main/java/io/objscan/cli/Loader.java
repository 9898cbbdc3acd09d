package io.objscan.cli;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads inputs to models, with a progress bar where there is a terminal to show it. */
final class Loader {
  private static final String STANDARD_INPUT = "<stdin>";

  private final InputStream standardInput;
  private final ProgressBar bar;
  private final ObjReader reader;
  private final boolean folderIsRoot;

  /** One for each root, since a reader lists each folder only once. */
  private final Map<Path, ObjReader> readers = new ConcurrentHashMap<>();

  /** A model, and the size of its file as stored; 0 for a named pipe. */
  record Loaded(ObjModel model, long bytes) {}

  /**
   * Creates a loader, which may be shared between threads if it has no screen.
   *
   * @param folderIsRoot whether the folder that an input was found under is its root
   */
  Loader(
      InputStream standardInput,
      @Nullable PrintStream screen,
      ObjReader.Builder settings,
      boolean folderIsRoot) {
    this.standardInput = standardInput;
    this.folderIsRoot = folderIsRoot;
    bar = new ProgressBar(screen, System::nanoTime);
    reader = settings.progress(screen == null ? null : bar).build();
  }

  Loaded load(Input input) throws IOException {
    Path folder = folderIsRoot ? input.folder() : null;
    ObjReader chosen =
        folder == null
            ? reader
            : readers.computeIfAbsent(folder, root -> reader.toBuilder().root(root).build());
    bar.restart();
    try (bar) {
      return load(input, chosen);
    }
  }

  private Loaded load(Input input, ObjReader chosen) throws IOException {
    if (input.isStandardInput()) {
      CountingStream in = new CountingStream(standardInput);
      return new Loaded(chosen.read(in, STANDARD_INPUT), in.count);
    }
    Path path = input.file();
    String entry = input.entry();
    ObjModel model = entry == null ? chosen.read(path) : chosen.read(path, entry);
    return new Loaded(model, Files.size(path));
  }

  private static final class CountingStream extends FilterInputStream {
    private long count;

    CountingStream(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      int value = in.read();
      count += value < 0 ? 0 : 1;
      return value;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int read = in.read(bytes, offset, length);
      count += Math.max(0, read);
      return read;
    }
  }
}

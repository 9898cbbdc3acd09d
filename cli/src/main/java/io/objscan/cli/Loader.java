package io.objscan.cli;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads an input to a model, with a progress bar where there is a terminal to show it. */
final class Loader {
  private static final String STANDARD_INPUT = "<stdin>";

  private final Terminal terminal;
  private final ObjReader reader;

  /** A model, and the size of its input as stored; 0 for a named pipe. */
  record Loaded(ObjModel model, long bytes) {}

  Loader(Terminal terminal, ObjReader reader) {
    this.terminal = terminal;
    this.reader = reader;
  }

  Loaded load(Input input) throws IOException {
    PrintStream screen = terminal.screen();
    if (screen == null) {
      return load(input, reader);
    }
    try (ProgressBar bar = new ProgressBar(screen, System::nanoTime)) {
      return load(input, reader.toBuilder().progress(bar).build());
    }
  }

  private Loaded load(Input input, ObjReader chosen) throws IOException {
    if (!input.isStandardInput()) {
      Path path = input.file();
      return new Loaded(chosen.read(path), Files.size(path));
    }
    CountingStream in = new CountingStream(terminal.in());
    return new Loaded(chosen.read(in, STANDARD_INPUT), in.count);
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

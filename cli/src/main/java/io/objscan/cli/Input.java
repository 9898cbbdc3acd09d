package io.objscan.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing to load.
 *
 * @param name what reports call it
 * @param path its file, or null for standard input
 * @param folder the folder on the command line that it was found under
 * @param entry its name in the zip that its file is
 * @param failure why it cannot be loaded, where that is known already
 */
record Input(
    String name,
    @Nullable Path path,
    @Nullable Path folder,
    @Nullable String entry,
    @Nullable IOException failure) {
  /** The argument that stands for standard input or output. */
  static final String STANDARD_STREAM = "-";

  static Input of(String argument) {
    if (argument.equals(STANDARD_STREAM)) {
      return new Input(argument, null, null, null, null);
    } else if (argument.isEmpty()) {
      return failed(argument, new IOException("the file name is empty"));
    }
    try {
      return new Input(argument, Path.of(argument), null, null, null);
    } catch (InvalidPathException e) {
      return failed(argument, new IOException("not a valid path here: " + e.getReason(), e));
    }
  }

  static Input under(Path folder, Path file) {
    return new Input(file.toString(), file, folder, null, null);
  }

  static Input inZip(String name, Path zip, String entry) {
    return new Input(name, zip, null, entry, null);
  }

  static Input failed(String name, IOException failure) {
    return new Input(name, null, null, null, failure);
  }

  /** Returns the path of an input that is not standard input, or throws its failure. */
  Path file() throws IOException {
    if (failure != null) {
      throw failure;
    }
    return Objects.requireNonNull(path);
  }

  boolean isStandardInput() {
    return path == null && failure == null;
  }
}

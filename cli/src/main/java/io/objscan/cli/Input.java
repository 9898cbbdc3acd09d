package io.objscan.cli;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing to load.
 *
 * @param name what reports call it
 * @param path its file, or null for standard input
 * @param failure why it cannot be loaded, where that is known already
 */
record Input(String name, @Nullable Path path, @Nullable IOException failure) {
  /** The argument that stands for standard input or output. */
  static final String STANDARD_STREAM = "-";

  /** Returns the inputs that the arguments name, with the OBJ files under each folder by name. */
  static List<Input> expand(List<String> arguments) {
    List<Input> inputs = new ArrayList<>();
    for (String argument : arguments) {
      Input input = of(argument);
      Path folder = input.folder();
      if (folder == null) {
        inputs.add(input);
        continue;
      }
      int before = inputs.size();
      addFolder(folder, inputs);
      if (inputs.size() == before) {
        inputs.add(failed(argument, new IOException("the folder has no .obj or .obj.gz file")));
      }
    }
    return inputs;
  }

  static Input of(String argument) {
    if (argument.equals(STANDARD_STREAM)) {
      return new Input(argument, null, null);
    } else if (argument.isEmpty()) {
      return failed(argument, new IOException("the file name is empty"));
    }
    try {
      return new Input(argument, Path.of(argument), null);
    } catch (InvalidPathException e) {
      return failed(argument, new IOException("not a valid path here: " + e.getReason(), e));
    }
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

  /** Returns the path if it is that of a folder, or else null. */
  @Nullable Path folder() {
    return path != null && Files.isDirectory(path) ? path : null;
  }

  private static Input failed(String name, IOException failure) {
    return new Input(name, null, failure);
  }

  /** Links to folders are not followed, since they can form a loop. */
  private static void addFolder(Path folder, List<Input> inputs) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      stream.forEach(entries::add);
    } catch (IOException e) {
      inputs.add(failed(folder.toString(), e));
    } catch (DirectoryIteratorException e) {
      inputs.add(failed(folder.toString(), new IOException("the folder cannot be listed", e)));
    }
    Collections.sort(entries);
    for (Path entry : entries) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        addFolder(entry, inputs);
      } else if (hasObjName(entry) && (Files.isRegularFile(entry) || !Files.exists(entry))) {
        // A pipe would block for ever. A broken link is kept, so that it gets an error.
        inputs.add(new Input(entry.toString(), entry, null));
      }
    }
  }

  private static boolean hasObjName(Path file) {
    Format format = Format.ofFile(file.toString());
    return format == Format.OBJ || format == Format.OBJ_GZ;
  }
}

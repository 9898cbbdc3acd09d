package io.objscan.cli;

import io.objscan.model.FileNames;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the models that an argument stands for. */
final class Inputs {
  private Inputs() {}

  /** Returns the file itself, or the models in a folder or a zip by name. There is at least one. */
  static List<Input> of(String argument, ObjReader reader) {
    Input input = Input.of(argument);
    Path path = input.path();
    List<Input> inputs = new ArrayList<>();
    if (path != null && Files.isDirectory(path)) {
      addFolder(path, path, inputs);
      input = Input.failed(argument, new IOException("the folder has no .obj or .obj.gz file"));
    } else if (path != null) {
      addZip(argument, path, reader, inputs);
    }
    return inputs.isEmpty() ? List.of(input) : inputs;
  }

  private static void addZip(String name, Path file, ObjReader reader, List<Input> inputs) {
    try {
      List<String> entries = reader.entries(file);
      for (String entry : entries) {
        inputs.add(Input.inZip(entries.size() == 1 ? name : name + "!/" + entry, file, entry));
      }
    } catch (IOException e) {
      inputs.add(Input.failed(name, e));
    }
  }

  /** Links to folders are not followed, since they can form a loop. */
  private static void addFolder(Path top, Path folder, List<Input> inputs) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      stream.forEach(entries::add);
    } catch (IOException e) {
      inputs.add(Input.failed(folder.toString(), e));
    } catch (DirectoryIteratorException e) {
      IOException failure = new IOException("the folder cannot be listed", e);
      inputs.add(Input.failed(folder.toString(), failure));
    }
    entries.removeIf(entry -> FileNames.isMacMetadata(entry.getFileName().toString()));
    Collections.sort(entries);
    for (Path entry : entries) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        addFolder(top, entry, inputs);
      } else if (hasObjName(entry) && (Files.isRegularFile(entry) || !Files.exists(entry))) {
        // A pipe would block for ever. A broken link is kept, so that it gets an error.
        inputs.add(Input.under(top, entry));
      }
    }
  }

  private static boolean hasObjName(Path file) {
    Format format = Format.ofFile(file.toString());
    return format == Format.OBJ || format == Format.OBJ_GZ;
  }
}

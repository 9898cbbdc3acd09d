package io.objscan.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Files that are loaded one after another as one operation. A workload has one. */
record Input(String name, List<Path> files) {
  /** Joins inputs into one. */
  static Input all(List<Input> inputs) {
    List<Path> files = inputs.stream().flatMap(input -> input.files().stream()).toList();
    return inputs.size() == 1 ? inputs.getFirst() : new Input(files.size() + " files", files);
  }

  long bytes() {
    try {
      long bytes = 0;
      for (Path file : files) {
        bytes += Files.size(file);
      }
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path onlyFile() {
    if (files.size() != 1) {
      throw new IllegalStateException(name + " is not one file");
    }
    return files.getFirst();
  }
}

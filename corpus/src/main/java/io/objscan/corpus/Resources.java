package io.objscan.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads this module's resources. A jar cannot list a folder, so each has an {@code index.txt}. */
final class Resources {
  private Resources() {}

  static List<String> index(String folder) {
    return new String(bytes(folder + "/index.txt"), StandardCharsets.US_ASCII).lines().toList();
  }

  /** Copies a folder of resources with no subfolders, and returns the target. */
  static Path copy(String folder, Path target) throws IOException {
    Files.createDirectories(target);
    for (String file : index(folder)) {
      Files.write(target.resolve(file), bytes(folder + "/" + file));
    }
    return target;
  }

  static byte[] bytes(String name) {
    try (InputStream in = Resources.class.getResourceAsStream("/" + name)) {
      if (in == null) {
        throw new IllegalArgumentException("the corpus has no " + name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

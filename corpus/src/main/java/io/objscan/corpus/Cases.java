package io.objscan.corpus;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Small inputs for faults that loaders have had. Each case is a folder with a {@code model.obj} and
 * an {@code expect.txt}, which gives the right result (model-labelled).
 *
 * <p>The resources' names are percent-encoded, so that they build in any locale.
 */
public final class Cases {
  private static final List<String> FILES = Resources.index("cases");

  private Cases() {}

  /** Returns the names of all cases, sorted. */
  public static List<String> names() {
    return FILES.stream().map(file -> file.substring(0, file.indexOf('/'))).distinct().toList();
  }

  /** Returns the content of a case's file whose name needs no encoding. */
  public static byte[] bytes(String name, String file) {
    return Resources.bytes("cases/" + name + "/" + file);
  }

  /** Copies a case's files into a folder, made if need be, and returns its {@code model.obj}. */
  public static Path copyTo(String name, Path folder) throws IOException {
    if (!names().contains(name)) {
      throw new IllegalArgumentException("no case is named " + name);
    }
    Files.createDirectories(folder);
    for (String file : FILES) {
      if (file.startsWith(name + "/")) {
        String encoded = file.substring(name.length() + 1);
        // A URI carries a name's bytes, which a string cannot do in the POSIX locale.
        Files.write(Path.of(URI.create(folder.toUri() + encoded)), bytes(name, encoded));
      }
    }
    return folder.resolve("model.obj");
  }
}

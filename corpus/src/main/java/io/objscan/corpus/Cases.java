package io.objscan.corpus;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Small inputs for faults that loaders have had. Each case is a folder with a model, most often
 * {@code model.obj}, and an {@code expect.txt}, which gives the right result (model-labelled).
 *
 * <p>The resources' names are percent-encoded, so that they build in any locale.
 */
public final class Cases {
  private static final List<String> INDEX = Resources.index("cases");

  private Cases() {}

  /** Returns the names of all cases, sorted. */
  public static List<String> names() {
    return INDEX.stream().map(file -> file.substring(0, file.indexOf('/'))).distinct().toList();
  }

  /** Returns the content of a case's file whose name needs no encoding. */
  public static byte[] bytes(String name, String file) {
    return Resources.bytes("cases/" + name + "/" + file);
  }

  /** Returns the content of a case's model: the first, if it has several. */
  public static byte[] model(String name) {
    return bytes(name, modelFile(name));
  }

  /**
   * Copies a case's files and subfolders into a folder, made if need be, and returns the path of
   * its model: the first, if it has several.
   */
  public static Path copyTo(String name, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (String file : files(name)) {
      Path copy = resolve(folder, file);
      Files.createDirectories(copy.getParent());
      Files.write(copy, bytes(name, file));
    }
    return resolve(folder, modelFile(name));
  }

  private static List<String> files(String name) {
    if (!names().contains(name)) {
      throw new IllegalArgumentException("no case is named " + name);
    }
    return INDEX.stream()
        .filter(file -> file.startsWith(name + "/"))
        .map(file -> file.substring(name.length() + 1))
        .toList();
  }

  private static String modelFile(String name) {
    return files(name).stream().filter(file -> file.contains(".obj")).findFirst().orElseThrow();
  }

  /** A URI carries a name's bytes, which a string cannot do in the POSIX locale. */
  private static Path resolve(Path folder, String encoded) {
    return encoded.contains("%")
        ? Path.of(URI.create(folder.toUri() + encoded))
        : folder.resolve(encoded);
  }
}

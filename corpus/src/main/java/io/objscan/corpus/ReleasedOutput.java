package io.objscan.corpus;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * OBJ and MTL files that the writer of release 0.1.0 wrote, from the {@link Samples} and from
 * models with awkward numbers, colours, names and materials. Users have such files, so they must
 * always read back as the same models. Never edit or regenerate them.
 */
public final class ReleasedOutput {
  private static final String FOLDER = "released";

  private ReleasedOutput() {}

  /** Returns the names of the OBJ files. */
  public static List<String> names() {
    return Resources.index(FOLDER).stream().filter(file -> file.endsWith(".obj")).toList();
  }

  /** Returns the lines in which the release listed the model that it wrote to a file. */
  public static List<String> listing(String name) {
    byte[] text = Resources.bytes(FOLDER + "/" + name.replace(".obj", ".txt"));
    return new String(text, StandardCharsets.US_ASCII).lines().toList();
  }

  /** Copies all files into a folder, made if need be, and returns the folder. */
  public static Path copyTo(Path folder) throws IOException {
    return Resources.copy(FOLDER, folder);
  }
}

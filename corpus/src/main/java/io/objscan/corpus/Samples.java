package io.objscan.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Small models that load without a warning.
 *
 * <ul>
 *   <li>{@code house.obj}: several objects, a texture, glass and concave faces
 *   <li>{@code model.obj}: a textured unit cube of 6 quads, with one material
 *   <li>{@code pyramid.obj}: vertex colours and negative indices, without materials
 *   <li>{@code sketch.obj}: a face, polylines and points
 *   <li>{@code survey.obj}: map coordinates that a float would round
 * </ul>
 */
public final class Samples {
  private static final List<String> FILES = Resources.index("samples");

  private Samples() {}

  /** Returns the names of all files: models, libraries and textures. */
  public static List<String> files() {
    return FILES;
  }

  /** Returns the names of the OBJ files. */
  public static List<String> names() {
    return FILES.stream().filter(file -> file.endsWith(".obj")).toList();
  }

  /** Returns the content of one of the {@link #files()}. */
  public static byte[] bytes(String file) {
    return Resources.bytes("samples/" + file);
  }

  /** Copies all files into a folder, made if need be, and returns the folder. */
  public static Path copyTo(Path folder) throws IOException {
    return Resources.copy("samples", folder);
  }
}

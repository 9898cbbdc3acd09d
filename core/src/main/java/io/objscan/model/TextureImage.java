package io.objscan.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where the image of a {@link TextureMap} is. A reader gives one to each map that it finds;
 * implement it to give a map an image of your own. It holds nothing open between calls.
 */
public interface TextureImage {
  /** Returns the image's name from the model's folder, with {@code /} separators. */
  String name();

  /** Returns the image's real path, or null if it is not a file by itself. */
  default @Nullable Path path() {
    return null;
  }

  /** Returns the image's bytes in a new stream, which the caller closes. */
  InputStream open() throws IOException;
}

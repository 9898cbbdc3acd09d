package io.objscan.read;

import io.objscan.internal.locate.Assets;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A caller's resolver, with one way to say that a file is absent. */
final class ResolverAssets implements Assets {
  private final MaterialResolver resolver;

  private ResolverAssets(MaterialResolver resolver) {
    this.resolver = resolver;
  }

  static Assets of(MaterialResolver resolver) {
    return new ResolverAssets(resolver);
  }

  @Override
  public @Nullable InputStream open(String name) throws IOException {
    try {
      return resolver.open(name);
    } catch (FileNotFoundException | NoSuchFileException e) {
      return null;
    }
  }

  @Override
  public Object origin() {
    return resolver;
  }

  /** Engines give an empty list for a folder that they cannot see into. */
  @Override
  public @Nullable List<String> list(String folder) throws IOException {
    try {
      List<String> names = resolver.list(folder);
      return names == null || names.isEmpty() ? null : names;
    } catch (FileNotFoundException | NoSuchFileException e) {
      return null;
    }
  }
}

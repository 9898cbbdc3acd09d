package io.objscan.read;

import io.objscan.internal.locate.Lookup;
import io.objscan.internal.mtl.MaterialCollector;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The libraries that the caller's resolver supplies; none if there is no resolver. */
final class ResolverStore implements LibraryStore {
  private final @Nullable MaterialResolver resolver;

  ResolverStore(@Nullable MaterialResolver resolver) {
    this.resolver = resolver;
  }

  @Override
  public Lookup read(String name, MaterialCollector collector) throws IOException {
    if (resolver == null) {
      return Lookup.NO_FOLDER;
    }
    InputStream stream = resolver.open(name);
    if (stream == null) {
      return Lookup.MISSING;
    }
    collector.readAndClose(name, stream);
    return Lookup.FOUND;
  }
}

package io.objscan.read;

import io.objscan.internal.locate.FileFinder;
import io.objscan.internal.locate.Lookup;
import io.objscan.internal.locate.TextureFolder;
import io.objscan.internal.mtl.MaterialCollector;
import io.objscan.internal.source.Source;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Libraries in the model's folder and under the root. */
final class FolderStore implements LibraryStore {
  private final Path folder;
  private final @Nullable Path root;
  private final Set<Path> filesRead = new HashSet<>();
  private @Nullable FileFinder finder;

  /** The folder is as the caller spelled it, so that diagnostics are too. */
  FolderStore(Path folder, @Nullable Path root) {
    this.folder = folder;
    this.root = root;
  }

  /** Returns the folder of a file; for a bare file name, the empty path. */
  static Path folderOf(Path file) {
    Path parent = file.getParent();
    return parent == null ? file.getFileSystem().getPath("") : parent;
  }

  @Override
  public Lookup read(String name, MaterialCollector collector) throws IOException {
    if (finder == null) {
      finder = new FileFinder(folder, root);
    }
    FileFinder.Result result = finder.find(finder.home(), name);
    Path file = result.file();
    if (file == null || filesRead.contains(file)) {
      return result.outcome();
    }
    Path entry = Objects.requireNonNull(result.entry());
    Path shown =
        entry.startsWith(finder.home()) ? folder.resolve(finder.home().relativize(entry)) : entry;
    Source source;
    try {
      source = Source.open(file, collector.sourceLimits());
    } catch (FileSystemException e) {
      return Lookup.UNREADABLE;
    }
    try (source) {
      collector.read(shown.toString(), source, new TextureFolder(finder, folderOf(entry)));
    }
    filesRead.add(file);
    return Lookup.FOUND;
  }
}

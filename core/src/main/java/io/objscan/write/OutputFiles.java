package io.objscan.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.objscan.internal.parallel.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of one write, which appear together or leave the folder as it was. */
final class OutputFiles implements Closeable {
  /** A folder is listed only so far, so that filling it with n models takes linear time. */
  private static final int MAX_LISTED = 1000;

  private final List<PendingFile> files = new ArrayList<>();

  /** All files of the output, shared ones too, by their names in lower case. */
  private final Map<String, Path> members = new LinkedHashMap<>();

  /** Run last first, on closing without a commit. */
  private final Deque<Closeable> undo = new ArrayDeque<>();

  /** Copies of files that are replaced. */
  private final List<PendingFile> backups = new ArrayList<>();

  /** What the folders of the output hold already, in lower case. */
  private final Map<Path, Set<String>> listings = new HashMap<>();

  /** Starts a file. The first is moved into place last, so that it finds all that it names. */
  PendingFile open(Path file, boolean overwrite) throws IOException {
    PendingFile pending = PendingFile.open(file, overwrite);
    files.add(pending);
    undo.push(pending);
    share(file);
    return pending;
  }

  /** Counts a file as part of the output, though it is there already. */
  void share(Path file) {
    members.put(keyOf(file), file);
  }

  /** Returns whether the output has this file, on a system that ignores letter case. */
  boolean holds(Path file) {
    return members.containsKey(keyOf(file));
  }

  /**
   * Returns whether a name is out of the question: the output has it, or a file has it in another
   * letter case. Models may reach that file by this name, and a new one would come between.
   */
  boolean rulesOut(Path file) {
    Path absolute = file.toAbsolutePath();
    return holds(file)
        || (!Files.exists(file, NOFOLLOW_LINKS)
            && listings
                .computeIfAbsent(absolute.resolveSibling(""), OutputFiles::list)
                .contains(keyOf(absolute)));
  }

  private static Set<String> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.limit(MAX_LISTED).map(OutputFiles::keyOf).collect(Collectors.toSet());
    } catch (IOException | UncheckedIOException absentOrClosedToReaders) {
      return Set.of();
    }
  }

  private static String keyOf(Path file) {
    return file.toString().toLowerCase(Locale.ROOT);
  }

  /** Makes the folders that a file needs. */
  void makeFolderOf(Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      makeFolderOf(folder);
      Files.createDirectory(folder);
      undo.push(() -> Files.delete(folder));
    }
  }

  /** Moves all files into place, and returns them with those that are shared. */
  List<Path> commit() throws IOException {
    for (PendingFile file : files) {
      file.finish();
    }
    Workers.checkInterruptedIo();
    for (int i = files.size() - 1; i > 0; i--) {
      moveReversibly(files.get(i));
    }
    files.get(0).move();
    undo.clear();
    return List.copyOf(members.values());
  }

  private void moveReversibly(PendingFile file) throws IOException {
    if (!file.replaces()) {
      file.move();
      undo.push(() -> Files.delete(file.file()));
      return;
    }
    // A copy, not a rename, so that there is no moment without the file.
    PendingFile backup = PendingFile.open(file.file(), /* overwrite= */ true);
    backups.add(backup);
    Files.copy(file.file(), backup.stream());
    backup.finish();
    file.move();
    undo.push(() -> {
      // If even this fails, the copy stays in the folder.
      backups.remove(backup);
      backup.move();
    });
  }

  @Override
  public void close() throws IOException {
    IOException failure = null;
    while (!undo.isEmpty() || !backups.isEmpty()) {
      try {
        (undo.isEmpty() ? backups.remove(0) : undo.pop()).close();
      } catch (IOException e) {
        failure = failure == null ? e : failure;
      }
    }
    if (failure != null) {
      throw failure;
    }
  }
}

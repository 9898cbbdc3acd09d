package io.objscan.internal.locate;

import io.objscan.model.FileNames;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the regular file that a name from an OBJ or MTL file stands for, without leaving the home
 * folder or the root. It opens no file.
 *
 * <p>A name is judged as text before the file system sees it, since on Windows a mere look at a UNC
 * path contacts its server. Then it is walked one step at a time, and each step's real path is
 * checked, so that no link leads out.
 */
public final class FileFinder {
  /** Deeper than any real tree. It bounds the cost of Path.normalize, which is quadratic. */
  private static final int MAX_STEPS = 255;

  /**
   * What came of a search. The paths are there if and only if the file was found.
   *
   * @param entry the file's entry in its real folder, which may be a link
   * @param file the file's real path
   */
  public record Result(Lookup outcome, @Nullable Path entry, @Nullable Path file) {
    static Result failed(Lookup outcome) {
      return new Result(outcome, null, null);
    }
  }

  private final Path home;

  /** The real path of each folder that may be entered, by each way to spell it. */
  private final Map<Path, Path> roots = new LinkedHashMap<>();

  /** For each folder listed so far, its entries by their names in lower case. */
  private final Map<Path, Map<String, Path>> listings = new HashMap<>();

  /** The real path of each entry met so far. Finding one costs a system call for each step. */
  private final Map<Path, Path> realPaths = new HashMap<>();

  public FileFinder(Path home, @Nullable Path root) throws IOException {
    this.home = addRoot(home);
    if (root != null) {
      addRoot(root);
    }
  }

  private Path addRoot(Path folder) throws IOException {
    Path real = folder.toRealPath();
    roots.put(real, real);
    roots.putIfAbsent(folder.toAbsolutePath().normalize(), real);
    return real;
  }

  /** Returns the real path of the home folder. */
  public Path home() {
    return home;
  }

  /** Finds a name from a real folder. One that is absolute is also tried by its last step alone. */
  public Result find(Path folder, String name) {
    String normalized = FileNames.normalize(name);
    if (!FileNames.isAbsolute(normalized)) {
      return follow(folder, normalized, false);
    }
    Result asWritten = follow(folder, normalized, true);
    if (asWritten.outcome == Lookup.FOUND) {
      return asWritten;
    }
    String fileName = lastStep(normalized);
    Result beside = follow(folder, fileName, false);
    if (beside.outcome != Lookup.FOUND) {
      beside = follow(home, fileName, false);
    }
    return beside.outcome == Lookup.FOUND ? beside : asWritten;
  }

  /** Returns the file name in a normalized absolute name, such as C:/art/a.png or C:a.png. */
  public static String lastStep(String absolute) {
    int slash = absolute.lastIndexOf('/');
    return absolute.substring(slash >= 0 ? slash + 1 : "C:".length());
  }

  private Result follow(Path folder, String name, boolean absolute) {
    try {
      Path given = folder.getFileSystem().getPath(name);
      if (absolute != given.isAbsolute()) {
        return Result.failed(Lookup.OUTSIDE_ROOT); // a path of another system
      }
      if (given.getNameCount() > MAX_STEPS) {
        return Result.failed(Lookup.MISSING);
      }
      Path target = folder.resolve(given).normalize();
      for (Map.Entry<Path, Path> root : roots.entrySet()) {
        if (target.startsWith(root.getKey())) {
          return walk(root.getValue(), target, root.getKey().getNameCount());
        }
      }
      return Result.failed(Lookup.OUTSIDE_ROOT);
    } catch (InvalidPathException e) {
      return Result.failed(Lookup.MISSING);
    }
  }

  private Result walk(Path start, Path target, int firstStep) {
    Path entry = start;
    Path real = start;
    for (int step = firstStep; step < target.getNameCount(); step++) {
      entry = entry(real, target.getName(step));
      if (entry == null) {
        return Result.failed(Lookup.MISSING);
      }
      real = realPathInside(entry);
      if (real == null) {
        return Result.failed(Lookup.OUTSIDE_ROOT);
      }
    }
    return Files.isRegularFile(real)
        ? new Result(Lookup.FOUND, entry, real)
        : Result.failed(Lookup.NOT_A_FILE);
  }

  private @Nullable Path entry(Path folder, Path name) {
    Path exact = folder.resolve(name);
    if (realPaths.containsKey(exact) || Files.exists(exact, LinkOption.NOFOLLOW_LINKS)) {
      return exact;
    }
    Map<String, Path> listing = listings.get(folder);
    if (listing == null) {
      listing = list(folder);
      listings.put(folder, listing);
    }
    return listing.get(lowerCaseName(exact));
  }

  private static Map<String, Path> list(Path folder) {
    // Opening a pipe as a folder would block.
    if (!Files.isDirectory(folder)) {
      return Map.of();
    }
    Map<String, Path> listing = new HashMap<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = lowerCaseName(entry);
        Path rival = listing.get(name);
        // Of names that differ only in case the least wins, whatever the order on disk.
        if (rival == null || entry.compareTo(rival) < 0) {
          listing.put(name, entry);
        }
      }
      return listing;
    } catch (IOException | DirectoryIteratorException e) {
      return Map.of(); // a folder that cannot be listed gives exact matches only
    }
  }

  private static String lowerCaseName(Path entry) {
    return String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
  }

  /** Returns null for a broken link too, so that a link cannot show what exists outside. */
  private @Nullable Path realPathInside(Path entry) {
    Path real = realPaths.get(entry);
    if (real == null) {
      try {
        real = entry.toRealPath();
      } catch (IOException e) {
        return null;
      }
      realPaths.put(entry, real);
    }
    for (Path root : roots.values()) {
      if (real.startsWith(root)) {
        return real;
      }
    }
    return null;
  }
}

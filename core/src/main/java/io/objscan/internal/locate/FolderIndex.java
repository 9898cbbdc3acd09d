package io.objscan.internal.locate;

import io.objscan.internal.parallel.Workers;
import io.objscan.model.FileNames;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names in a folder, and perhaps in those below it, by their loose spelling. Names are from
 * that folder, so an index serves any model. Its names never change once it is built.
 */
final class FolderIndex {
  private static final List<String> IMAGE_EXTENSIONS =
      List.of(
          "png", "jpg", "jpeg", "tga", "bmp", "tif", "tiff", "gif", "webp", "dds", "ktx", "ktx2",
          "exr", "hdr", "psd", "ppm");

  private static final List<String> MODEL_EXTENSIONS =
      List.of("obj", "mtl", "gz", "zip", "stl", "dae", "glb");

  /** The bounds of one index, which keep a search short in a huge root. */
  private static final int MOST_NAMES = 100_000;

  private static final int MOST_FOLDERS = 2_000;
  private static final int DEEP_LEVELS = 3;

  /**
   * So many names of one index may be listed or checked again in a row, and then so many a
   * millisecond, which is a small share of that time. In between it is trusted as it is, or a batch
   * that writes among its inputs, or whose folder has thousands of others, would be quadratic.
   */
  private static final long FREE_RENEWALS = 50_000;

  private static final long RENEWALS_A_MILLI = 20;

  private final Map<String, List<String>> files = new HashMap<>();
  private final Map<String, List<String>> folders = new HashMap<>();
  private final Map<String, List<String>> imagesByStem = new HashMap<>();
  private final List<String> libraries = new ArrayList<>();
  private final List<String> listed = new ArrayList<>();
  private final List<String> unlisted = new ArrayList<>();
  private final List<@Nullable Object> stamps = new ArrayList<>();
  private int nameCount;

  /** When the renewals so far will be paid for, on the clock that {@link #renewalsAt} gives. */
  private volatile long paidAt;

  private FolderIndex() {}

  /**
   * Returns the index of one folder, or of three levels of folders under it as well; null if it
   * cannot be listed. A large one is kept for later loads.
   *
   * @param now the time in milliseconds
   */
  static @Nullable FolderIndex of(
      FileTree tree, String folder, boolean deep, Map<String, SoftReference<Object>> kept, long now)
      throws IOException {
    long paidAt = renewalsAt(now) - FREE_RENEWALS;
    if (!kept.isEmpty()
        && KeptListings.get(kept, key(tree, folder, deep), tree.origin())
            instanceof FolderIndex earlier) {
      long ahead = earlier.paidAt - renewalsAt(now);
      boolean clockWentBack = ahead > 2L * MOST_NAMES;
      if (ahead > 0 && !clockWentBack) {
        return earlier;
      }
      paidAt = (clockWentBack ? paidAt : Math.max(paidAt, earlier.paidAt)) + earlier.listed.size();
      earlier.paidAt = paidAt;
      if (!earlier.stamps.contains(null)
          && earlier.stamps.equals(earlier.stampsAt(tree, folder, now))) {
        return earlier;
      }
      paidAt += earlier.nameCount;
    }
    FolderIndex index = new FolderIndex();
    if (!index.add(tree, folder, "")) {
      return null;
    }
    for (int level = 0; deep && level < DEEP_LEVELS; level++) {
      index.descend(tree, folder);
    }
    if (index.nameCount >= KeptListings.LEAST_NAMES) {
      index.stamps.addAll(index.stampsAt(tree, folder, now));
      index.paidAt = paidAt;
      KeptListings.put(kept, key(tree, folder, deep), tree.origin(), index);
    }
    return index;
  }

  private static long renewalsAt(long millis) {
    return RENEWALS_A_MILLI * millis;
  }

  private static String key(FileTree tree, String folder, boolean deep) throws IOException {
    Path real = tree.realPath(folder);
    return (deep ? "under " : "in ") + (real == null ? tree.display(folder) : real);
  }

  private List<@Nullable Object> stampsAt(FileTree tree, String top, long time) throws IOException {
    List<@Nullable Object> now = new ArrayList<>();
    for (String folder : listed) {
      now.add(tree.stamp(FileNames.resolve(top, folder), time));
    }
    return now;
  }

  private void descend(FileTree tree, String top) throws IOException {
    List<String> level = new ArrayList<>(unlisted);
    unlisted.clear();
    Collections.sort(level);
    for (String folder : level) {
      if (nameCount < MOST_NAMES && listed.size() < MOST_FOLDERS) {
        Workers.checkInterruptedIo();
        add(tree, top, folder);
      }
    }
  }

  /** Adds the names in one folder, and returns whether it could be listed. */
  private boolean add(FileTree tree, String top, String folder) throws IOException {
    List<String> names = tree.list(FileNames.resolve(top, folder), MOST_NAMES - nameCount);
    if (names == null) {
      return false;
    }
    listed.add(folder);
    nameCount += names.size();
    for (String listedName : names) {
      boolean isFolder = listedName.endsWith("/");
      String name = isFolder ? listedName.substring(0, listedName.length() - 1) : listedName;
      if (!isOneStep(name) || FileNames.isMacMetadata(name)) {
        continue;
      }
      String loose = loosen(name);
      String path = FileTree.join(folder, name);
      put(isFolder ? folders : files, loose, path);
      if (isFolder && !name.startsWith(".")) {
        unlisted.add(path);
      } else if (!isFolder && loose.endsWith(".mtl")) {
        libraries.add(path);
      } else if (!isFolder && IMAGE_EXTENSIONS.contains(extensionOf(loose))) {
        put(imagesByStem, stemOf(loose), path);
      }
    }
    return true;
  }

  /** On Unix a file's name may hold what every other system takes for a path. */
  private static boolean isOneStep(String name) {
    return !name.isEmpty()
        && FileTree.lastStep(FileNames.normalize(name)).equals(name)
        && !FileTree.leavesHome(name);
  }

  private static void put(Map<String, List<String>> byName, String loose, String path) {
    List<String> paths = byName.get(loose);
    if (paths == null) {
      paths = new ArrayList<>(1);
      byName.put(loose, paths);
    }
    paths.add(path);
  }

  /** Returns whether the index may be from an earlier load. */
  boolean isKept() {
    return !stamps.isEmpty();
  }

  /** Returns whether there are folders below that the index leaves out. */
  boolean hasUnlistedFolders() {
    return !unlisted.isEmpty();
  }

  /** Returns the MTL files. */
  List<String> libraries() {
    return libraries;
  }

  /** Returns the files that have a name, which {@link #loosen} has given. */
  List<String> filesNamed(String loose) {
    return files.getOrDefault(loose, List.of());
  }

  /** Returns the images that have such a name but for its extension. */
  List<String> imagesLike(String loose) {
    return imagesByStem.getOrDefault(stemOf(loose), List.of());
  }

  /** Returns whether nothing in a single folder is like a step. */
  boolean lacks(String step) {
    String loose = loosen(step);
    return nameCount < MOST_NAMES && !files.containsKey(loose) && !folders.containsKey(loose);
  }

  /**
   * Returns the name in a single folder that is nearest to a step, or null if none is like it: the
   * same, then one that differs in letter case alone, then any. Of equals the least wins, whatever
   * the order on disk.
   */
  @Nullable String nearest(String step, boolean isLast) {
    String loose = loosen(step);
    String best = null;
    // A link to a folder is listed as a file.
    for (String name :
        isLast ? filesNamed(loose) : folders.getOrDefault(loose, filesNamed(loose))) {
      int nearer = best == null ? 1 : likeness(name, step) - likeness(best, step);
      if (nearer > 0 || (nearer == 0 && name.compareTo(best) < 0)) {
        best = name;
      }
    }
    return best == null && isLast && folders.containsKey(loose) ? nearest(step, false) : best;
  }

  private static int likeness(String name, String step) {
    return name.equals(step) ? 2 : name.equalsIgnoreCase(step) ? 1 : 0;
  }

  /** Returns what a name shares with its other spellings: in case, Unicode form and blanks. */
  static String loosen(String name) {
    // ASCII spares loading the tables of Unicode.
    String composed =
        FileTree.isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
    return composed.toLowerCase(Locale.ROOT).replace("%20", "_").replace(' ', '_');
  }

  /** Returns whether a name ends as those of images and models do. */
  static boolean hasFileExtension(String name) {
    String extension = extensionOf(name).toLowerCase(Locale.ROOT);
    return MODEL_EXTENSIONS.contains(extension) || IMAGE_EXTENSIONS.contains(extension);
  }

  private static String stemOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  private static String extensionOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1);
  }
}

package io.objscan.internal.locate;

import io.objscan.model.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The model's folder and the root, on any file system. A name is walked one step at a time, so that
 * no link leads out. On Linux, a plain file beside the model costs one system call.
 */
public final class FolderTree extends FileTree {
  /** Elsewhere only a real path shows a junction, or the letter case of a name on disk. */
  private static final boolean IS_LINUX = "Linux".equals(System.getProperty("os.name"));

  /** As the caller spelled them, so that diagnostics are too. */
  private final Path home;

  private final @Nullable Path root;
  private final @Nullable Path realRoot;
  private final @Nullable String rootName;
  private final boolean isDefaultSystem;
  private final boolean rootMayWiden;

  /** What is at each name that exists and was met. */
  private final Map<String, Entry> entries = new HashMap<>();

  /** Found when it is first needed, as that costs a system call for each step. */
  private @Nullable Path realHome;

  private FolderTree(Path home, @Nullable Path root, boolean rootMayWiden) throws IOException {
    this.rootMayWiden = rootMayWiden;
    this.home = home;
    this.root = root;
    isDefaultSystem = home.getFileSystem().equals(FileSystems.getDefault());
    boolean reachable = root != null && root.getFileSystem().equals(home.getFileSystem());
    realRoot = root != null && reachable ? root.toRealPath() : null;
    rootName = realRoot == null ? null : nameOf(realRoot);
  }

  /** Returns the tree of a file's folder. */
  public static FileTree around(Path file, @Nullable Path root) throws IOException {
    Path parent = file.getParent();
    return new FolderTree(parent == null ? file.getFileSystem().getPath("") : parent, root, true);
  }

  /** Returns the tree of a root that stands in as the folder of a stream or of bytes. */
  public static FileTree under(Path root) throws IOException {
    return new FolderTree(root, null, false);
  }

  @Override
  @Nullable String root() {
    return rootName;
  }

  @Override
  @Nullable String inside(String name) throws IOException {
    if (!leavesHome(name)) {
      return name;
    }
    try {
      if (FileNames.isAbsolute(name) && !home.getFileSystem().getPath(name).isAbsolute()) {
        return null; // a path of another system
      }
      Path target = resolve(realHome(), name).normalize();
      String under = nameUnder(target, home, realHome());
      return under == null && root != null && realRoot != null
          ? nameUnder(target, root, realRoot)
          : under;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Returns the name of a path that starts with either spelling of a folder, or else null. */
  private @Nullable String nameUnder(Path target, Path spelled, Path real) throws IOException {
    if (target.startsWith(real)) {
      return nameOf(target);
    }
    Path alias = spelled.toAbsolutePath().normalize();
    return target.startsWith(alias) ? nameOf(real.resolve(alias.relativize(target))) : null;
  }

  @Override
  Entry look(String name) throws IOException {
    String top = topOf(name);
    if (top == null) {
      return entry(Lookup.OUTSIDE_ROOT, name);
    }
    String steps = below(name, top);
    String folder = top;
    int start = 0;
    for (int end; (end = steps.indexOf('/', start)) >= 0; start = end + 1) {
      Entry step = enter(join(folder, steps.substring(start, end)));
      if (step.outcome != Lookup.FOLDER) {
        return step.outcome == Lookup.OUTSIDE_ROOT ? step : entry(Lookup.MISSING, name);
      }
      folder = step.target;
    }
    return steps.isEmpty()
        ? entry(Lookup.FOLDER, top)
        : enter(join(folder, steps.substring(start)));
  }

  @Override
  Entry enter(String name) throws IOException {
    Entry entry = entries.get(name);
    if (entry == null) {
      entry = probe(name);
      if (entry.outcome != Lookup.MISSING) {
        entries.put(name, entry);
      }
    }
    return entry;
  }

  /** Looks at the last step of a name whose folder is real and inside. */
  private Entry probe(String name) throws IOException {
    Path path;
    BasicFileAttributes attributes;
    try {
      path = pathOf(name);
      attributes = attributesOf(path);
    } catch (IOException | IllegalArgumentException e) {
      return entry(Lookup.MISSING, name);
    }
    boolean isLink = attributes.isSymbolicLink();
    if (!isLink && IS_LINUX && isDefaultSystem) {
      return entry(kindOf(attributes), name);
    }
    Path real = realPathInside(path);
    if (real == null) {
      return entry(Lookup.OUTSIDE_ROOT, name);
    }
    String target = nameOf(real);
    return new Entry(kindOf(attributesOf(real)), isLink ? name : target, target);
  }

  private Lookup kindOf(BasicFileAttributes attributes) {
    if (attributes.isDirectory()) {
      return Lookup.FOLDER;
    }
    // Windows has no pipes in folders, and the JDK calls its cloud and deduplicated files "other".
    boolean isFile = attributes.isRegularFile() || home.getFileSystem().getSeparator().equals("\\");
    return isFile ? Lookup.FOUND : Lookup.SPECIAL_FILE;
  }

  @Override
  @Nullable List<String> list(String folder, int most) throws IOException {
    Path real = realPath(folder);
    // In a fresh JVM, a DirectoryStream costs fifteen classes.
    String[] all = isDefaultSystem ? real.toFile().list() : namesIn(real);
    if (all == null) {
      return null;
    }
    List<String> names = new ArrayList<>();
    for (int i = 0; i < Math.min(all.length, most); i++) {
      // Telling a folder from a file costs a system call, so a known extension is believed.
      boolean isFolder = !FolderIndex.hasFileExtension(all[i]) && isPlainFolder(real, all[i]);
      names.add(isFolder ? all[i] + "/" : all[i]);
    }
    return names;
  }

  private static String @Nullable [] namesIn(Path folder) {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (Path entry : listing) {
        names.add(String.valueOf(entry.getFileName()));
      }
      return names.toArray(new String[0]);
    } catch (IOException | RuntimeException e) {
      return null; // the iterator's failures are unchecked
    }
  }

  /** A junction of Windows is both a directory and "other". */
  private static boolean isPlainFolder(Path folder, String name) {
    try {
      BasicFileAttributes attributes = attributesOf(folder.resolve(name));
      return attributes.isDirectory() && !attributes.isOther();
    } catch (IOException | IllegalArgumentException e) {
      return false;
    }
  }

  @Override
  boolean wouldList(String name) {
    return isAscii(name) || isSpelledByLocale(name);
  }

  @Override
  Object origin() {
    return home.getFileSystem();
  }

  @Override
  @Nullable Object stamp(String folder, long time) {
    try {
      BasicFileAttributes attributes = attributesOf(realPath(folder));
      FileTime modified = attributes.lastModifiedTime();
      // A file system that has no real folders, such as a zip's, does not keep their times.
      boolean isTimed = isDefaultSystem || attributes.fileKey() != null;
      return isTimed && KeptListings.isSettled(modified, time)
          ? Arrays.asList(attributes.fileKey(), modified)
          : null;
    } catch (IOException | IllegalArgumentException e) {
      return null;
    }
  }

  @Override
  @Nullable InputStream open(Entry file) throws IOException {
    Path real = realPathInside(realPath(file.target));
    return real != null && kindOf(attributesOf(real)) == Lookup.FOUND
        ? Files.newInputStream(real)
        : null;
  }

  @Override
  String display(String name) throws IOException {
    return pathOf(name).toString();
  }

  @Override
  Path realPath(String name) throws IOException {
    Path path = resolve(realHome(), name);
    return leavesHome(name) ? path.normalize() : path;
  }

  @Override
  @Nullable Path directPath(Entry file) throws IOException {
    return wouldList(file.target) ? pathOf(file.target) : null;
  }

  @Override
  String whyOutside(String name) {
    String why = "does not lead to a place inside the model's folder and was not opened";
    if (!rootMayWiden) {
      return why;
    }
    return leavesHome(name)
        ? why + "; the root option widens that"
        : why + ": a link on its way is broken, or needs the root option";
  }

  @Override
  String whyMissing(String name) {
    return wouldList(name)
        ? super.whyMissing(name)
        : "was not found, and this locale cannot spell its name to search for it;"
            + " run in a UTF-8 locale, such as LC_ALL=C.UTF-8";
  }

  private Path realHome() throws IOException {
    if (realHome == null) {
      realHome = home.toRealPath();
    }
    return realHome;
  }

  /** Returns null for a broken link too, so that a link cannot show what exists outside. */
  private @Nullable Path realPathInside(Path path) {
    try {
      Path real = path.toRealPath();
      return real.startsWith(realHome()) || (realRoot != null && real.startsWith(realRoot))
          ? real
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  private Path pathOf(String name) throws IOException {
    return leavesHome(name) ? realPath(name) : resolve(home, name);
  }

  /** Returns the name of a real path, which stays absolute if it is on another drive. */
  private String nameOf(Path real) throws IOException {
    Path from = realHome();
    Path name = Objects.equals(real.getRoot(), from.getRoot()) ? from.relativize(real) : real;
    return name.toString().replace(real.getFileSystem().getSeparator(), "/");
  }

  private Path resolve(Path folder, String name) {
    if (wouldList(name)) {
      return folder.resolve(name);
    }
    // A URI carries a name's bytes past the locale.
    StringBuilder uri = new StringBuilder(name.startsWith("/") ? "file://" : folder.toUri() + "/");
    for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
      uri.append(b == '/' ? "/" : String.format("%%%02X", b));
    }
    return Paths.get(URI.create(uri.toString()));
  }

  /** Returns false where Java cannot encode the name, as outside ASCII in the C locale. */
  private boolean isSpelledByLocale(String name) {
    return !(IS_LINUX && isDefaultSystem)
        || Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
            .newEncoder()
            .canEncode(name);
  }

  private static BasicFileAttributes attributesOf(Path path) throws IOException {
    return Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
  }
}

package io.objscan.internal.locate;

import io.objscan.diagnostic.Printable;
import io.objscan.model.FileNames;
import io.objscan.model.TextureImage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that one load may use. Each is named from the model's folder, in the form that {@link
 * FileNames#resolve} gives; that folder's own name is empty. A tree takes names literally, and
 * leaves all guessing to {@link FileSearch}.
 *
 * <p>Only {@link Entry#open()} may be called after the load, or on another thread.
 */
public abstract class FileTree {
  FileTree() {}

  /** Returns the root's name, or null if the model's folder is all there is. */
  abstract @Nullable String root();

  /**
   * Returns the shortest name of the same place, or null if that is outside. It judges the text
   * alone, since on Windows a mere look at a UNC path contacts its server.
   */
  abstract @Nullable String inside(String name) throws IOException;

  /** Looks for a file by a name that is inside. */
  abstract Entry look(String name) throws IOException;

  /** Looks for a folder by a name from a listing. */
  abstract Entry enter(String name) throws IOException;

  /**
   * Returns the names in a folder, of which it may leave out all past the most; those of folders
   * end in a slash. Returns null if the folder cannot be listed.
   */
  abstract @Nullable List<String> list(String folder, int most) throws IOException;

  /** Returns whether a name that no listing has is sure to be absent. */
  abstract boolean wouldList(String name);

  /** Returns what is equal for two trees in which one path or name means one folder. */
  abstract Object origin();

  /**
   * Returns a value that changes with a folder's listing, or null if there is none or the folder
   * may have changed since the time, which is in milliseconds.
   */
  abstract @Nullable Object stamp(String folder, long time) throws IOException;

  /** Returns a file's bytes, or null if it is gone. */
  abstract @Nullable InputStream open(Entry file) throws IOException;

  /** Returns a name as diagnostics show it. */
  abstract String display(String name) throws IOException;

  /** Returns the real path of a folder, or of an entry's target; null if files have none here. */
  abstract @Nullable Path realPath(String name) throws IOException;

  /** Returns the path by which a file is read fastest, or null if it must be opened as a stream. */
  abstract @Nullable Path directPath(Entry file) throws IOException;

  /** Returns the rest of a sentence about a name that leads outside. */
  abstract String whyOutside(String name);

  /** Returns the rest of a sentence about a name that was not found. */
  String whyMissing(String name) {
    return "was not found";
  }

  /**
   * Returns the highest folder on the way to a name that is itself inside, or null if the name is
   * absolute and not under the root.
   */
  final @Nullable String topOf(String name) {
    if (!leavesHome(name)) {
      return "";
    }
    String root = root();
    if (root != null && isUnder(name, root)) {
      return root;
    }
    return FileNames.isAbsolute(name) ? null : name.substring(0, climbEnd(name));
  }

  /** Returns whether a name is absolute or starts by going up. */
  static boolean leavesHome(String name) {
    return FileNames.isAbsolute(name) || isUnder(name, "..");
  }

  /** Returns whether a name is absolute, or a URL such as {@code model://box/a.png}. */
  static boolean isForeign(String name) {
    return FileNames.isAbsolute(name) || name.startsWith(":/", name.indexOf('/') - 1);
  }

  /** Returns whether a name is relative, and does not climb above where it starts. */
  public static boolean isUnderTop(String name) {
    return !leavesHome(name) && !isForeign(name);
  }

  /** Returns whether a name is that of the folder or of something in it. */
  static boolean isUnder(String name, String folder) {
    return folder.isEmpty()
        || (name.startsWith(folder)
            && (name.length() == folder.length() || name.charAt(folder.length()) == '/'));
  }

  /** Returns what is left of a name under a folder. */
  static String below(String name, String folder) {
    return folder.isEmpty() ? name : name.substring(Math.min(name.length(), folder.length() + 1));
  }

  static String join(String folder, String name) {
    return folder.isEmpty() || name.isEmpty() ? folder + name : folder + "/" + name;
  }

  static String folderOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  static String lastStep(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  static boolean isAscii(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) > Byte.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }

  /** Returns the end of the {@code ..} steps that a name starts with. */
  private static int climbEnd(String name) {
    int end = "..".length();
    while (name.startsWith("/../", end) || (name.length() == end + 3 && name.endsWith("/.."))) {
      end += "/..".length();
    }
    return end;
  }

  final Entry entry(Lookup outcome, String name) {
    return new Entry(outcome, name, name);
  }

  /** What a name led to. */
  public final class Entry implements TextureImage {
    public final Lookup outcome;

    /** The name with every link followed, which is the same for all names of one file. */
    public final String target;

    private final String name;

    /** The real path, once the file is taken as an image. */
    @Nullable Path path;

    /** A stream that was opened to learn that the file is there, until it is used or closed. */
    @Nullable InputStream probe;

    Entry(Lookup outcome, String name, String target) {
      this.outcome = outcome;
      this.name = name;
      this.target = target;
    }

    public boolean isFound() {
      return outcome == Lookup.FOUND;
    }

    /** Returns the file's name in its real folder; if the outcome is ambiguous, the candidates. */
    @Override
    public String name() {
      return name;
    }

    /** Returns the folder from which names in the file start; never one of another computer. */
    public String folder() {
      return FileNames.isAbsolute(name) && topOf(name) == null ? "" : folderOf(name);
    }

    /** Returns the name for diagnostics. */
    public String source() throws IOException {
      return display(name);
    }

    /** Returns the path by which the file is read fastest, or null to use {@link #take()}. */
    public @Nullable Path directPath() throws IOException {
      return FileTree.this.directPath(this);
    }

    /** Opens the file during the load. */
    public InputStream take() throws IOException {
      InputStream stream = probe;
      probe = null;
      return stream == null ? open() : stream;
    }

    /** Says that the load will not read the file. */
    public void release() throws IOException {
      if (probe != null) {
        take().close();
      }
    }

    @Override
    public @Nullable Path path() {
      return path;
    }

    @Override
    public InputStream open() throws IOException {
      InputStream stream = FileTree.this.open(this);
      if (stream == null) {
        throw new FileNotFoundException(
            Printable.quote(name) + " is no longer a file inside the model's root");
      }
      return stream;
    }
  }
}

package io.objscan.internal.locate;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.locate.FileTree.Entry;
import io.objscan.model.FileNames;
import io.objscan.model.TextureImage;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that a name in an OBJ or MTL file stands for, in any {@link FileTree}. A name that
 * is right costs one look; folders are listed only for one that is not. An instance serves one
 * load.
 */
public final class FileSearch {
  /** Longer or deeper than any real path. They bound the work for one name. */
  private static final int MOST_CHARS = 4_096;

  private static final int MOST_STEPS = 255;
  private static final int MOST_TAILS = 16;

  /** So many names of a load are looked for as written, whatever a listing from earlier says. */
  private static final int NAMES_ALWAYS_TRIED = 1_000;

  /**
   * After so many looks in vain, names are tried only as written, and after twice as many not at
   * all. Without a listing to rule names out, one name may take hundreds.
   */
  private static final int MOST_MISSES = 20_000;

  private final FileTree tree;
  private final Map<String, SoftReference<Object>> kept;
  private final Map<String, @Nullable FolderIndex> listings = new HashMap<>();
  private final Entry missing;

  /** The model's folder, and the root if that is another. */
  private final List<String> tops = new ArrayList<>();

  /** The files under each of {@link #tops}, once they are needed. */
  private final Map<String, @Nullable FolderIndex> deepIndexes = new HashMap<>();

  private int namesTried;
  private int misses;

  /** Creates a search that shares the listings of large folders with others, through the map. */
  public FileSearch(FileTree tree, Map<String, SoftReference<Object>> kept) {
    this.tree = tree;
    this.kept = kept;
    missing = tree.entry(Lookup.MISSING, "");
    tops.add("");
    String root = tree.root();
    if (root != null && !root.isEmpty()) {
      tops.add(root);
    }
  }

  /** Returns a folder's real path, or null if it has none. */
  public @Nullable Path realPath(String folder) throws IOException {
    return tree.realPath(folder);
  }

  /** Returns the entry as an image that holds nothing open, or null if it was not found. */
  public @Nullable TextureImage asImage(Entry entry) throws IOException {
    if (!entry.isFound()) {
      return null;
    }
    entry.release();
    if (entry.path == null) {
      entry.path = tree.realPath(entry.target);
    }
    return entry;
  }

  /** Returns a found entry as one that could not be opened. */
  public Entry unreadable(Entry entry) {
    return tree.entry(Lookup.UNREADABLE, entry.name());
  }

  /** Finds a normalized name from a folder, as written or in another spelling. */
  public Entry asWritten(String folder, String name) throws IOException {
    if (isTooLong(name)) {
      return missing;
    }
    String fromHome = FileNames.resolve(folder, name);
    String inside = tree.inside(fromHome);
    if (inside != null) {
      return inAnySpelling(inside, namesTried++ < NAMES_ALWAYS_TRIED);
    }
    boolean hasDriveOrScheme = FileTree.isForeign(name) && !name.startsWith("/");
    return hasDriveOrScheme ? missing : tree.entry(Lookup.OUTSIDE_ROOT, fromHome);
  }

  /** Finds a library as {@link #asWritten} does, and then by the tails of its name. */
  public Entry library(String name) throws IOException {
    return orByTail(asWritten("", name), "", name);
  }

  /**
   * Finds a texture as {@link #library} does a library, from that library's folder. An absolute
   * name is not put to a resolver, whose image could then be any on its computer.
   */
  public Entry texture(String folder, String name) throws IOException {
    if (!FileTree.isForeign(FileNames.resolve("", name))) {
      return orByTail(asWritten(folder, name), folder, name);
    }
    // Most such names are from the author's computer, so one that leads outside is just missing.
    Entry entry = tree.realPath("") == null ? missing : asWritten(folder, name);
    return orByTail(entry.outcome == Lookup.OUTSIDE_ROOT ? missing : entry, folder, name);
  }

  private Entry orByTail(Entry asWritten, String folder, String name) throws IOException {
    if (asWritten.isFound() || isTooLong(name) || misses > MOST_MISSES) {
      return asWritten;
    }
    List<String> bases = new ArrayList<>(tops);
    bases.remove(folder);
    bases.add(0, folder);
    for (String tail : tails(name)) {
      for (int i = tail.equals(name) ? 1 : 0; i < bases.size(); i++) {
        String base = bases.get(i);
        String inside =
            isRuledOut(base, tail, false) ? null : tree.inside(FileTree.join(base, tail));
        Entry entry = inside == null ? missing : inAnySpelling(inside, false);
        if (entry.isFound()) {
          return entry;
        }
      }
    }
    return asWritten;
  }

  /** A listing that is at hand answers faster than a look that fails. */
  private boolean isRuledOut(String folder, String name, boolean doubtKept) {
    FolderIndex listing = listings.get(folder);
    int slash = name.indexOf('/');
    String step = slash < 0 ? name : name.substring(0, slash);
    return listing != null
        && !(doubtKept && listing.isKept())
        && tree.wouldList(step)
        && listing.lacks(step);
  }

  /** Returns the relative endings of a name, longest first, that go neither up nor to a drive. */
  private static List<String> tails(String name) {
    String path = FileNames.resolve("", name);
    boolean hasDrive = FileNames.isAbsolute(path) && !path.startsWith("/");
    path = hasDrive ? path.substring("C:".length()) : path;
    List<String> tails = new ArrayList<>();
    for (int end = path.length(); end > 0 && tails.size() < MOST_TAILS; ) {
      int slash = path.lastIndexOf('/', end - 1);
      String tail = path.substring(slash + 1);
      if (tail.isEmpty() || !FileTree.isUnderTop(tail)) {
        break;
      }
      tails.add(0, tail);
      end = slash;
    }
    return tails;
  }

  private Entry inAnySpelling(String name, boolean doubtKept) throws IOException {
    String top = tree.topOf(name);
    if (top == null || name.equals(top)) {
      return look(name);
    }
    String steps = FileTree.below(name, top);
    String parent = FileTree.folderOf(name);
    if (isRuledOut(top, steps, doubtKept)
        || isRuledOut(parent, FileTree.lastStep(name), doubtKept)) {
      return missing;
    }
    Entry exact = look(name);
    if (exact.outcome != Lookup.MISSING || misses > MOST_MISSES) {
      return exact;
    }
    String folder = top;
    for (int start = 0, end; ; start = end + 1) {
      FolderIndex listing = listing(folder);
      if (listing == null) {
        return inLikelySpellings(folder, steps.substring(start));
      }
      end = steps.indexOf('/', start);
      String step =
          listing.nearest(steps.substring(start, end < 0 ? steps.length() : end), end < 0);
      if (step == null) {
        return missing;
      } else if (end < 0) {
        return look(FileNames.resolve(folder, step));
      }
      Entry next = tree.enter(FileNames.resolve(folder, step));
      if (next.outcome != Lookup.FOLDER) {
        return next.outcome == Lookup.OUTSIDE_ROOT ? next : missing;
      }
      folder = next.target;
    }
  }

  private Entry look(String name) throws IOException {
    if (misses > 2 * MOST_MISSES) {
      return missing;
    }
    Entry entry = tree.look(name);
    misses += entry.outcome == Lookup.MISSING ? 1 : 0;
    return entry;
  }

  /** Tries, where there is no listing to go by, the few spellings that a file is likely to have. */
  private Entry inLikelySpellings(String folder, String name) throws IOException {
    Set<String> spellings = new LinkedHashSet<>();
    String decoded = name.replace("%20", " ");
    spellings.add(name);
    spellings.add(decoded);
    if (!FileTree.isAscii(name)) {
      spellings.add(Normalizer.normalize(decoded, Normalizer.Form.NFC));
      spellings.add(Normalizer.normalize(decoded, Normalizer.Form.NFD));
    }
    spellings.add(decoded.replace(' ', '_'));
    spellings.add(decoded.replace('_', ' '));
    spellings.add(decoded.toLowerCase(Locale.ROOT));
    for (String spelling : spellings) {
      Entry entry = look(FileTree.join(folder, spelling));
      if (entry.isFound()) {
        return entry;
      }
    }
    return missing;
  }

  /**
   * Looks all over the model's folder, and then the root, for the one file with the last step of a
   * name; for an image, then for the one with another extension. Returns the failure if there is
   * none.
   */
  public Entry guess(String name, boolean isImage, Entry failure) throws IOException {
    List<String> tails = isTooLong(name) ? List.of() : tails(name);
    if (tails.isEmpty()) {
      return failure;
    }
    String loose = FolderIndex.loosen(tails.get(tails.size() - 1));
    Entry entry = theOne(loose, false);
    entry = entry == null && isImage ? theOne(loose, true) : entry;
    return entry != null && (entry.isFound() || entry.outcome == Lookup.AMBIGUOUS)
        ? entry
        : failure;
  }

  private @Nullable Entry theOne(String loose, boolean byStem) throws IOException {
    for (String top : tops) {
      FolderIndex index = deepIndex(top);
      List<String> files =
          index == null ? List.of() : byStem ? index.imagesLike(loose) : index.filesNamed(loose);
      if (files.size() == 1) {
        return look(nameOf(top, files.get(0)));
      } else if (files.size() > 1) {
        String first = Printable.quote(nameOf(top, files.get(0)));
        String second = Printable.quote(nameOf(top, files.get(1)));
        String more = files.size() > 2 ? " or " + (files.size() - 2) + " more" : "";
        return tree.entry(Lookup.AMBIGUOUS, first + " or " + second + more);
      }
    }
    return null;
  }

  /** Returns the shortest name of a file from an index. */
  private String nameOf(String top, String file) throws IOException {
    return Objects.requireNonNullElse(tree.inside(FileTree.join(top, file)), file);
  }

  /** Finds the MTL file beside the model, if there is just one. */
  public Entry onlyLibrary() throws IOException {
    FolderIndex home = listing("");
    return home != null && home.libraries().size() == 1 ? look(home.libraries().get(0)) : missing;
  }

  /** Returns the code of the warning for a failure, or for a file that was guessed. */
  public static Code codeOf(Entry entry, Code ifMissing) {
    if (entry.outcome == Lookup.MISSING || entry.outcome == Lookup.UNREADABLE) {
      return ifMissing;
    }
    return switch (entry.outcome) {
      case FOUND -> Code.FILE_SUBSTITUTED;
      case AMBIGUOUS -> Code.FILE_AMBIGUOUS;
      case OUTSIDE_ROOT -> Code.PATH_OUTSIDE_ROOT;
      default -> Code.NOT_A_FILE;
    };
  }

  /** Returns the message that goes with {@link #codeOf}, about a kind of file and its name. */
  public String explain(String kind, String name, Entry entry) {
    String subject = "the " + kind + " " + Printable.quote(name) + " ";
    if (entry.outcome == Lookup.MISSING) {
      return subject + tree.whyMissing(name);
    }
    return subject
        + switch (entry.outcome) {
          case FOUND ->
              "is not where its name says; " + Printable.quote(entry.name()) + " was taken";
          case AMBIGUOUS -> "could be " + entry.name() + ", so none was taken";
          case OUTSIDE_ROOT ->
              FileNames.isAbsolute(name)
                  ? "is an absolute path outside the model's folder and was not opened"
                  : tree.whyOutside(entry.name());
          case UNREADABLE -> "could not be opened; check its permissions";
          default -> "is not a regular file and was not opened";
        };
  }

  private @Nullable FolderIndex listing(String folder) throws IOException {
    if (!listings.containsKey(folder)) {
      listings.put(folder, index(folder, false));
    }
    return listings.get(folder);
  }

  private @Nullable FolderIndex deepIndex(String top) throws IOException {
    if (!deepIndexes.containsKey(top)) {
      FolderIndex flat = listing(top);
      boolean isAll = flat == null || !flat.hasUnlistedFolders();
      deepIndexes.put(top, isAll ? flat : index(top, true));
    }
    return deepIndexes.get(top);
  }

  private @Nullable FolderIndex index(String folder, boolean deep) throws IOException {
    return FolderIndex.of(tree, folder, deep, kept, System.currentTimeMillis());
  }

  private static boolean isTooLong(String name) {
    if (name.length() <= MOST_STEPS) {
      return false;
    }
    return name.length() > MOST_CHARS
        || name.length() - name.replace("/", "").length() > MOST_STEPS;
  }
}

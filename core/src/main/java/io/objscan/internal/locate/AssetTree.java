package io.objscan.internal.locate;

import io.objscan.model.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@link Assets} as seen from a model among them. */
public final class AssetTree extends FileTree {
  /** Enough for every name that the search asks twice, yet no burden on the heap. */
  private static final int MOST_MISSES_KEPT = 1_024;

  private final Assets assets;

  /** The model's folder and the root, named from the top. With no root, no name is refused. */
  private final String home;

  private final @Nullable String root;
  private final String displayPrefix;
  private final String whyAboveTop;
  private final Map<String, Entry> entries = new HashMap<>();
  private int missesKept;

  private AssetTree(
      Assets assets,
      String model,
      @Nullable String root,
      String displayPrefix,
      String whyAboveTop) {
    this.assets = assets;
    home = folderOf(model);
    this.root = root;
    this.displayPrefix = displayPrefix;
    this.whyAboveTop = whyAboveTop;
  }

  /** Returns assets whose top is the model's folder, and which judge each name themselves. */
  public static FileTree unconfined(Assets assets) {
    return new AssetTree(assets, "", null, "", "");
  }

  /** Returns assets that are all inside the root. */
  public static FileTree whole(Assets assets, String model) {
    return new AssetTree(assets, model, "", "", "leads above the top of the assets");
  }

  /** Returns a zip, which is its own root. */
  public static FileTree zip(ZipArchive zip, String model) {
    return new AssetTree(zip, model, "", zip.sourceOf(""), "lies outside the zip");
  }

  /** Returns the resources in the model's folder, and under the root if there is one. */
  public static FileTree resources(Assets classPath, String model, @Nullable String root) {
    String why = "leads above the top of the class path";
    return new AssetTree(classPath, model, root == null ? folderOf(model) : root, "", why);
  }

  @Override
  @Nullable String root() {
    return root == null ? null : fromHome(root);
  }

  @Override
  @Nullable String inside(String name) {
    if (root == null) {
      return name;
    }
    String full = FileNames.resolve(home, name);
    boolean inside =
        !isForeign(name) && isUnderTop(full) && (isUnder(full, home) || isUnder(full, root));
    return inside ? fromHome(full) : null;
  }

  private String fromHome(String full) {
    String shared = home;
    String climb = "";
    while (!isUnder(full, shared)) {
      shared = folderOf(shared);
      climb = join(climb, "..");
    }
    return join(climb, below(full, shared));
  }

  @Override
  Entry look(String name) throws IOException {
    Entry entry = entries.get(name);
    if (entry == null) {
      entry = probe(name);
      if (entry.isFound() || missesKept++ < MOST_MISSES_KEPT) {
        entries.put(name, entry);
      }
    }
    return entry;
  }

  private Entry probe(String name) throws IOException {
    if (name.equals(topOf(name))) {
      return entry(Lookup.FOLDER, name);
    }
    String asset = FileNames.resolve(home, name);
    if (assets.knows(asset)) {
      return entry(Lookup.FOUND, name);
    }
    InputStream stream = assets.open(asset);
    Entry entry = entry(stream == null ? Lookup.MISSING : Lookup.FOUND, name);
    entry.probe = stream;
    return entry;
  }

  @Override
  Entry enter(String name) {
    return entry(Lookup.FOLDER, name);
  }

  @Override
  @Nullable List<String> list(String name, int most) throws IOException {
    return assets.list(FileNames.resolve(home, name));
  }

  /** A class path, or an engine's assets, may hold more than the part that can be listed. */
  @Override
  boolean wouldList(String name) {
    return assets instanceof ZipArchive;
  }

  @Override
  Object origin() {
    return assets.origin();
  }

  @Override
  @Nullable Object stamp(String folder, long time) {
    return assets instanceof ZipArchive ? origin() : null;
  }

  @Override
  @Nullable InputStream open(Entry file) throws IOException {
    return assets.open(FileNames.resolve(home, file.target));
  }

  @Override
  String display(String name) {
    return displayPrefix + FileNames.resolve(home, name);
  }

  @Override
  @Nullable Path realPath(String name) {
    return null;
  }

  @Override
  @Nullable Path directPath(Entry file) {
    return null;
  }

  @Override
  String whyOutside(String name) {
    // Only resources have a root below their top.
    return isUnderTop(FileNames.resolve(home, name))
        ? "lies outside the folder of the model's resource and was not opened;"
            + " the resourceRoot option widens that"
        : whyAboveTop;
  }
}

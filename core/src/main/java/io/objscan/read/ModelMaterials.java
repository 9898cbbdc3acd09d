package io.objscan.read;

import io.objscan.internal.assemble.MaterialSource;
import io.objscan.internal.assemble.MaterialUses;
import io.objscan.internal.locate.AssetTree;
import io.objscan.internal.locate.FileSearch;
import io.objscan.internal.locate.FileTree;
import io.objscan.internal.locate.FolderTree;
import io.objscan.internal.mtl.LibraryLoader;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one model's libraries come from. Nothing is set up for a model that names no material. */
final class ModelMaterials implements MaterialSource {
  private final ReadOptions options;
  private final @Nullable Path file;
  private final @Nullable FileTree assets;
  private final @Nullable String modelName;
  private List<Name> libraries = List.of();

  private ModelMaterials(
      ReadOptions options,
      @Nullable Path file,
      @Nullable FileTree assets,
      @Nullable String modelName) {
    this.options = options;
    this.file = file;
    this.assets = assets;
    this.modelName = modelName;
  }

  /** Returns the source for a file, or with null for a stream; null if materials are off. */
  static @Nullable MaterialSource beside(@Nullable Path file, ReadOptions options) {
    return options.materials() ? new ModelMaterials(options, file, null, null) : null;
  }

  /** Returns the source for a model of that name among assets; null if materials are off. */
  static @Nullable MaterialSource among(FileTree assets, String name, ReadOptions options) {
    String fileName = name.substring(name.lastIndexOf('/') + 1);
    return options.materials() ? new ModelMaterials(options, null, assets, fileName) : null;
  }

  @Override
  public Map<Name, Material> load(MaterialUses uses, Warnings warnings) throws IOException {
    FileTree tree = tree();
    FileSearch search = tree == null ? null : new FileSearch(tree, options.listings());
    LibraryLoader loader =
        new LibraryLoader(uses, options.charset(), options.limits(), warnings, search);
    Map<Name, Material> materials =
        loader.load(file == null ? modelName : String.valueOf(file.getFileName()));
    libraries = loader.libraries();
    return materials;
  }

  @Override
  public List<Name> libraries() {
    return libraries;
  }

  private @Nullable FileTree tree() throws IOException {
    MaterialResolver resolver = options.resolver();
    Path root = options.root();
    if (resolver != null) {
      return AssetTree.unconfined(ResolverAssets.of(resolver));
    } else if (assets != null) {
      return assets;
    } else if (file != null) {
      return FolderTree.around(file, root);
    }
    return root == null ? null : FolderTree.under(root);
  }
}

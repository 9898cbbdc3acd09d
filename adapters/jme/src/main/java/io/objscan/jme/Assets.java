package io.objscan.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import io.objscan.model.FileNames;
import io.objscan.model.SurfaceMap;
import io.objscan.read.MaterialResolver;
import java.io.InputStream;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A model, and the files that the asset manager's locators have round it. */
final class Assets implements MaterialResolver {
  private static final Logger LOG = Logger.getLogger("io.objscan.jme");

  private final AssetInfo model;
  private final String folder;

  /** What comes before each name that the reader asks for. Nothing above it is opened. */
  private final String root;

  private final String modelPath;

  Assets(AssetInfo model) {
    this.model = model;
    String name = FileNames.normalize(model.getKey().getName());
    folder = name.substring(0, name.lastIndexOf('/') + 1);
    if (name.startsWith("/") && !name.startsWith("//")) {
      root = "/";
    } else {
      root = FileNames.isAbsolute(name) || name.startsWith("../") ? folder : "";
    }
    modelPath = name.substring(root.length());
  }

  static void warn(String message) {
    LOG.logp(Level.WARNING, ObjAssetLoader.class.getName(), "load", message);
  }

  AssetManager manager() {
    return model.getManager();
  }

  String modelPath() {
    return modelPath;
  }

  String modelName() {
    return modelPath.substring(modelPath.lastIndexOf('/') + 1);
  }

  /** Returns the asset name of a map's image. */
  String nameOf(SurfaceMap map) {
    return FileNames.resolve(folder, map.source().foundName().orElseThrow());
  }

  @Override
  public @Nullable InputStream open(String name) {
    if (name.equals(modelPath)) {
      return model.openStream();
    }
    try {
      AssetInfo found = manager().locateAsset(new AssetKey<>(root + name));
      return found == null ? null : found.openStream();
    } catch (AssetNotFoundException e) {
      return null; // Locators throw this for a name in the wrong letter case.
    }
  }
}

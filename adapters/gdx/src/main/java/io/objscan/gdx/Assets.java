package io.objscan.gdx;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.objscan.model.FileNames;
import io.objscan.model.SurfaceMap;
import io.objscan.read.MaterialResolver;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model, and the files that its handle leads to. */
final class Assets implements MaterialResolver {
  private final FileHandle model;

  /** The folder in the model's asset name, with a slash at its end unless it is empty. */
  private final String folder;

  /** What comes before each name that the reader asks for. Nothing above it is opened. */
  private final String root;

  private final String modelPath;

  Assets(FileHandle model, String assetName) {
    this.model = model;
    String name = FileNames.resolve("", assetName);
    folder = name.substring(0, name.lastIndexOf('/') + 1);
    root = FileNames.isAbsolute(name) || name.startsWith("../") ? folder : "";
    modelPath = name.substring(root.length());
  }

  static void warn(String message) {
    if (Gdx.app != null) {
      Gdx.app.error("objscan", message);
    }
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

  /** Goes from the model's handle to that of another asset, which is then of the same kind. */
  FileHandle handle(String assetName) {
    FileHandle shared = model.parent();
    String prefix = folder;
    while (!assetName.startsWith(prefix)) {
      prefix = prefix.substring(0, prefix.lastIndexOf('/', prefix.length() - 2) + 1);
      shared = shared.parent();
    }
    return assetName.equals(prefix) ? shared : shared.child(assetName.substring(prefix.length()));
  }

  @Override
  public @Nullable InputStream open(String name) {
    if (name.equals(modelPath)) {
      return model.read();
    }
    try {
      return handle(root + name).read();
    } catch (GdxRuntimeException e) {
      return null; // Cheaper than exists(), which on Android lists folders.
    }
  }

  @Override
  public @Nullable List<String> list(String name) {
    if (model.type() == FileType.Classpath) {
      return null;
    }
    List<String> names = new ArrayList<>();
    for (FileHandle child : handle(root + (name.isEmpty() ? "" : name + "/")).list()) {
      // On Android each such question lists a folder, so it is not put to what has an extension.
      boolean isFolder = child.extension().isEmpty() && child.isDirectory();
      names.add(isFolder ? child.name() + "/" : child.name());
    }
    // An internal folder that lies in a jar seems empty.
    return names.isEmpty() ? null : names;
  }
}

package io.objscan.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.ModelLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.g3d.utils.TextureProvider;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshNode;
import io.objscan.mesh.MeshTooLargeException;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Loads OBJ models through any {@link FileHandle}, in place of libGDX's own loader:
 *
 * <pre>{@code assets.setLoader(Model.class, ".obj", new ObjModelLoader(resolver));}</pre>
 *
 * <p>A model has a node for each object and group. Warnings go to the application's log under the
 * tag {@code objscan}. A file that cannot be read gives a {@link GdxRuntimeException}, for bad
 * input with the file and line.
 */
public final class ObjModelLoader extends ModelLoader<ModelLoader.ModelParameters> {
  /** By asset name, the models whose textures the asset manager is loading. */
  private final Map<String, ObjModelData> waiting = Collections.synchronizedMap(new HashMap<>());

  /** Creates a loader for use without an asset manager. */
  public ObjModelLoader() {
    this(null);
  }

  /** Creates a loader for an asset manager that has this resolver. */
  public ObjModelLoader(@Nullable FileHandleResolver resolver) {
    super(resolver);
  }

  /** Reads a model without GL, on any thread. No image is decoded. */
  @Override
  public ModelData loadModelData(FileHandle file, @Nullable ModelParameters parameters) {
    return read(file, file.path());
  }

  /** Loads a model that owns its textures. */
  @Override
  public Model loadModel(FileHandle file) {
    return loadModel(file, defaultParameters);
  }

  /** Loads a model that owns its textures. */
  @Override
  public Model loadModel(FileHandle file, @Nullable ModelParameters parameters) {
    return loadModel(file, null, parameters);
  }

  /**
   * Loads a model that owns its textures. The provider, if any, is asked for each image that is
   * drawn as its file has it.
   */
  @Override
  public Model loadModel(
      FileHandle file, @Nullable TextureProvider provider, @Nullable ModelParameters parameters) {
    Textures textures = new Textures(null, provider, textureParameter(parameters));
    return ModelAssembler.assemble(read(file, file.path()), textures);
  }

  @Override
  @SuppressWarnings("rawtypes") // as the engine declares it
  public Array<AssetDescriptor> getDependencies(
      String name, FileHandle file, @Nullable ModelParameters parameters) {
    ObjModelData data = read(file, name);
    waiting.put(name, data);
    Array<AssetDescriptor> dependencies = new Array<>();
    for (MapTexture texture : data.textures.values()) {
      dependencies.add(texture.descriptor(textureParameter(parameters)));
    }
    return dependencies;
  }

  @Override
  public void unloadAsync(
      AssetManager manager, String name, FileHandle file, @Nullable ModelParameters parameters) {
    waiting.remove(name);
  }

  @Override
  public Model loadSync(
      AssetManager manager, String name, FileHandle file, @Nullable ModelParameters parameters) {
    Textures textures = new Textures(manager, null, textureParameter(parameters));
    return ModelAssembler.assemble(Objects.requireNonNull(waiting.remove(name), name), textures);
  }

  private TextureParameter textureParameter(@Nullable ModelParameters parameters) {
    return parameters == null || parameters.textureParameter == null
        ? defaultParameters.textureParameter
        : parameters.textureParameter;
  }

  private static ObjModelData read(FileHandle file, String name) {
    Assets assets = new Assets(file, name);
    try {
      ObjModel model = ObjReader.builder().build().read(assets, assets.modelPath());
      Mesh mesh = MeshNode.mesherFor(model).flipV(true).build().meshSharing(model);
      for (Diagnostic warning : mesh.warnings()) {
        Assets.warn(warning.toString());
      }
      return new ObjModelData(mesh, assets);
    } catch (IOException | MeshTooLargeException e) {
      throw new GdxRuntimeException("Cannot load " + name + ": " + e.getMessage(), e);
    }
  }
}

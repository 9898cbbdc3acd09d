package io.objscan.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.loader.ObjLoader;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMeshPart;
import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoader;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.util.PlaceholderAssets;
import io.objscan.gdx.ObjModelLoader;
import io.objscan.jme.ObjAssetLoader;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.logging.LogManager;

/** An engine's own load call, to its own objects, with no display and no image decoded. */
enum EngineLoad implements Subject {
  GDX("libGDX adapter"),
  GDX_BUILT_IN("built-in"),
  JME("jMonkeyEngine adapter"),
  JME_BUILT_IN("built-in");

  /** As in a game, one manager serves all models, and loads each material definition once. */
  private static final Map<EngineLoad, AssetManager> MANAGERS = new EnumMap<>(EngineLoad.class);

  private final String label;

  EngineLoad(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public boolean isPeer() {
    return this == GDX_BUILT_IN || this == JME_BUILT_IN;
  }

  @Override
  public Job<?> prepare(Path file) {
    return this == GDX || this == GDX_BUILT_IN ? libGdx(file) : jMonkeyEngine(file);
  }

  private Job<ModelData> libGdx(Path file) {
    // Both loaders log through the application, which here does nothing.
    Class<?>[] application = {Application.class};
    Gdx.app =
        (Application)
            Proxy.newProxyInstance(
                Gdx.class.getClassLoader(), application, (app, method, args) -> null);
    FileHandle handle = new FileHandle(file.toFile());
    return new Job<>(
        () ->
            isPeer()
                ? new ObjLoader().loadModelData(handle)
                : new ObjModelLoader().loadModelData(handle),
        data -> Facts.triangles(corners(data) / 3));
  }

  private static long corners(ModelData data) {
    long corners = 0;
    for (ModelMesh mesh : data.meshes) {
      // The built-in loader gives a large mesh no indices.
      int vertices =
          mesh.vertices.length * Float.BYTES / new VertexAttributes(mesh.attributes).vertexSize;
      for (ModelMeshPart part : mesh.parts) {
        if (part.primitiveType == GL20.GL_TRIANGLES) {
          corners += part.indices.length > 0 ? part.indices.length : vertices;
        }
      }
    }
    return corners;
  }

  private Job<Spatial> jMonkeyEngine(Path file) {
    AssetManager assets = MANAGERS.computeIfAbsent(this, EngineLoad::newManager);
    ModelKey key = new ModelKey(file.getRoot().relativize(file).toString());
    return new Job<>(
        () -> {
          Spatial model = assets.loadModel(key);
          assets.deleteFromCache(key);
          return model;
        },
        model -> Facts.triangles(triangles(model)));
  }

  /** The engine's own count includes lines and points. */
  private static long triangles(Spatial model) {
    long[] triangles = {0};
    model.depthFirstTraversal(each -> {
      if (each instanceof Geometry geometry
          && geometry.getMesh().getMode() == Mesh.Mode.Triangles) {
        triangles[0] += geometry.getTriangleCount();
      }
    });
    return triangles[0];
  }

  private AssetManager newManager() {
    // It would log each missing material.
    LogManager.getLogManager().reset();
    AssetManager assets = new DesktopAssetManager(true);
    assets.registerLocator("/", FileLocator.class);
    assets.registerLoader(BlankImages.class, "png", "jpg", "jpeg", "bmp", "gif", "tga");
    if (!isPeer()) {
      assets.registerLoader(ObjAssetLoader.class, "obj");
    }
    return assets;
  }

  /** Stands in for the decoders of images. The engine creates it by reflection. */
  public static final class BlankImages implements AssetLoader {
    @Override
    @SuppressWarnings("deprecation") // The other form needs the manager's own decoder.
    public Object load(AssetInfo image) {
      return PlaceholderAssets.getPlaceholderImage();
    }
  }
}

package io.objscan.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetLoader;
import com.jme3.scene.Node;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshNode;
import io.objscan.mesh.MeshTooLargeException;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.List;

/**
 * Loads OBJ models from any locator, in place of jMonkeyEngine's own loader:
 *
 * <pre>{@code assetManager.registerLoader(ObjAssetLoader.class, "obj");}</pre>
 *
 * <p>A model is a {@link Node} with a node for each object and group, and in those a geometry for
 * each material. An {@link ObjKey} chooses the kind of material. Warnings go to the logger {@code
 * io.objscan.jme}.
 */
public final class ObjAssetLoader implements AssetLoader {
  /** Creates a loader, as the asset manager does. */
  public ObjAssetLoader() {}

  /**
   * Returns the model.
   *
   * @throws AssetLoadException if it cannot be read; for bad input, with the file and line
   */
  @Override
  public Node load(AssetInfo info) {
    Assets assets = new Assets(info);
    Mesh mesh;
    try {
      ObjModel model = ObjReader.builder().build().read(assets, assets.modelPath());
      mesh = MeshNode.mesherFor(model).build().meshSharing(model);
    } catch (IOException | MeshTooLargeException e) {
      throw new AssetLoadException("Cannot load " + info.getKey() + ": " + e.getMessage(), e);
    }
    for (Diagnostic warning : mesh.warnings()) {
      Assets.warn(warning.toString());
    }
    ObjKey.Shading shading =
        info.getKey() instanceof ObjKey key ? key.getShading() : ObjKey.Shading.AS_WRITTEN;
    SceneBuilder scene = new SceneBuilder(assets, shading);
    Node root = scene.node(MeshNode.of(assets.modelName(), List.of(mesh)));
    double[] origin = mesh.origin();
    root.setLocalTranslation((float) origin[0], (float) origin[1], (float) origin[2]);
    return root;
  }
}

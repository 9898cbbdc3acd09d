package io.objscan.gdx;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMeshPart;
import com.badlogic.gdx.graphics.g3d.model.data.ModelNode;
import com.badlogic.gdx.graphics.g3d.model.data.ModelNodePart;
import io.objscan.mesh.Bounds;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes a model on the GL thread. {@code new Model(data)} would know no cut-outs, search all parts
 * for each node, and measure every part again for each mesh.
 */
final class ModelAssembler {
  private final Model model = new Model();
  private final Map<String, MeshPart> parts = new HashMap<>();
  private final Map<String, Material> materials = new HashMap<>();

  private ModelAssembler() {}

  static Model assemble(ObjModelData data, Textures textures) {
    return new ModelAssembler().fill(data, textures);
  }

  private Model fill(ObjModelData data, Textures textures) {
    for (int i = 0; i < data.materials.size; i++) {
      Material material = ((ObjMaterial) data.materials.get(i)).toMaterial(textures);
      materials.put(material.id, material);
      model.materials.add(material);
    }
    for (Texture texture : textures.owned()) {
      model.manageDisposable(texture);
    }
    for (int i = 0; i < data.meshes.size; i++) {
      addMesh(data.meshes.get(i));
    }
    for (int i = 0; i < data.nodes.size; i++) {
      Node node = node(data.nodes.get(i));
      node.translation.set(data.nodes.get(i).translation);
      model.nodes.add(node);
    }
    model.calculateTransforms();
    return model;
  }

  private void addMesh(ModelMesh source) {
    int indexCount = 0;
    for (ModelMeshPart part : source.parts) {
      indexCount += part.indices.length;
    }
    VertexAttributes attributes = new VertexAttributes(source.attributes);
    int vertexCount = source.vertices.length / (attributes.vertexSize / Float.BYTES);
    Mesh mesh = new Mesh(true, vertexCount, indexCount, attributes);
    model.meshes.add(mesh);
    model.manageDisposable(mesh);

    short[] indices = new short[indexCount];
    int offset = 0;
    for (ModelMeshPart range : source.parts) {
      int size = range.indices.length;
      System.arraycopy(range.indices, 0, indices, offset, size);
      MeshPart part = new MeshPart(range.id, mesh, offset, size, range.primitiveType);
      setBounds(part, ((ObjModelData.BoundedPart) range).bounds);
      parts.put(part.id, part);
      model.meshParts.add(part);
      offset += size;
    }
    mesh.setVertices(source.vertices).setIndices(indices);
  }

  private static void setBounds(MeshPart part, Bounds box) {
    if (!box.isEmpty()) {
      part.halfExtents.set(box.maxX(), box.maxY(), box.maxZ());
      part.halfExtents.sub(box.minX(), box.minY(), box.minZ()).scl(0.5f);
      part.center.set(box.minX(), box.minY(), box.minZ()).add(part.halfExtents);
    }
    part.radius = part.halfExtents.len();
  }

  private Node node(ModelNode source) {
    Node node = new Node();
    node.id = source.id;
    for (ModelNodePart part : source.parts) {
      node.parts.add(new NodePart(parts.get(part.meshPartId), materials.get(part.materialId)));
    }
    if (source.children != null) {
      for (ModelNode child : source.children) {
        node.addChild(node(child));
      }
    }
    return node;
  }
}

package io.objscan.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMeshPart;
import com.badlogic.gdx.graphics.g3d.model.data.ModelNode;
import com.badlogic.gdx.graphics.g3d.model.data.ModelNodePart;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import io.objscan.mesh.Bounds;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshNode;
import io.objscan.mesh.PrimitiveType;
import io.objscan.mesh.Submesh;
import io.objscan.mesh.VertexAttribute;
import io.objscan.mesh.VertexLayout;
import io.objscan.model.Appearance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A mesh as the engine's model data. Parts share vertices, as many as 16-bit indices reach. */
final class ObjModelData extends ModelData {
  // The default shader uses light and vertex colours unless the vertices lack these attributes.
  private static final int NORMALS = 1;
  private static final int COLORS = 2;

  /** The textures of all materials, by asset name. */
  final Map<String, MapTexture> textures = new LinkedHashMap<>();

  private final Assets assets;
  private final IdentityHashMap<Appearance, ObjMaterial> materialOf = new IdentityHashMap<>();
  private final Set<String> materialIds = new HashSet<>();

  /** For each piece, its vertices by their optional attributes. */
  private final IdentityHashMap<Mesh, Vertices[]> verticesOf = new IdentityHashMap<>();

  private int partCount;

  /** A part that knows its bounds. */
  static final class BoundedPart extends ModelMeshPart {
    final Bounds bounds;

    BoundedPart(Bounds bounds) {
      this.bounds = bounds;
    }
  }

  /** A mesh that is still gaining parts. */
  private static final class Vertices extends ModelMesh {
    final List<ModelMeshPart> added = new ArrayList<>();
  }

  ObjModelData(Mesh mesh, Assets assets) {
    this.assets = assets;
    id = assets.modelName();
    MeshNode root = MeshNode.of(id, mesh.splitForShortIndices());
    if (!root.draws().isEmpty()) {
      nodes.add(leaf(root));
    }
    for (MeshNode child : root.children()) {
      nodes.add(node(child));
    }
    double[] origin = mesh.origin();
    for (int i = 0; i < nodes.size; i++) {
      nodes.get(i).translation =
          new Vector3((float) origin[0], (float) origin[1], (float) origin[2]);
    }
    for (int i = 0; i < meshes.size; i++) {
      meshes.get(i).parts = ((Vertices) meshes.get(i)).added.toArray(new ModelMeshPart[0]);
    }
  }

  private ModelNode node(MeshNode source) {
    ModelNode node = leaf(source);
    node.children = new ModelNode[source.children().size()];
    for (int i = 0; i < node.children.length; i++) {
      node.children[i] = node(source.children().get(i));
    }
    return node;
  }

  private ModelNode leaf(MeshNode source) {
    ModelNode node = new ModelNode();
    node.id = source.name();
    node.parts = new ModelNodePart[source.draws().size()];
    for (int i = 0; i < node.parts.length; i++) {
      MeshNode.Draw draw = source.draws().get(i);
      ModelMeshPart part = part(draw);
      Vertices vertices = vertices(draw);
      vertices.added.add(part);
      node.meshId = vertices.id;
      node.parts[i] = new ModelNodePart();
      node.parts[i].meshPartId = part.id;
      node.parts[i].materialId = material(draw.submesh().appearance()).id;
    }
    return node;
  }

  private ModelMeshPart part(MeshNode.Draw draw) {
    Submesh submesh = draw.submesh();
    ModelMeshPart part = new BoundedPart(submesh.bounds());
    part.id = "part" + ++partCount;
    part.primitiveType =
        draw.type() == PrimitiveType.TRIANGLES
            ? GL20.GL_TRIANGLES
            : draw.type() == PrimitiveType.LINES ? GL20.GL_LINES : GL20.GL_POINTS;
    part.indices = narrow(draw.mesh().indices(draw.type()), submesh);
    return part;
  }

  private static short[] narrow(int[] indices, Submesh range) {
    short[] narrow = new short[range.indexCount()];
    int first = range.firstIndex();
    for (int i = 0; i < narrow.length; i++) {
      narrow[i] = (short) indices[first + i];
    }
    return narrow;
  }

  private ObjMaterial material(Appearance look) {
    ObjMaterial material = materialOf.get(look);
    if (material == null) {
      // One material may look two ways, as on faces and on lines, and the engine goes by the id.
      String name = look.material().name();
      while (!materialIds.add(name)) {
        name += "#" + materials.size;
      }
      material = new ObjMaterial(name, look, assets, textures);
      materialOf.put(look, material);
      materials.add(material);
    }
    return material;
  }

  private Vertices vertices(MeshNode.Draw draw) {
    Appearance look = draw.submesh().appearance();
    boolean normals = draw.type() == PrimitiveType.TRIANGLES && !look.isUnlit();
    boolean colors = look.usesVertexColors();
    Vertices[] known = verticesOf.get(draw.mesh());
    if (known == null) {
      known = new Vertices[(NORMALS | COLORS) + 1];
      verticesOf.put(draw.mesh(), known);
    }
    int kind = (normals ? NORMALS : 0) | (colors ? COLORS : 0);
    if (known[kind] == null) {
      known[kind] = interleave(draw.mesh(), normals, colors);
      known[kind].id = "mesh" + (meshes.size + 1);
      meshes.add(known[kind]);
    }
    return known[kind];
  }

  private static Vertices interleave(Mesh piece, boolean normals, boolean colors) {
    List<VertexAttribute> ours = new ArrayList<>();
    List<com.badlogic.gdx.graphics.VertexAttribute> theirs = new ArrayList<>();
    ours.add(VertexAttribute.POSITION);
    theirs.add(com.badlogic.gdx.graphics.VertexAttribute.Position());
    if (normals) {
      ours.add(VertexAttribute.NORMAL);
      theirs.add(com.badlogic.gdx.graphics.VertexAttribute.Normal());
    }
    if (piece.texCoords().length > 0) {
      ours.add(VertexAttribute.TEX_COORD);
      theirs.add(com.badlogic.gdx.graphics.VertexAttribute.TexCoords(0));
    }
    if (colors) {
      ours.add(VertexAttribute.COLOR);
      theirs.add(com.badlogic.gdx.graphics.VertexAttribute.ColorUnpacked());
    }
    if (normals && piece.tangents().length > 0) {
      ours.add(VertexAttribute.TANGENT);
      theirs.add(
          new com.badlogic.gdx.graphics.VertexAttribute(
              Usage.Tangent, 4, ShaderProgram.TANGENT_ATTRIBUTE));
    }
    Vertices vertices = new Vertices();
    vertices.attributes = theirs.toArray(new com.badlogic.gdx.graphics.VertexAttribute[0]);
    vertices.vertices = piece.interleave(VertexLayout.of(ours.toArray(new VertexAttribute[0])));
    return vertices;
  }
}

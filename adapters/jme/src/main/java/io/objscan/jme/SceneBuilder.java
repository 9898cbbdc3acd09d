package io.objscan.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh.Mode;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import io.objscan.mesh.Bounds;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshNode;
import io.objscan.mesh.PrimitiveType;
import io.objscan.model.Appearance;
import io.objscan.model.ColorValues;

/** Makes nodes and geometries. Each geometry has only its own vertices, and so its own bounds. */
final class SceneBuilder {
  private final Textures textures;
  private final Materials materials;

  SceneBuilder(Assets assets, ObjKey.Shading shading) {
    textures = new Textures(assets);
    materials = new Materials(assets.manager(), textures, shading);
  }

  Node node(MeshNode source) {
    Node node = new Node(source.name());
    for (MeshNode.Draw draw : source.draws()) {
      Materials.Surface surface = materials.of(draw);
      String name = source.name() + "-" + surface.material().getName();
      Geometry geometry = new Geometry(name, mesh(draw));
      geometry.setMaterial(surface.material());
      geometry.setQueueBucket(surface.bucket());
      node.attachChild(geometry);
    }
    for (MeshNode child : source.children()) {
      node.attachChild(node(child));
    }
    return node;
  }

  private com.jme3.scene.Mesh mesh(MeshNode.Draw draw) {
    Mesh piece = draw.mesh().extract(draw.submesh());
    var mesh = new com.jme3.scene.Mesh();
    PrimitiveType type = draw.type();
    if (type == PrimitiveType.TRIANGLES) {
      mesh.setBuffer(VertexBuffer.Type.Normal, 3, piece.normals());
    } else {
      mesh.setMode(type == PrimitiveType.LINES ? Mode.Lines : Mode.Points);
    }
    mesh.setBuffer(VertexBuffer.Type.Position, 3, piece.positions());
    if (piece.texCoords().length > 0) {
      Appearance look = draw.submesh().appearance();
      mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, textures.place(look, piece.texCoords(), false));
    }
    if (piece.colors().length > 0) {
      mesh.setBuffer(VertexBuffer.Type.Color, 4, linear(piece.colors()));
    }
    if (piece.tangents().length > 0) {
      mesh.setBuffer(VertexBuffer.Type.Tangent, 4, piece.tangents());
    }
    if (piece.vertexCount() <= Mesh.MAX_SHORT_VERTICES) {
      mesh.setBuffer(VertexBuffer.Type.Index, type.indexCount(), piece.shortIndexBuffer(type));
    } else {
      mesh.setBuffer(VertexBuffer.Type.Index, type.indexCount(), piece.indices(type));
    }
    mesh.setBound(box(draw.submesh().bounds()));
    return mesh;
  }

  private static float[] linear(float[] rgba) {
    float[] linear = rgba.clone();
    for (int i = 0; i < linear.length; i += 4) {
      for (int channel = i; channel < i + 3; channel++) {
        linear[channel] = ColorValues.toLinear(rgba[channel]);
      }
    }
    return linear;
  }

  private static BoundingBox box(Bounds bounds) {
    return bounds.isEmpty()
        ? new BoundingBox()
        : new BoundingBox(
            new Vector3f(bounds.minX(), bounds.minY(), bounds.minZ()),
            new Vector3f(bounds.maxX(), bounds.maxY(), bounds.maxZ()));
  }
}

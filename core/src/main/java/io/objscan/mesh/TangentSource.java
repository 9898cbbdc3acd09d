package io.objscan.mesh;

import io.objscan.internal.geometry.tangents.Handedness;
import io.objscan.internal.geometry.tangents.Tangents;
import io.objscan.internal.parallel.Workers;

/** Adds tangents to a mesh that has normals and texture coordinates. */
final class TangentSource {
  private TangentSource() {}

  static MeshData addTo(MeshData plain, Workers workers) {
    Handedness sides = new Handedness(plain.triangles(), plain.vertices.texCoords(), workers);
    VertexData.checkLength(4L * sides.mirrored().length, "floats");
    MeshData data = sides.splitsAny() ? split(plain, sides, workers) : plain;
    VertexData vertices = data.vertices;
    return data.withVertices(
        vertices.withTangents(
            Tangents.of(
                vertices.positions(),
                vertices.normals(),
                vertices.texCoords(),
                vertices.sources(),
                sides.mirrored(),
                data.triangles(),
                workers)));
  }

  private static MeshData split(MeshData data, Handedness sides, Workers workers) {
    Primitives[] all = Primitives.none();
    for (PrimitiveType type : PrimitiveType.values()) {
      Primitives old = data.primitives(type);
      all[type.slot()] =
          old.withIndices(sides.renumber(old.indices(), type == PrimitiveType.TRIANGLES));
    }
    return new MeshData(data.vertices.select(sides.originals(), workers), all);
  }
}

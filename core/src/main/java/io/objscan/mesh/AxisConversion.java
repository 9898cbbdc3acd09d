package io.objscan.mesh;

import io.objscan.model.ObjModel;
import java.util.ArrayList;
import java.util.List;

/**
 * Converts a finished mesh to other axes, another direction of v or another winding. Coming last,
 * it changes nothing else: not the cut of a face, nor the number or order of vertices.
 */
final class AxisConversion {
  private final ObjModel model;
  private final boolean mirror;
  private final boolean zUp;
  private final boolean flipV;
  private final boolean flipWinding;
  private final int threads;

  /** What the file's z is multiplied by. Mirroring negates it, and so does turning to Z-up. */
  private final float zSign;

  AxisConversion(Mesher options, ObjModel model, int threads) {
    this.model = model;
    this.threads = threads;
    mirror = options.leftHanded;
    zUp = options.zUp;
    flipV = options.flipV != mirror;
    flipWinding = options.flipWinding != mirror;
    zSign = mirror == zUp ? 1 : -1;
  }

  static boolean isNeeded(Mesher options) {
    return options.leftHanded || options.zUp || options.flipV || options.flipWinding;
  }

  double[] toFileAxes(double[] point) {
    return new double[] {point[0], point[zUp ? 2 : 1], zSign * point[zUp ? 1 : 2]};
  }

  Mesh apply(Mesh mesh) {
    VertexData old = mesh.vertices;
    VertexData vertices =
        new VertexData(
            turn(old.positions(), 3, model.positions()),
            turn(old.normals(), 3, model.normals()),
            flipV ? flipV(old.texCoords()) : old.texCoords(),
            old.colors(),
            turn(old.tangents(), 4, AttributeRepair.NONE),
            old.sources());
    Primitives[] kinds = mesh.kinds();
    for (int kind = 0; kind < kinds.length; kind++) {
      int[] indices = kind == 0 && flipWinding ? reverse(mesh.indices()) : kinds[kind].indices();
      kinds[kind] = new Primitives(indices, turn(kinds[kind].submeshes()));
    }
    double[] origin = mesh.origin();
    double y = origin[1];
    double z = zSign * origin[2] + 0;
    origin[1] = zUp ? z : y;
    origin[2] = zUp ? y : z;
    return new Mesh(vertices, kinds, origin, mesh.threads);
  }

  /** Converts vectors in place, unless the array is the model's. */
  private float[] turn(float[] vectors, int width, float[] modelArray) {
    if (!mirror && !zUp) {
      return vectors;
    }
    float[] target = vectors == modelArray ? vectors.clone() : vectors;
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int at = width * from; at < width * to; at += width) {
          float y = target[at + 1];
          float z = zSign * target[at + 2] + 0f; // Adding 0 keeps a 0 from becoming -0.
          target[at + 1] = zUp ? z : y;
          target[at + 2] = zUp ? y : z;
          if (width == 4 && mirror) {
            target[at + 3] = -target[at + 3]; // A mirror reverses cross(normal, tangent).
          }
        }
      }
    }.over(vectors.length / width, threads);
    return target;
  }

  private List<Submesh> turn(List<Submesh> submeshes) {
    List<Submesh> turned = new ArrayList<>(submeshes.size());
    for (Submesh submesh : submeshes) {
      Bounds box = submesh.bounds();
      float minZ = zSign > 0 ? box.minZ() : 0f - box.maxZ();
      float maxZ = zSign > 0 ? box.maxZ() : 0f - box.minZ();
      Bounds bounds =
          zUp
              ? new Bounds(box.minX(), minZ, box.minY(), box.maxX(), maxZ, box.maxY())
              : new Bounds(box.minX(), box.minY(), minZ, box.maxX(), box.maxY(), maxZ);
      turned.add(submesh.with(submesh.firstIndex(), submesh.indexCount(), bounds));
    }
    return List.copyOf(turned);
  }

  private float[] flipV(float[] texCoords) {
    float[] target = texCoords == model.texCoords() ? texCoords.clone() : texCoords;
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int vertex = from; vertex < to; vertex++) {
          target[2 * vertex + 1] = 1 - target[2 * vertex + 1];
        }
      }
    }.over(texCoords.length / 2, threads);
    return target;
  }

  private int[] reverse(int[] indices) {
    int[] target = indices == model.faces().positionIndices() ? indices.clone() : indices;
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
          int second = target[at + 1];
          target[at + 1] = target[at + 2];
          target[at + 2] = second;
        }
      }
    }.over(indices.length / 3, threads);
    return target;
  }
}

package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * Converts a finished mesh to other axes, another direction of v or another winding. Coming last,
 * it changes nothing else: not the cut of a face, nor the number or order of vertices.
 */
final class AxisConversion {
  private static final int NANOS_AN_ITEM = 2;

  private final boolean mirror;
  private final boolean zUp;
  private final boolean flipV;
  private final boolean flipWinding;

  /** What the file's z is multiplied by. Mirroring negates it, and so does turning to Z-up. */
  private final float zSign;

  AxisConversion(MeshOptions options) {
    mirror = options.leftHanded;
    zUp = options.zUp;
    flipV = options.flipV != mirror;
    flipWinding = options.flipWinding != mirror;
    zSign = mirror == zUp ? 1 : -1;
  }

  double[] toFileAxes(double[] point) {
    return new double[] {point[0], point[zUp ? 2 : 1], zSign * point[zUp ? 1 : 2] + 0};
  }

  double[] toMeshAxes(double[] point) {
    double z = zSign * point[2] + 0;
    return new double[] {point[0], zUp ? z : point[1], zUp ? point[1] : z};
  }

  /** Converts the arrays in place, so none may be the model's. */
  MeshData apply(MeshData data, Workers workers) {
    VertexData vertices = data.vertices;
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        if (mirror || zUp) {
          turn(vertices.positions(), 3, from, to);
          turn(vertices.normals(), 3, from, to);
          turn(vertices.tangents(), 4, from, to);
        }
        if (flipV) {
          flipV(vertices.texCoords(), from, to);
        }
      }
    }.over(vertices.count(), NANOS_AN_ITEM, workers);
    if (flipWinding) {
      reverse(data.triangles(), workers);
    }
    Primitives[] all = Primitives.none();
    for (PrimitiveType type : PrimitiveType.values()) {
      Primitives old = data.primitives(type);
      all[type.slot()] = mirror || zUp ? old.withSubmeshes(turn(old.submeshes())) : old;
    }
    return new MeshData(vertices, all);
  }

  private void turn(float[] vectors, int width, int from, int to) {
    for (int at = width * from; at < Math.min(vectors.length, width * to); at += width) {
      float y = vectors[at + 1];
      float z = zSign * vectors[at + 2] + 0f; // Adding 0 keeps a 0 from becoming -0.
      vectors[at + 1] = zUp ? z : y;
      vectors[at + 2] = zUp ? y : z;
      if (width == 4 && mirror) {
        vectors[at + 3] = -vectors[at + 3]; // A mirror reverses cross(normal, tangent).
      }
    }
  }

  private List<Submesh> turn(List<Submesh> submeshes) {
    List<Submesh> turned = new ArrayList<>(submeshes.size());
    for (Submesh submesh : submeshes) {
      Bounds old = submesh.bounds();
      float[] ends = {old.minX(), old.minY(), old.minZ(), old.maxX(), old.maxY(), old.maxZ()};
      turn(ends, 3, 0, 2);
      Box box = new Box();
      box.add(ends, 0, 2);
      turned.add(submesh.with(submesh.firstIndex(), submesh.indexCount(), Bounds.of(box)));
    }
    return List.copyOf(turned);
  }

  private static void flipV(float[] texCoords, int from, int to) {
    for (int at = 2 * from + 1; at < Math.min(texCoords.length, 2 * to); at += 2) {
      texCoords[at] = 1 - texCoords[at];
    }
  }

  private static void reverse(int[] indices, Workers workers) {
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
          int second = indices[at + 1];
          indices[at + 1] = indices[at + 2];
          indices[at + 2] = second;
        }
      }
    }.over(indices.length / 3, NANOS_AN_ITEM, workers);
  }
}

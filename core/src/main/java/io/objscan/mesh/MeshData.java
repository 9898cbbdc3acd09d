package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.compact.UsedIndices;
import io.objscan.internal.geometry.order.CacheOrder;
import io.objscan.internal.geometry.order.FetchOrder;
import io.objscan.internal.parallel.Workers;
import java.util.List;

/** A mesh's vertices and primitives, as the steps that make or remake one pass them on. */
final class MeshData {
  final VertexData vertices;
  private final Primitives[] primitives;

  /** Takes the primitives of each type, in their order. */
  MeshData(VertexData vertices, Primitives[] primitives) {
    this.vertices = vertices;
    this.primitives = primitives;
  }

  Primitives primitives(PrimitiveType type) {
    return primitives[type.slot()];
  }

  int[] triangles() {
    return primitives(PrimitiveType.TRIANGLES).indices();
  }

  MeshData withVertices(VertexData others) {
    return new MeshData(others, primitives);
  }

  Bounds bounds() {
    Box box = new Box();
    for (Primitives ofType : primitives) {
      for (Submesh submesh : ofType.submeshes()) {
        submesh.bounds().addTo(box);
      }
    }
    return Bounds.of(box);
  }

  /** Returns one submesh with the vertices that it uses, in a time that follows its size. */
  MeshData extract(Submesh submesh, Workers workers) {
    int first = submesh.firstIndex();
    int count = submesh.indexCount();
    Primitives only =
        primitives(submesh.type())
            .slice(first, first + count, List.of(submesh.with(0, count, submesh.bounds())));
    UsedIndices used = UsedIndices.of(only.indices());
    used.renumber(only.indices());
    Primitives[] all = Primitives.none();
    all[submesh.type().slot()] = only;
    return new MeshData(vertices.select(used.kept(), workers), all);
  }

  /** Returns the same in an order that suits a GPU's caches. */
  MeshData optimize(Workers workers) {
    Primitives faces = primitives(PrimitiveType.TRIANGLES);
    int[] runStarts = new int[faces.submeshes().size() + 1];
    for (int run = 1; run < runStarts.length; run++) {
      runStarts[run] = runStarts[run - 1] + faces.submeshes().get(run - 1).indexCount() / 3;
    }
    int[] order = CacheOrder.of(faces.indices(), runStarts, vertices.positions(), workers);
    Primitives[] all = new Primitives[primitives.length];
    int[][] indices = new int[all.length][];
    for (PrimitiveType type : PrimitiveType.values()) {
      Primitives old = primitives(type);
      all[type.slot()] =
          type == PrimitiveType.TRIANGLES
              ? old.reorderTriangles(order)
              : old.withIndices(old.indices().clone());
      indices[type.slot()] = all[type.slot()].indices();
    }
    int[] chosen = FetchOrder.renumber(vertices.count(), indices);
    return new MeshData(vertices.select(chosen, workers), all);
  }
}

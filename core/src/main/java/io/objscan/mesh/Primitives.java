package io.objscan.mesh;

import java.util.List;

/** The indices of a mesh's triangles, of its line segments or of its points, and their ranges. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record Primitives(int[] indices, List<Submesh> submeshes) {
  static final Primitives NONE = new Primitives(new int[0], List.of());

  Bounds bounds() {
    Bounds all = Bounds.EMPTY;
    for (Submesh submesh : submeshes) {
      all = all.union(submesh.bounds());
    }
    return all;
  }
}

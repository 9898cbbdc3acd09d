package io.objscan.mesh;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The indices of a mesh's triangles, of its line segments or of its points, and their ranges.
 *
 * @param sourceFaces the model's face that each triangle came from; null unless it was asked for
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record Primitives(int[] indices, List<Submesh> submeshes, int @Nullable [] sourceFaces) {
  private static final Primitives NONE = new Primitives(new int[0], List.of(), null);

  /** Returns a place for the primitives of each type, in their order, with none in any. */
  static Primitives[] none() {
    return new Primitives[] {NONE, NONE, NONE};
  }

  Primitives withIndices(int[] others) {
    return new Primitives(others, submeshes, sourceFaces);
  }

  Primitives withSubmeshes(List<Submesh> others) {
    return new Primitives(indices, others, sourceFaces);
  }

  /** Returns copies of the triangles, given the old place of each. None may leave its submesh. */
  Primitives reorderTriangles(int[] order) {
    int[] moved = new int[indices.length];
    for (int triangle = 0; triangle < order.length; triangle++) {
      int from = 3 * order[triangle];
      moved[3 * triangle] = indices[from];
      moved[3 * triangle + 1] = indices[from + 1];
      moved[3 * triangle + 2] = indices[from + 2];
    }
    if (sourceFaces == null) {
      return withIndices(moved);
    }
    int[] faces = new int[order.length];
    for (int triangle = 0; triangle < order.length; triangle++) {
      faces[triangle] = sourceFaces[order[triangle]];
    }
    return new Primitives(moved, submeshes, faces);
  }

  /** Returns whether one of the submeshes equals this one. */
  boolean has(Submesh submesh) {
    // A comparator would cost a fresh JVM a lambda.
    int low = 0;
    for (int high = submeshes.size(); high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (submeshes.get(middle).firstIndex() <= submesh.firstIndex()) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return !submeshes.isEmpty() && submeshes.get(low).equals(submesh);
  }

  /** Returns a copy of the indices from one place to another, which the given ranges then cover. */
  Primitives slice(int from, int to, List<Submesh> ranges) {
    return new Primitives(
        Arrays.copyOfRange(indices, from, to),
        ranges,
        sourceFaces == null ? null : Arrays.copyOfRange(sourceFaces, from / 3, to / 3));
  }
}

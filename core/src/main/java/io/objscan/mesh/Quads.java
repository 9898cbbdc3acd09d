package io.objscan.mesh;

import java.util.Arrays;

/** Joins the triangles that were cut from one face into quads again. */
final class Quads {
  private Quads() {}

  /**
   * Returns four indices for each quad of a range of triangles. A renderer that cuts a quad from
   * its first corner to its third draws the same triangles. One with no partner repeats its last
   * corner.
   */
  static int[] of(int[] indices, int[] faces, int from, int to) {
    int[] quads = new int[VertexData.checkLength(4L * (to - from), "indices")];
    int size = 0;
    for (int triangle = from; triangle < to; triangle++, size += 4) {
      int at = 3 * triangle;
      int next = at + 3;
      boolean fanned =
          triangle + 1 < to
              && faces[triangle] == faces[triangle + 1]
              && indices[at] == indices[next];
      if (fanned && indices[at + 2] == indices[next + 1]) {
        store(indices, at, indices[next + 2], quads, size);
        triangle++;
      } else if (fanned && indices[at + 1] == indices[next + 2]) {
        store(indices, next, indices[at + 2], quads, size); // The winding was reversed.
        triangle++;
      } else {
        store(indices, at, indices[at + 2], quads, size);
      }
    }
    return Arrays.copyOf(quads, size);
  }

  private static void store(int[] indices, int first, int fourth, int[] quads, int at) {
    System.arraycopy(indices, first, quads, at, 3);
    quads[at + 3] = fourth;
  }
}

package io.objscan.mesh;

/**
 * Finds which vertices lie on a mirrored texture, and splits those on the line between mirrored and
 * unmirrored triangles, since one tangent cannot serve both.
 */
final class Handedness extends ParallelRange {
  private final Mesh original;
  private final int[] indices;
  private final float[] texCoords;

  // Workers only ever store true, so their order does not matter.
  private final boolean[] upright;
  private final boolean[] mirrored;

  /** The mesh after the split. A mirrored copy follows its original. */
  final Mesh mesh;

  /** Whether each vertex of {@link #mesh} is mirrored. */
  final boolean[] isMirrored;

  Handedness(Mesh original) {
    this.original = original;
    indices = original.indices();
    texCoords = original.texCoords();
    int count = original.vertexCount();
    upright = new boolean[count];
    mirrored = new boolean[count];
    over(original.triangleCount(), original.threads);
    int splits = 0;
    for (int vertex = 0; vertex < count; vertex++) {
      splits += needsSplit(vertex) ? 1 : 0;
    }
    isMirrored = splits == 0 ? mirrored : new boolean[count + splits];
    mesh = splits == 0 ? original : split(isMirrored);
  }

  /** Returns twice a triangle's area in the texture, which is below 0 if that is mirrored. */
  static double textureArea(float[] texCoords, int a, int b, int c) {
    double u = texCoords[2 * a];
    double v = texCoords[2 * a + 1];
    return (texCoords[2 * b] - u) * (texCoords[2 * c + 1] - v)
        - (texCoords[2 * b + 1] - v) * (texCoords[2 * c] - u);
  }

  private double textureArea(int at) {
    return textureArea(texCoords, indices[at], indices[at + 1], indices[at + 2]);
  }

  @Override
  void range(int worker, int from, int to) {
    for (int at = 3 * from; at < 3 * to; at += 3) {
      double area = textureArea(at);
      if (area != 0) {
        boolean[] side = area > 0 ? upright : mirrored;
        side[indices[at]] = true;
        side[indices[at + 1]] = true;
        side[indices[at + 2]] = true;
      }
    }
  }

  private boolean needsSplit(int vertex) {
    return upright[vertex] && mirrored[vertex];
  }

  private Mesh split(boolean[] mirroredAfter) {
    int[] renumbered = new int[original.vertexCount()];
    int[] chosen = new int[mirroredAfter.length];
    for (int vertex = 0, next = 0; vertex < renumbered.length; vertex++) {
      renumbered[vertex] = next;
      if (needsSplit(vertex)) {
        chosen[next++] = vertex;
      }
      mirroredAfter[next] = mirrored[vertex];
      chosen[next++] = vertex;
    }
    Primitives[] kinds = original.kinds();
    for (int kind = 0; kind < kinds.length; kind++) {
      int[] moved = renumber(kinds[kind].indices(), renumbered, kind == 0);
      kinds[kind] = new Primitives(moved, kinds[kind].submeshes());
    }
    VertexData vertices = original.vertices.select(chosen, original.threads);
    return new Mesh(vertices, kinds, original.origin(), original.threads);
  }

  private int[] renumber(int[] old, int[] renumbered, boolean triangles) {
    int[] moved = new int[old.length];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int i = from; i < to; i++) {
          boolean copy = triangles && needsSplit(old[i]) && textureArea(i - i % 3) < 0;
          moved[i] = renumbered[old[i]] + (copy ? 1 : 0);
        }
      }
    }.over(old.length, original.threads);
    return moved;
  }
}

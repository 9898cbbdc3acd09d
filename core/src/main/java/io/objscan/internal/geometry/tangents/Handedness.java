package io.objscan.internal.geometry.tangents;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.parallel.Workers;

/**
 * Finds which vertices lie on a mirrored texture, and splits those on the line between mirrored and
 * unmirrored triangles, since one tangent cannot serve both. A mirrored copy follows its original.
 */
public final class Handedness extends ParallelRange {
  private static final int NANOS_A_TRIANGLE = 4;

  private final int[] indices;
  private final float[] texCoords;
  private final Workers workers;

  // Workers only ever store true, so their order does not matter.
  private final boolean[] upright;
  private final boolean[] mirrored;

  private final int splits;
  private final int[] renumbered;
  private final int[] originals;
  private final boolean[] mirroredAfter;

  /** Looks at triangles, given the texture coordinates of each vertex. */
  public Handedness(int[] indices, float[] texCoords, Workers workers) {
    this.indices = indices;
    this.texCoords = texCoords;
    this.workers = workers;
    int count = texCoords.length / 2;
    upright = new boolean[count];
    mirrored = new boolean[count];
    over(indices.length / 3, NANOS_A_TRIANGLE, workers);
    int found = 0;
    for (int vertex = 0; vertex < count; vertex++) {
      found += needsSplit(vertex) ? 1 : 0;
    }
    splits = found;
    renumbered = new int[splits == 0 ? 0 : count];
    originals = new int[renumbered.length + splits];
    mirroredAfter = splits == 0 ? mirrored : new boolean[originals.length];
    for (int vertex = 0, next = 0; vertex < renumbered.length; vertex++) {
      renumbered[vertex] = next;
      if (needsSplit(vertex)) {
        originals[next++] = vertex;
      }
      mirroredAfter[next] = mirrored[vertex];
      originals[next++] = vertex;
    }
  }

  /** Returns whether any vertex is split. */
  public boolean splitsAny() {
    return splits > 0;
  }

  /** Returns whether each vertex after the split is mirrored. */
  public boolean[] mirrored() {
    return mirroredAfter;
  }

  /** If any is split, returns for each vertex after the split the one that it copies. */
  public int[] originals() {
    return originals;
  }

  /** If any is split, returns the triangles' indices after the split, or some other indices. */
  public int[] renumber(int[] old, boolean triangles) {
    int[] moved = new int[old.length];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int i = from; i < to; i++) {
          boolean copy = triangles && needsSplit(old[i]) && textureArea(i - i % 3) < 0;
          moved[i] = renumbered[old[i]] + (copy ? 1 : 0);
        }
      }
    }.over(old.length, 2, workers);
    return moved;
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
  protected void range(int worker, int from, int to) {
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
}

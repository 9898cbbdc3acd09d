package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.Bits;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.parallel.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The faces that touch some marked positions, in their order. */
final class FaceSubset extends ParallelRange {
  private final Polygons all;
  private final long[] marked;
  private final IntArrayList[] chunkFaces;

  /** The number that each of these faces has among all. */
  final int[] faces;

  final Polygons polygons;

  FaceSubset(Polygons all, long[] marked, Workers workers) {
    this.all = all;
    this.marked = marked;
    chunkFaces = new IntArrayList[chunks(all.count())];
    over(all.count(), workers.forNanos(all.corners().length));
    IntArrayList joined = new IntArrayList();
    for (IntArrayList chunk : chunkFaces) {
      joined.addElements(joined.size(), chunk.elements(), 0, chunk.size());
    }
    faces = joined.toIntArray();
    polygons = faces.length == all.count() ? all : copyFaces();
  }

  /** Returns what turns a corner of one of these faces into its number among all corners. */
  int cornerOffset(int face) {
    return all.start(faces[face]) - polygons.start(face);
  }

  @Override
  protected void range(int worker, int from, int to) {
    IntArrayList found = new IntArrayList();
    for (int face = from; face < to; face++) {
      if (touches(all.start(face), all.start(face + 1))) {
        found.add(face);
      }
    }
    chunkFaces[from / CHUNK] = found;
  }

  private boolean touches(int first, int end) {
    int[] corners = all.corners();
    for (int corner = first; corner < end; corner++) {
      if (Bits.has(marked, corners[corner])) {
        return true;
      }
    }
    return false;
  }

  private Polygons copyFaces() {
    int[] starts = new int[faces.length + 1];
    for (int i = 0; i < faces.length; i++) {
      starts[i + 1] = starts[i] + all.start(faces[i] + 1) - all.start(faces[i]);
    }
    int[] corners = new int[starts[faces.length]];
    for (int i = 0; i < faces.length; i++) {
      System.arraycopy(
          all.corners(), all.start(faces[i]), corners, starts[i], starts[i + 1] - starts[i]);
    }
    return new Polygons(corners, all.uniformSize(), starts);
  }
}

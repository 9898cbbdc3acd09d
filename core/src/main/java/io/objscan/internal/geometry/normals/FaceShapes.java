package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/** The records of a {@link FaceMeter} for all faces, to be looked up by corner. */
final class FaceShapes extends ParallelRange {
  private final Polygons faces;
  private final float[] positions;
  private final Smoothing smoothing;
  private final FaceMeter[] meters;

  /** A face's normal lies beside its angles, so one cache miss fetches both. */
  private final float[] records;

  /** The face of each corner, unless all faces have one size. */
  private final int[] cornerFaces;

  FaceShapes(Polygons faces, float[] positions, Smoothing smoothing, Workers workers) {
    this.faces = faces;
    this.positions = positions;
    this.smoothing = smoothing;
    meters = new FaceMeter[workers.threads()];
    records = new float[FaceMeter.recordStart(faces, faces.count())];
    cornerFaces = new int[faces.uniformSize() > 0 ? 0 : faces.corners().length];
    over(faces.count(), workers);
    Arrays.fill(meters, null);
  }

  /** Copies the normal, angle and group at some corners, in a loop that lets its misses overlap. */
  void fetch(int[] chosen, int from, int to, float[] shapes, int[] groups) {
    int size = faces.uniformSize();
    boolean withGroups = smoothing.rule() == Smoothing.Rule.GROUPS;
    for (int i = 0; i < to - from; i++) {
      int corner = chosen[from + i];
      int face = size > 0 ? corner / size : cornerFaces[corner];
      Vectors.copy(records, FaceMeter.recordStart(faces, face), shapes, 4 * i, 3);
      shapes[4 * i + 3] = records[3 * face + 3 + corner];
      if (withGroups) {
        groups[i] = smoothing.groups()[face];
      }
    }
  }

  @Override
  protected void range(int worker, int from, int to) {
    if (meters[worker] == null) {
      meters[worker] = new FaceMeter(faces, positions);
    }
    for (int first = from, end; first < to; first = end) {
      end = meters[worker].batchEnd(first, to);
      meters[worker].measure(first, end, records, FaceMeter.recordStart(faces, first));
    }
    for (int face = from; faces.uniformSize() == 0 && face < to; face++) {
      Arrays.fill(cornerFaces, faces.start(face), faces.start(face + 1), face);
    }
  }
}

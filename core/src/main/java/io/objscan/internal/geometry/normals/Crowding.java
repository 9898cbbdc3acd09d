package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;

/**
 * Finds faces that run over the same few positions again and again, and gives those one normal
 * each. Such faces are no surface, and a normal for each corner would take a hundred times the
 * memory of their text.
 */
public final class Crowding {
  /** A position with this many corners is crowded. It is twice what a block world can have. */
  private static final int CROWD = 48;

  // The corners that may lie on crowded positions: a fixed number, and as many for each position in
  // use as two cones on one rim have at their tips.
  private static final int SPARE_CORNERS = 1 << 16;
  private static final int CORNERS_A_POSITION = 2;

  private Crowding() {}

  /** Returns whether more corners lie on crowded positions than the hubs of fans can explain. */
  public static boolean isExcessive(Polygons faces, int positionCount) {
    int[] corners = faces.corners();
    if (corners.length <= SPARE_CORNERS) {
      return false;
    }
    byte[] counts = new byte[positionCount];
    for (int position : corners) {
      counts[position] = (byte) Math.min(CROWD, counts[position] + 1);
    }
    long crowded = corners.length;
    long allowed = SPARE_CORNERS;
    for (byte count : counts) {
      crowded -= count < CROWD ? count : 0;
      allowed += count > 0 ? CORNERS_A_POSITION : 0;
    }
    return crowded > allowed;
  }

  /** Returns each position's normal: the average of its faces' by area, or else the z axis. */
  static float[] normals(Polygons faces, float[] positions) {
    int[] corners = faces.corners();
    double[] sums = new double[positions.length];
    double[] normal = new double[3];
    for (int face = 0, count = faces.count(); face < count; face++) {
      if (face % ParallelRange.CHUNK == 0) {
        Workers.checkInterrupt();
      }
      int end = faces.start(face + 1);
      Vectors.polygonNormal(positions, corners, faces.start(face), end, normal);
      boolean finite = Double.isFinite(normal[0] + normal[1] + normal[2]);
      for (int corner = faces.start(face); finite && corner < end; corner++) {
        for (int axis = 0; axis < 3; axis++) {
          sums[3 * corners[corner] + axis] += normal[axis];
        }
      }
    }
    float[] normals = new float[sums.length];
    for (int at = 0; at < sums.length; at += 3) {
      if (!Vectors.storeUnit(sums[at], sums[at + 1], sums[at + 2], normals, at)) {
        normals[at + 2] = 1;
      }
    }
    return normals;
  }
}

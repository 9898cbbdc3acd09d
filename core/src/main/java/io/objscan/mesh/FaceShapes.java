package io.objscan.mesh;

import io.objscan.model.Faces;
import java.util.Arrays;

/** The unit normal and the smoothing group of each face, and the angle at each of its corners. */
final class FaceShapes extends Pass {
  private final Faces faces;
  private final int[] corners;
  private final float[] positions;

  /** For each face its normal, or zeros, and then its angles: one cache miss fetches both. */
  private final float[] records;

  /** The face of each corner; empty if all faces have one size. */
  private final int[] cornerFaces;

  private final int[] groups;

  FaceShapes(Faces faces, float[] positions, boolean withGroups, int threads) {
    this.faces = faces;
    corners = faces.positionIndices();
    this.positions = positions;
    records = new float[MeshTooLargeException.check(3L * faces.count() + corners.length, "floats")];
    cornerFaces = new int[faces.uniformSize() > 0 ? 0 : corners.length];
    groups = new int[withGroups ? faces.count() : 0];
    int[] starts = faces.smoothingStarts();
    for (int run = 0; withGroups && run < starts.length; run++) {
      int end = run + 1 < starts.length ? starts[run + 1] : faces.count();
      Arrays.fill(groups, starts[run], end, faces.smoothingGroups()[run]);
    }
    overHeavy(faces.count(), threadsFor(corners.length, threads));
  }

  /** Copies the normal, angle and group at some corners, in a loop that lets its misses overlap. */
  void fetch(int[] chosen, int from, int to, float[] shapes, int[] shapeGroups) {
    int size = faces.uniformSize();
    for (int i = 0; i < to - from; i++) {
      int corner = chosen[from + i];
      int face = size > 0 ? corner / size : cornerFaces[corner];
      Gather.copyRow(records, 3 * face + faces.start(face), shapes, 4 * i, 3);
      shapes[4 * i + 3] = records[3 * face + 3 + corner];
      if (groups.length > 0) {
        shapeGroups[i] = groups[face];
      }
    }
  }

  @Override
  void range(int worker, int from, int to) {
    double[] normal = new double[3];
    for (int face = from; face < to; face++) {
      int first = faces.start(face);
      int end = faces.start(face + 1);
      Vectors.polygonNormal(positions, corners, first, end, normal);
      if (Vectors.storeUnit(normal[0], normal[1], normal[2], records, 3 * face + first)) {
        storeAngles(first, end, normal, 3 * face + 3);
      }
      if (cornerFaces.length > 0) {
        Arrays.fill(cornerFaces, first, end, face);
      }
    }
  }

  /** Of corners that repeat one point, the last gets the whole angle and the others none. */
  private void storeAngles(int first, int end, double[] normal, int offset) {
    int here = 3 * corners[first];
    int last = end - 1;
    while (coincide(3 * corners[last], here)) {
      last--; // A face with a normal has a second point.
    }
    int before = 3 * corners[last];
    for (int corner = first; corner < end; corner++) {
      int after = 3 * corners[corner + 1 < end ? corner + 1 : first];
      if (!coincide(here, after)) {
        records[offset + corner] = (float) interiorAngle(before, here, after, normal);
        before = here;
      }
      here = after;
    }
  }

  private boolean coincide(int a, int b) {
    return positions[a] == positions[b]
        && positions[a + 1] == positions[b + 1]
        && positions[a + 2] == positions[b + 2];
  }

  private double interiorAngle(int before, int here, int after, double[] normal) {
    double x = positions[here];
    double y = positions[here + 1];
    double z = positions[here + 2];
    double ax = positions[after] - x;
    double ay = positions[after + 1] - y;
    double az = positions[after + 2] - z;
    double bx = positions[before] - x;
    double by = positions[before + 1] - y;
    double bz = positions[before + 2] - z;
    double angle = Vectors.angle(ax, ay, az, bx, by, bz);
    double turn =
        (ay * bz - az * by) * normal[0]
            + (az * bx - ax * bz) * normal[1]
            + (ax * by - ay * bx) * normal[2];
    return turn < 0 ? 2 * Math.PI - angle : angle;
  }
}

package io.objscan.mesh;

import io.objscan.model.Faces;
import java.util.Arrays;

/** The unit normal and the smoothing group of each face, and the angle at each of its corners. */
final class FaceShapes extends ParallelRange {
  private final Faces faces;
  private final int[] corners;
  private final float[] positions;

  /** For each face its normal, or zeros, and then its angles: one cache miss fetches both. */
  private final float[] records;

  /** The face of each corner; empty if all faces have one size. */
  private final int[] cornerFaces;

  private final int[] groups;

  // For each worker, the positions of its chunk's corners, and indices that name them in order.
  private final float[][] scratch;
  private final int[][] inOrder;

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
    scratch = new float[threads][0];
    inOrder = new int[threads][0];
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
    // Copying the positions first lets the cache misses of a shuffled file overlap.
    int base = faces.start(from);
    int count = faces.start(to) - base;
    if (scratch[worker].length < 3L * count) {
      scratch[worker] = new float[MeshTooLargeException.check(3L * count, "floats")];
      inOrder[worker] = CornerIndices.ascending(count);
    }
    float[] points = scratch[worker];
    for (int i = 0; i < count; i++) {
      Gather.copyRow(positions, 3 * corners[base + i], points, 3 * i, 3);
    }
    double[] normal = new double[3];
    for (int face = from; face < to; face++) {
      int first = faces.start(face);
      int end = faces.start(face + 1);
      Vectors.polygonNormal(points, inOrder[worker], first - base, end - base, normal);
      if (Vectors.storeUnit(normal[0], normal[1], normal[2], records, 3 * face + first)) {
        storeAngles(points, first - base, end - base, normal, 3 * face + 3 + base);
      }
      if (cornerFaces.length > 0) {
        Arrays.fill(cornerFaces, first, end, face);
      }
    }
  }

  /** Of corners that repeat one point, the last gets the whole angle and the others none. */
  private void storeAngles(float[] points, int first, int end, double[] normal, int offset) {
    int here = 3 * first;
    int last = end - 1;
    while (coincide(points, 3 * last, here)) {
      last--; // A face with a normal has a second point.
    }
    int before = 3 * last;
    for (int corner = first; corner < end; corner++) {
      int after = 3 * (corner + 1 < end ? corner + 1 : first);
      if (!coincide(points, here, after)) {
        records[offset + corner] = (float) interiorAngle(points, before, here, after, normal);
        before = here;
      }
      here = after;
    }
  }

  private static boolean coincide(float[] points, int a, int b) {
    return points[a] == points[b]
        && points[a + 1] == points[b + 1]
        && points[a + 2] == points[b + 2];
  }

  private static double interiorAngle(
      float[] points, int before, int here, int after, double[] normal) {
    double x = points[here];
    double y = points[here + 1];
    double z = points[here + 2];
    double ax = points[after] - x;
    double ay = points[after + 1] - y;
    double az = points[after + 2] - z;
    double bx = points[before] - x;
    double by = points[before + 1] - y;
    double bz = points[before + 2] - z;
    double angle = Vectors.angle(ax, ay, az, bx, by, bz);
    double turn =
        (ay * bz - az * by) * normal[0]
            + (az * bx - ax * bz) * normal[1]
            + (ax * by - ay * bx) * normal[2];
    return turn < 0 ? 2 * Math.PI - angle : angle;
  }
}

package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.Vectors;

/**
 * Measures faces, a batch at a time. A face's record is its unit normal, or zeros if it has no
 * area, and then the angle at each of its corners.
 */
final class FaceMeter {
  /** Few enough corners for their points and records to stay in the nearest cache. */
  private static final int BATCH = 768;

  private final Polygons faces;
  private final float[] positions;
  private final double[] normal = new double[3];

  // The positions of a batch's corners, and indices that name them in order.
  private float[] points = {};
  private int[] inOrder = {};

  FaceMeter(Polygons faces, float[] positions) {
    this.faces = faces;
    this.positions = positions;
  }

  /** Returns where a face's record starts, among those of all faces. */
  static int recordStart(Polygons faces, int face) {
    return 3 * face + faces.start(face);
  }

  /** Returns the end of the batch that starts a range of faces. It has one face at least. */
  int batchEnd(int from, int to) {
    if (faces.uniformSize() > 0) {
      return from + Math.min(to - from, Math.max(1, BATCH / faces.uniformSize()));
    }
    int end = from + 1;
    while (end < to && faces.start(end + 1) - faces.start(from) <= BATCH) {
      end++;
    }
    return end;
  }

  /** Stores the records of a batch of faces over zeros, from a place in an array on. */
  void measure(int from, int to, float[] records, int start) {
    int base = faces.start(from);
    fetch(base, faces.start(to) - base);
    for (int face = from, at = start; face < to; face++) {
      int first = faces.start(face) - base;
      int end = faces.start(face + 1) - base;
      if (end - first == 3) {
        measureTriangle(3 * first, records, at);
      } else {
        measurePolygon(first, end, records, at);
      }
      at += 3 + end - first;
    }
  }

  /** Copying the positions first lets the cache misses of a shuffled file overlap. */
  private void fetch(int base, int count) {
    if (inOrder.length < count) {
      points = new float[3 * count];
      inOrder = Vectors.ascending(count);
    }
    int[] corners = faces.corners();
    for (int i = 0; i < count; i++) {
      Vectors.copy(positions, 3 * corners[base + i], points, 3 * i, 3);
    }
  }

  /** All three corners have one cross product, and their angles add up to half a turn. */
  private void measureTriangle(int first, float[] records, int at) {
    float[] p = points;
    double ax = (double) p[first + 3] - p[first];
    double ay = (double) p[first + 4] - p[first + 1];
    double az = (double) p[first + 5] - p[first + 2];
    double bx = (double) p[first + 6] - p[first];
    double by = (double) p[first + 7] - p[first + 1];
    double bz = (double) p[first + 8] - p[first + 2];
    double x = ay * bz - az * by;
    double y = az * bx - ax * bz;
    double z = ax * by - ay * bx;
    double cross = Vectors.length(x, y, z);
    if (Vectors.hasDirection(cross)) {
      Vectors.storeScaled(x, y, z, 1 / cross, records, at);
      double dot = ax * bx + ay * by + az * bz;
      double atFirst = Vectors.angle(cross, dot);
      double atSecond = Vectors.angle(cross, ax * ax + ay * ay + az * az - dot);
      records[at + 3] = (float) atFirst;
      records[at + 4] = (float) atSecond;
      records[at + 5] = (float) Math.abs(Math.PI - atFirst - atSecond);
    }
  }

  /** Of corners that repeat one point, the last gets the whole angle and the others none. */
  private void measurePolygon(int first, int end, float[] records, int at) {
    Vectors.polygonNormal(points, inOrder, first, end, normal);
    if (!Vectors.storeUnit(normal[0], normal[1], normal[2], records, at)) {
      return;
    }
    int here = 3 * first;
    int last = end - 1;
    while (coincide(3 * last, here)) {
      last--; // A face with a normal has a second point.
    }
    int before = 3 * last;
    for (int corner = first; corner < end; corner++) {
      int after = 3 * (corner + 1 < end ? corner + 1 : first);
      if (!coincide(here, after)) {
        records[at + 3 + corner - first] = (float) interiorAngle(before, here, after);
        before = here;
      }
      here = after;
    }
  }

  private boolean coincide(int a, int b) {
    return points[a] == points[b]
        && points[a + 1] == points[b + 1]
        && points[a + 2] == points[b + 2];
  }

  private double interiorAngle(int before, int here, int after) {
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

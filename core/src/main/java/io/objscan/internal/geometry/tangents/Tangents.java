package io.objscan.internal.geometry.tangents;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.RowNumbers;
import io.objscan.internal.geometry.Shards;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Generates tangents by MikkTSpace's conventions. Each triangle's direction of growing u is laid in
 * the plane of the vertex's normal, scaled to length 1 and weighted by the triangle's angle in that
 * plane. Mirrored and unmirrored triangles are never mixed.
 */
public final class Tangents extends ParallelRange implements Shards.Visitor {
  private static final int NANOS_A_CORNER = 10;

  private final float[] positions;
  private final float[] normals;
  private final float[] texCoords;
  private final int[] indices;
  private final boolean[] mirrored;
  private final float[] tangents;

  private final int @Nullable [] places;

  private Tangents(
      float[] positions,
      float[] normals,
      float[] texCoords,
      int @Nullable [] places,
      boolean[] mirrored,
      int[] indices) {
    this.positions = positions;
    this.normals = normals;
    this.texCoords = texCoords;
    this.places = places;
    this.mirrored = mirrored;
    this.indices = indices;
    tangents = new float[4 * mirrored.length];
  }

  /**
   * Returns x, y, z and w of each vertex's tangent, for triangles that {@link Handedness} has
   * split.
   *
   * @param places for each vertex, a number that it shares with the neighbours in the array that
   *     are one point with it; null if no two are
   */
  public static float[] of(
      float[] positions,
      float[] normals,
      float[] texCoords,
      int @Nullable [] places,
      boolean[] mirrored,
      int[] indices,
      Workers workers) {
    Tangents pass = new Tangents(positions, normals, texCoords, places, mirrored, indices);
    Workers worth = workers.forNanos((long) indices.length * NANOS_A_CORNER);
    Shards shards = new Shards(indices, mirrored.length, worth);
    shards.forEach(
        new Workers.Task() {
          @Override
          public void run(int worker, int shard) {
            shards.visit(shard, pass);
          }
        });
    pass.over(mirrored.length, worth);
    return pass.tangents;
  }

  private boolean arePlacedAlike(int a, int b) {
    return places != null && places[a] == places[b];
  }

  /** Adds the share of some corners to the sums at their vertices. */
  @Override
  public void visit(int base, int[] offsets, int count) {
    for (int i = 0; i < count; i++) {
      int corner = base + offsets[i];
      int place = corner % 3;
      int after = indices[place == 2 ? corner - 2 : corner + 1];
      int before = indices[place == 0 ? corner + 2 : corner - 1];
      addShare(indices[corner], after, before);
    }
  }

  private void addShare(int a, int b, int c) {
    double nx = normals[3 * a];
    double ny = normals[3 * a + 1];
    double nz = normals[3 * a + 2];
    double inverseSquare = 1 / (nx * nx + ny * ny + nz * nz);
    double bx = (double) positions[3 * b] - positions[3 * a];
    double by = (double) positions[3 * b + 1] - positions[3 * a + 1];
    double bz = (double) positions[3 * b + 2] - positions[3 * a + 2];
    double cx = (double) positions[3 * c] - positions[3 * a];
    double cy = (double) positions[3 * c + 1] - positions[3 * a + 1];
    double cz = (double) positions[3 * c + 2] - positions[3 * a + 2];
    // Lay both edges in the normal's plane; the tangent, a blend of them, then lies in it too.
    double bHeight = (bx * nx + by * ny + bz * nz) * inverseSquare;
    double cHeight = (cx * nx + cy * ny + cz * nz) * inverseSquare;
    bx -= bHeight * nx;
    by -= bHeight * ny;
    bz -= bHeight * nz;
    cx -= cHeight * nx;
    cy -= cHeight * ny;
    cz -= cHeight * nz;
    double bv = (double) texCoords[2 * b + 1] - texCoords[2 * a + 1];
    double cv = (double) texCoords[2 * c + 1] - texCoords[2 * a + 1];
    double x = cv * bx - bv * cx;
    double y = cv * by - bv * cy;
    double z = cv * bz - bv * cz;
    double length = Vectors.length(x, y, z);
    if (Vectors.hasDirection(length)) {
      double sign = Math.signum(Handedness.textureArea(texCoords, a, b, c));
      double weight = sign * Vectors.angle(bx, by, bz, cx, cy, cz) / length;
      tangents[4 * a] += (float) (weight * x);
      tangents[4 * a + 1] += (float) (weight * y);
      tangents[4 * a + 2] += (float) (weight * z);
    }
  }

  /** Finishes the vertices of the positions that start in a range. */
  @Override
  protected void range(int worker, int from, int to) {
    SeamJoiner welder = new SeamJoiner();
    int first = from;
    while (first > 0 && first < to && arePlacedAlike(first, first - 1)) {
      first++;
    }
    while (first < to) {
      int end = first + 1;
      while (end < mirrored.length && arePlacedAlike(end, first)) {
        end++;
      }
      if (end - first > 1) {
        welder.weld(first, end);
      }
      for (; first < end; first++) {
        finish(first);
      }
    }
  }

  private void finish(int vertex) {
    int at = 4 * vertex;
    if (!Vectors.storeUnit(tangents[at], tangents[at + 1], tangents[at + 2], tangents, at)) {
      // The texture gives no direction here, so any in the normal's plane will do.
      double x = normals[3 * vertex];
      double y = normals[3 * vertex + 1];
      double z = normals[3 * vertex + 2];
      if (!Vectors.storeUnit(z, 0, -x, tangents, at)) {
        Vectors.storeUnit(y, 0, 0, tangents, at);
      }
    }
    tangents[at + 3] = mirrored[vertex] ? -1 : 1;
  }

  /** Pools the sums of vertices that differ in index only, as when each corner has its own vt. */
  private final class SeamJoiner {
    private final RowNumbers distinct = new RowNumbers(6);
    private int[] numbers = {};
    private float[] sums = {};

    void weld(int from, int to) {
      int count = to - from;
      if (numbers.length < count) {
        numbers = new int[count];
        sums = new float[3 * count];
      }
      distinct.clear();
      for (int vertex = from; vertex < to; vertex++) {
        distinct.set(0, texCoords, 2 * vertex, 2);
        distinct.set(2, normals, 3 * vertex, 3);
        distinct.set(5, mirrored[vertex] ? 1 : 0);
        numbers[vertex - from] = distinct.number();
      }
      if (distinct.count() == count) {
        return;
      }
      Arrays.fill(sums, 0, 3 * distinct.count(), 0);
      for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
          sums[3 * numbers[i] + axis] += tangents[4 * (from + i) + axis];
        }
      }
      for (int i = 0; i < count; i++) {
        Vectors.copy(sums, 3 * numbers[i], tangents, 4 * (from + i), 3);
      }
    }
  }
}

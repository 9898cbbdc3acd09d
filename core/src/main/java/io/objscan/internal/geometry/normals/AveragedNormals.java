package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.Gather;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives the vertices of finished triangles one normal each, with no crease and no new vertex. */
public final class AveragedNormals {
  private AveragedNormals() {}

  /**
   * Returns x, y and z of each vertex's normal; the z axis for a vertex on no triangle.
   *
   * @param clockwise whether the triangles run clockwise as seen from outside
   * @param places for each vertex, a number that it shares with those that are one point with it;
   *     null if no two are
   */
  public static float[] of(
      float[] positions,
      int[] triangles,
      boolean clockwise,
      int @Nullable [] places,
      Workers workers) {
    int count = positions.length / 3;
    int[] leaders = places == null ? Vectors.ascending(count) : leaders(places);
    int[] corners = new int[triangles.length + count];
    for (int corner = 0; corner < triangles.length; corner++) {
      int mirrored = corner + 2 - 2 * (corner % 3);
      corners[corner] = leaders[triangles[clockwise ? mirrored : corner]];
    }
    System.arraycopy(leaders, 0, corners, triangles.length, count);
    Polygons faces = Polygons.triangles(Arrays.copyOf(corners, triangles.length));
    Smoothing rule = Crowding.isExcessive(faces, count) ? Smoothing.all() : Smoothing.upTo(180);
    NormalGenerator.Generated generated =
        NormalGenerator.generate(faces, corners, positions, rule, workers);
    int[] chosen = Arrays.copyOfRange(generated.indices(), triangles.length, corners.length);
    Gather gather = new Gather(count, chosen);
    int column = gather.add(generated.normals(), 3, null);
    gather.fill(workers);
    return gather.result(column);
  }

  /** Returns for each vertex the first one at its place. */
  private static int[] leaders(int[] places) {
    long[] order = new long[places.length];
    for (int vertex = 0; vertex < order.length; vertex++) {
      order[vertex] = (long) places[vertex] << Integer.SIZE | vertex;
    }
    Arrays.sort(order);
    int[] leaders = new int[places.length];
    for (int i = 0, leader = 0; i < order.length; i++) {
      int vertex = (int) order[i];
      leader = i > 0 && places[vertex] == places[leader] ? leader : vertex;
      leaders[vertex] = leader;
    }
    return leaders;
  }
}

package io.objscan.internal.geometry;

import io.objscan.internal.parallel.Workers;

/** Sums the areas of triangles, chunk by chunk, so that the thread count changes no digit. */
public final class SurfaceArea extends ParallelRange {
  private static final int NANOS_A_TRIANGLE = 5;

  private final float[] positions;
  private final int[] indices;
  private final double[] chunkAreas;

  private SurfaceArea(float[] positions, int[] indices) {
    this.positions = positions;
    this.indices = indices;
    chunkAreas = new double[chunks(indices.length / 3)];
  }

  /** Returns the area of the triangles whose positions are finite. */
  public static double of(float[] positions, int[] indices, Workers workers) {
    SurfaceArea pass = new SurfaceArea(positions, indices);
    pass.over(indices.length / 3, NANOS_A_TRIANGLE, workers);
    double area = 0;
    for (double chunkArea : pass.chunkAreas) {
      area += chunkArea;
    }
    return area;
  }

  @Override
  protected void range(int worker, int from, int to) {
    double[] normal = new double[3];
    double doubled = 0;
    for (int triangle = from; triangle < to; triangle++) {
      Vectors.polygonNormal(positions, indices, 3 * triangle, 3 * triangle + 3, normal);
      double length = Vectors.length(normal[0], normal[1], normal[2]);
      if (Double.isFinite(length)) {
        doubled += length;
      }
    }
    chunkAreas[from / CHUNK] = doubled / 2;
  }
}

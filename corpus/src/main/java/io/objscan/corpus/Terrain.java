package io.objscan.corpus;

import java.io.IOException;
import java.util.SplittableRandom;

/** Height fields: an aerial survey, and a floor whose every tile has another material. */
final class Terrain {
  static final int MATERIALS = 100;

  private Terrain() {}

  static void writeSurvey(TextSink out, long bytes, SplittableRandom random) throws IOException {
    Grid grid = Grid.filling(bytes, 42 + 21, 16, 12);
    double easting = random.nextDouble(300_000, 700_000);
    double northing = random.nextDouble(4_000_000, 6_000_000);
    writePositions(out, grid, easting, northing, random);
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        out.text("vt ").fixed((column + random.nextDouble()) / grid.columns(), 6);
        out.put(' ').fixed((row + random.nextDouble()) / grid.rows(), 6).put('\n');
      }
    }
    for (long cell = 0; cell < grid.cells(); cell++) {
      for (int[] triangle : Grid.TRIANGLES) {
        out.put('f');
        for (int corner : triangle) {
          long vertex = grid.vertex(cell, corner);
          out.put(' ').integer(vertex).put('/').integer(vertex);
        }
        out.put('\n');
      }
    }
  }

  static void writeTiles(TextSink out, long bytes, SplittableRandom random) throws IOException {
    Grid grid = Grid.filling(bytes, 33, 19 + 6, 4);
    writePositions(out, grid, -0.25 * grid.columns(), -0.25 * grid.rows(), random);
    int material = 0;
    for (long cell = 0; cell < grid.cells(); cell++) {
      material = (material + random.nextInt(1, MATERIALS)) % MATERIALS;
      out.text("usemtl " + MaterialLibraries.PREFIX).integer(material).text("\nf");
      for (int corner = 0; corner < 4; corner++) {
        out.put(' ').integer(grid.vertex(cell, corner));
      }
      out.put('\n');
    }
  }

  private static void writePositions(
      TextSink out, Grid grid, double west, double south, SplittableRandom random)
      throws IOException {
    Arc eastward = new Arc(grid.columns(), random.nextDouble(), 0.01 * grid.columns());
    Arc northward = new Arc(grid.rows(), random.nextDouble(), 0.013 * grid.rows());
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        double x = west + 0.5 * column + random.nextDouble(0.1);
        double y = south + 0.5 * row + random.nextDouble(0.1);
        double z = 300 + 20 * eastward.sin[column] * northward.sin[row] + random.nextDouble(0.05);
        out.put('v').values(6, x, y, z).put('\n');
      }
    }
  }
}

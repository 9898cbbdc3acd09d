package io.objscan.corpus;

import java.io.IOException;
import java.util.SplittableRandom;

/**
 * A rippled torus, laid out as Blender does. Its seams share positions and normals but not texture
 * coordinates, so a corner's indices differ.
 */
final class SmoothSurface {
  private SmoothSurface() {}

  static void write(TextSink out, long bytes, SplittableRandom random) throws IOException {
    Grid grid = Grid.filling(bytes, 30.5 + 25.5 + 21, 14, 12);
    int rows = grid.rows() - 1;
    int columns = grid.columns() - 1;
    Arc ring = new Arc(grid.columns(), random.nextDouble(), Arc.FULL);
    Arc tube = new Arc(grid.rows(), random.nextDouble(), Arc.FULL);
    Arc ripple = new Arc(grid.columns(), random.nextDouble(), 7 * Arc.FULL);
    double ringRadius = random.nextDouble(3, 6);
    out.text("o Torus\n");
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        double thickness = 1.5 + 0.1 * ripple.sin[column];
        double radius = ringRadius + thickness * tube.cos[row];
        double height = thickness * tube.sin[row];
        out.put('v').values(6, radius * ring.cos[column], height, -radius * ring.sin[column]);
        out.put('\n');
      }
    }
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        double flat = tube.cos[row];
        out.text("vn").values(4, flat * ring.cos[column], tube.sin[row], -flat * ring.sin[column]);
        out.put('\n');
      }
    }
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        double u = 0.01 + 0.98 * column / columns + 0.005 * tube.sin[row];
        double v = 0.01 + 0.98 * row / rows + 0.005 * ring.sin[column];
        out.text("vt ").fixed(u, 6).put(' ').fixed(v, 6).put('\n');
      }
    }
    out.text("s 1\n");
    for (long cell = 0; cell < grid.cells(); cell++) {
      out.put('f');
      for (int corner = 0; corner < 4; corner++) {
        long texCoord = grid.vertex(cell, corner);
        long row = (texCoord - 1) / grid.columns() % rows;
        long position = row * columns + (texCoord - 1) % grid.columns() % columns + 1;
        out.put(' ').integer(position).put('/').integer(texCoord).put('/').integer(position);
      }
      out.put('\n');
    }
  }
}

package io.objscan.corpus;

import java.io.IOException;
import java.util.SplittableRandom;

/** Many barrel-shaped props of some 40 KB each, laid out as 3ds Max does. */
final class Scene {
  static final int MATERIALS = 64;

  private static final int[] QUAD = {0, 1, 2, 3};
  private static final double VERTEX_BYTES = 31 + 26 + 25;

  private Scene() {}

  static void write(TextSink out, long bytes, SplittableRandom random) throws IOException {
    int number = 0;
    do {
      long share = Math.min(bytes - out.size() - 200, random.nextLong(2_000, 80_000));
      writeObject(out, Grid.filling(share, VERTEX_BYTES, 38, 15), "Prop" + ++number, random);
    } while (out.size() < bytes - 400);
  }

  private static void writeObject(TextSink out, Grid grid, String name, SplittableRandom random)
      throws IOException {
    Arc around = new Arc(grid.columns(), random.nextDouble(), 0.9 * Arc.FULL);
    Arc up = new Arc(grid.rows(), -1, 2);
    double size = random.nextDouble(2, 40);
    double x = random.nextDouble(-900, 900);
    double y = random.nextDouble(0, 120);
    double z = random.nextDouble(-900, 900);
    out.text("\r\n#\r\n# object " + name + "\r\n#\r\n\r\n");
    writeShell(out, "v ", around, up, size, new double[] {x, y, z});
    out.text("# " + grid.vertices() + " vertices\r\n\r\n");
    writeShell(out, "vn", around, up, 1, new double[3]);
    out.text("# " + grid.vertices() + " vertex normals\r\n\r\n");
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        double u = column / (grid.columns() - 1.0);
        out.text("vt").values(4, u, row / (grid.rows() - 1.0), 0).text("\r\n");
      }
    }
    out.text("# " + grid.vertices() + " texture coords\r\n\r\n");
    out.text("o " + name + "\r\ng " + name + "\r\nusemtl " + MaterialLibraries.PREFIX);
    out.integer(random.nextInt(MATERIALS)).text("\r\ns ").integer(1L << random.nextInt(5));
    out.text("\r\n");
    for (long cell = 0; cell < grid.cells(); cell++) {
      if (random.nextBoolean()) {
        writeFace(out, grid, cell, QUAD);
      } else {
        writeFace(out, grid, cell, Grid.TRIANGLES[0]);
        writeFace(out, grid, cell, Grid.TRIANGLES[1]);
      }
    }
  }

  private static void writeShell(
      TextSink out, String keyword, Arc around, Arc up, double radius, double[] centre)
      throws IOException {
    for (int row = 0; row < up.cos.length; row++) {
      for (int column = 0; column < around.cos.length; column++) {
        double x = centre[0] + radius * up.cos[row] * around.cos[column];
        double z = centre[2] - radius * up.cos[row] * around.sin[column];
        out.text(keyword).values(4, x, centre[1] + radius * up.sin[row], z).text("\r\n");
      }
    }
  }

  private static void writeFace(TextSink out, Grid grid, long cell, int[] corners)
      throws IOException {
    out.text("f ");
    for (int corner : corners) {
      long back = grid.vertex(cell, corner) - grid.vertices() - 1;
      out.integer(back).put('/').integer(back).put('/').integer(back).put(' ');
    }
    out.text("\r\n");
  }
}

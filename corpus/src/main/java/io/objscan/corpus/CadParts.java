package io.objscan.corpus;

import java.io.IOException;
import java.util.SplittableRandom;

/** Tessellated fillets and cylinders, with every digit of their doubles. */
final class CadParts {
  /** What a CAD kernel gets for a zero: the cosine of a right angle, in doubles. */
  private static final double RESIDUE = StrictMath.cos(Math.PI / 2);

  private CadParts() {}

  static void write(TextSink out, long bytes, SplittableRandom random) throws IOException {
    long vertices = 0;
    int number = 0;
    do {
      long share = Math.min(bytes - out.size(), random.nextLong(20_000, 400_000));
      int extraDigits = Math.max(0, Long.toString(vertices).length() - 2);
      Grid grid = Grid.filling(share, 59 + 63, 22 + 12.0 * extraDigits, 12);
      out.text("g Face" + ++number + "\n");
      writeVertices(out, grid, random);
      for (long cell = 0; cell < grid.cells(); cell++) {
        for (int[] triangle : Grid.TRIANGLES) {
          out.put('f');
          for (int corner : triangle) {
            long vertex = vertices + grid.vertex(cell, corner);
            out.put(' ').integer(vertex).text("//").integer(vertex);
          }
          out.put('\n');
        }
      }
      vertices += grid.vertices();
    } while (out.size() < bytes - 300);
  }

  private static void writeVertices(TextSink out, Grid grid, SplittableRandom random)
      throws IOException {
    boolean cylinder = random.nextInt(8) == 0;
    Arc around = new Arc(grid.columns(), random.nextDouble(Arc.FULL), random.nextDouble(1, 6));
    Arc fillet = new Arc(grid.rows(), random.nextDouble(-1.5, -0.2), random.nextDouble(0.5, 1.7));
    double radius = random.nextDouble(5, 80);
    double x = random.nextDouble(-300, 300);
    double y = random.nextDouble(-300, 300);
    double z = random.nextDouble(-50, 50);
    for (int row = 0; row < grid.rows(); row++) {
      double flat = cylinder ? 1 : fillet.cos[row];
      for (int column = 0; column < grid.columns(); column++) {
        double nx = flat * around.cos[column];
        double ny = flat * around.sin[column];
        double nz = cylinder ? RESIDUE * around.sin[column] : fillet.sin[row];
        double height = z + radius * fillet.sin[row];
        writeLine(out.put('v'), random, x + radius * nx, y + radius * ny, height);
        writeLine(out.text("vn"), random, nx, ny, nz);
      }
    }
  }

  /** The shortest text of a double has 16 or 17 digits about equally often. */
  private static void writeLine(TextSink out, SplittableRandom random, double... values)
      throws IOException {
    for (double value : values) {
      out.put(' ').general(value, random.nextBoolean() ? 16 : 17);
    }
    out.put('\n');
  }
}

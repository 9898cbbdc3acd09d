package io.objscan.corpus;

import java.io.IOException;
import java.util.SplittableRandom;

/** A noisy, lumpy shell, whose triangles come in no order. */
final class ScannedSurface {
  private ScannedSurface() {}

  static void write(TextSink out, long bytes, SplittableRandom random, boolean colored)
      throws IOException {
    Grid grid = Grid.filling(bytes, colored ? 32.6 + 27 : 32.6, 10, 6);
    Arc longitude = new Arc(grid.columns(), random.nextDouble(), 0.99 * Arc.FULL);
    Arc latitude = new Arc(grid.rows(), -1.4, 2.8);
    Arc lumpsAround = new Arc(grid.columns(), random.nextDouble(), 5 * Arc.FULL);
    Arc lumpsUp = new Arc(grid.rows(), random.nextDouble(), 3 * Arc.FULL);
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        double radius = 40 + 6 * lumpsAround.sin[column] * lumpsUp.sin[row];
        radius += random.nextDouble(0.02);
        double flat = radius * latitude.cos[row];
        double height = radius * latitude.sin[row];
        out.put('v').values(6, flat * longitude.cos[column], height, -flat * longitude.sin[column]);
        if (colored) {
          out.values(6, channel(random), channel(random), channel(random));
        }
        out.put('\n');
      }
    }
    long triangles = 2 * grid.cells();
    long key = random.nextLong();
    for (long i = 0; i < triangles; i++) {
      long triangle = shuffle(i, triangles, key);
      out.put('f');
      for (int corner : Grid.TRIANGLES[(int) (triangle % 2)]) {
        out.put(' ').integer(grid.vertex(triangle / 2, corner));
      }
      out.put('\n');
    }
  }

  private static double channel(SplittableRandom random) {
    return random.nextInt(256) / 255.0;
  }

  /**
   * Permutes {@code [0, count)} without a table. Each step is a bijection on numbers of {@code
   * bits} bits, and results past the count are mapped again until they fall below it.
   */
  private static long shuffle(long index, long count, long key) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(count);
    long mask = (1L << bits) - 1;
    long value = index;
    do {
      for (int round = 0; round < 3; round++) {
        value = (value * 0x9E3779B97F4A7C15L + (key >>> (8 * round))) & mask;
        value ^= value >>> (bits / 2 + 1);
      }
    } while (value >= count);
    return value;
  }
}

package io.objscan.fuzz;

import io.objscan.fuzz.NumberBatch.Line;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Reads every float, and decimals on and beside rounding midpoints, and compares with the JDK. */
public final class NumberSweep {
  private static final int BATCH = 1 << 14;
  private static final List<Line> LINES = List.of(Line.values());

  /** A batch of floats holds each magnitude with both signs. */
  static final int FLOAT_BATCHES = (int) ((1L << 32) / BATCH);

  /** Enough for 200 million decimals. */
  static final int MIDPOINT_BATCHES = 12_500;

  private final List<PinnedLibrary> paths = PinnedLibrary.onEachPath();

  NumberSweep() throws IOException, ReflectiveOperationException {}

  /** Takes the share to run (1 for all, 100 for a hundredth) and a seed. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    int oneIn = Integer.parseInt(args[0]);
    long seed = Long.parseLong(args[1]);
    NumberSweep sweep = new NumberSweep();
    System.out.println("With the kernels " + sweep.paths + ":");
    System.out.println(
        sweep.midpoints(oneIn, seed) + " decimals at midpoints equal the JDK's values");
    System.out.println(sweep.floats(oneIn, seed) + " floats are read back from their text");
  }

  /** Checks one in so many floats, spread over the whole range, and returns their number. */
  long floats(int oneIn, long seed) {
    return IntStream.range(0, FLOAT_BATCHES / oneIn)
        .parallel()
        .mapToLong(i -> floatBatch(i * oneIn + random(seed, i).nextInt(oneIn)).check(paths))
        .sum();
  }

  /** Checks a share of the decimals, and returns their number. */
  long midpoints(int oneIn, long seed) {
    return IntStream.range(0, MIDPOINT_BATCHES / oneIn)
        .parallel()
        .mapToLong(i -> midpointBatch(i, random(seed, i)).check(paths))
        .sum();
  }

  private static SplittableRandom random(long seed, int batch) {
    return new SplittableRandom((seed << 32) + batch).split();
  }

  /** The JDK promises that a float's text parses to that float, which saves parsing it here. */
  private static NumberBatch floatBatch(int index) {
    NumberBatch batch = new NumberBatch(LINES.get(index % 3), BATCH, false);
    for (int i = 0; i < BATCH / 2; i++) {
      float value = Float.intBitsToFloat(index * (BATCH / 2) + i);
      String text = Float.toString(value);
      batch.add(false, text, value);
      batch.add(true, text, value);
    }
    return batch;
  }

  /** Two batches in five are at midpoints of doubles, which only positions keep. */
  private static NumberBatch midpointBatch(int index, SplittableRandom random) {
    boolean ofDoubles = index % 5 >= 3;
    Line line = ofDoubles ? Line.POSITION : LINES.get(index % 5);
    NumberBatch batch = new NumberBatch(line, BATCH, true);
    Midpoints midpoints = new Midpoints(random, ofDoubles);
    int calls = BATCH / (Midpoints.ADDED_PER_VALUE * line.values);
    for (int i = 0; i < calls; i++) {
      midpoints.addLines(batch, line.values);
    }
    return batch;
  }
}

package io.objscan.corpus.reference;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Tells whether a model is so small beside its distance from zero that it is kept in full. */
final class Tininess {
  private static final int SIZES_AWAY = 64;

  /** Farther out, every coordinate of a tiny model is kept in full anyway. */
  private static final int FARTHEST = 20_000;

  private Tininess() {}

  /** Sizes are those of the floats; positions at zero or not finite do not count. */
  static boolean isTiny(List<Float> rounded, List<Double> exact) {
    int[] starts =
        IntStream.range(0, rounded.size() / 3)
            .map(position -> 3 * position)
            .filter(at -> rounded.subList(at, at + 3).stream().allMatch(Float::isFinite))
            .filter(at -> rounded.subList(at, at + 3).stream().anyMatch(value -> value != 0))
            .toArray();
    double[] ranges =
        IntStream.range(0, 3).mapToDouble(axis -> range(along(rounded, starts, axis))).toArray();
    double median = Arrays.stream(ranges).sorted().toArray()[1];
    for (int axis = 0; axis < 3; axis++) {
      DoubleSummaryStatistics values = along(rounded, starts, axis);
      double distance = Math.max(Math.abs(values.getMin()), Math.abs(values.getMax()));
      boolean differ = range(along(exact, starts, axis)) > 0;
      if (differ
          && distance < FARTHEST
          && distance > SIZES_AWAY * ranges[axis]
          && distance > SIZES_AWAY * median) {
        return true;
      }
    }
    return false;
  }

  private static DoubleSummaryStatistics along(
      List<? extends Number> coordinates, int[] starts, int axis) {
    return Arrays.stream(starts)
        .mapToDouble(at -> coordinates.get(at + axis).doubleValue())
        .summaryStatistics();
  }

  private static double range(DoubleSummaryStatistics values) {
    return values.getMax() - values.getMin();
  }
}

package io.objscan.bench;

import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A comparison of two costs, measured on some inputs. A cost that is missing is NaN. */
record Row(Section section, String title, Unit unit, Goal goal, List<Cell> cells) {
  /** In a sum, smaller inputs count, but are not judged one by one. */
  static final long JUDGED_BYTES = 100_000;

  /** The two costs on one input. */
  record Cell(String input, long bytes, double ours, double other) {}

  double ratio(Cell cell) {
    return goal.ratio(cell.ours(), cell.other());
  }

  /** Returns the mean of the ratios, which is NaN if one of them is. */
  double meanRatio() {
    return mean(averaged().mapToDouble(this::ratio));
  }

  Cell worst() {
    return worstFirst().getFirst();
  }

  /** Returns the inputs that are judged one by one: all, if the goal would leave none. */
  List<Cell> worstFirst() {
    List<Cell> large = cells.stream().filter(cell -> cell.bytes() > JUDGED_BYTES).toList();
    return (goal.summed() && !large.isEmpty() ? large : cells)
        .stream().sorted(Comparator.comparingDouble(cell -> cell.other() / cell.ours())).toList();
  }

  /** Returns how the row stands to its goal: under 1 is a miss, and NaN is not measured. */
  double margin() {
    if (Double.isNaN(meanRatio())) {
      return Double.NaN;
    }
    return Math.min(
        goal.margin(meanRatio(), goal.mean()), goal.margin(ratio(worst()), goal.each()));
  }

  double meanOurs() {
    return mean(averaged().mapToDouble(c -> unit.show(c.ours(), c.bytes())));
  }

  double meanOther() {
    return mean(averaged().mapToDouble(c -> unit.show(c.other(), c.bytes())));
  }

  private Stream<Cell> averaged() {
    if (!goal.summed()) {
      return cells.stream();
    }
    return Stream.of(
        new Cell(
            "all",
            cells.stream().mapToLong(Cell::bytes).sum(),
            cells.stream().mapToDouble(Cell::ours).sum(),
            cells.stream().mapToDouble(Cell::other).sum()));
  }

  /** The geometric mean, but of shares the arithmetic one, since a share may be 0. */
  private double mean(DoubleStream values) {
    return unit == Unit.SHARE
        ? values.average().orElse(Double.NaN)
        : Math.exp(values.map(Math::log).average().orElse(Double.NaN));
  }
}

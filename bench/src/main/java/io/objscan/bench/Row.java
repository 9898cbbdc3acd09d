package io.objscan.bench;

import java.util.List;
import java.util.stream.DoubleStream;

/** A comparison of two costs, measured on some inputs. A cost that is missing is NaN. */
record Row(String title, Unit unit, Goal goal, List<Cell> cells) {
  /** The two costs on one input. */
  record Cell(String input, long bytes, double ours, double other) {}

  double ratio(Cell cell) {
    return goal.ratio(cell.ours(), cell.other());
  }

  /** Returns the mean of the ratios, which is NaN if one of them is. */
  double meanRatio() {
    return mean(cells.stream().mapToDouble(this::ratio));
  }

  Cell worst() {
    Cell worst = cells.get(0);
    for (Cell cell : cells) {
      if (cell.ours() / cell.other() > worst.ours() / worst.other()) {
        worst = cell;
      }
    }
    return worst;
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
    return mean(cells.stream().mapToDouble(c -> unit.show(c.ours(), c.bytes())));
  }

  double meanOther() {
    return mean(cells.stream().mapToDouble(c -> unit.show(c.other(), c.bytes())));
  }

  /** The geometric mean, but of shares the arithmetic one, since a share may be 0. */
  private double mean(DoubleStream values) {
    return unit == Unit.SHARE
        ? values.average().orElse(Double.NaN)
        : Math.exp(values.map(Math::log).average().orElse(Double.NaN));
  }
}

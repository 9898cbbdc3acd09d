package io.objscan.bench;

import static io.objscan.bench.Goal.eachAtMost;

import java.util.ArrayList;
import java.util.List;

/** Reads meters into the rows of one suite. */
final class Sheet {
  private static final double MOST_GROWTH = 12;

  private final Section section;
  private final List<Row> rows = new ArrayList<>();

  Sheet(Section section) {
    this.section = section;
  }

  List<Row> rows() {
    return List.copyOf(rows);
  }

  /** Adds a cost that must stay under a limit. */
  void limit(String title, Unit unit, List<Input> files, Meter cost, Meter limit) {
    add(title + ", over its limit", unit, eachAtMost(1), files, cost, limit);
  }

  /** Adds a cost that must grow about in proportion to the input. */
  void growth(String title, Unit unit, List<Input> files, List<Input> tenths, Meter cost) {
    Meter atATenth = file -> cost.read(tenths.get(files.indexOf(file)));
    add(title + " over that at a tenth", unit, eachAtMost(MOST_GROWTH), files, cost, atATenth);
  }

  /** Adds the speed on some files beside that on another, by the byte. */
  void byTheByte(String title, Goal goal, List<Input> files, Input usual, Meter time) {
    Meter atUsualSpeed = file -> time.read(usual) * file.bytes() / usual.bytes();
    add(title, Unit.SPEED, goal, files, time, atUsualSpeed);
  }

  /** Adds a row, if there are files. A sum leaves out those that the other side refuses. */
  void add(String title, Unit unit, Goal goal, List<Input> files, Meter ours, Meter other) {
    if (files.isEmpty()) {
      return;
    }
    List<Row.Cell> cells = new ArrayList<>();
    for (Input file : files) {
      cells.add(new Row.Cell(file.name(), file.bytes(), ours.read(file), other.read(file)));
    }
    if (goal.summed() && cells.stream().anyMatch(cell -> !Double.isNaN(cell.other()))) {
      cells.removeIf(cell -> Double.isNaN(cell.other()));
    }
    double bytes = (double) cells.stream().mapToLong(Row.Cell::bytes).sum();
    int together = goal.summed() ? cells.size() : files.getFirst().files().size();
    String size =
        together > 1
            ? together + " real files, " + Table.size(bytes)
            : Table.size(bytes / cells.size());
    boolean isSpeed = !goal.upper() && (unit == Unit.SPEED || unit == Unit.TIME);
    String fullTitle = title + " (" + size + ")";
    rows.add(new Row(isSpeed ? section : Section.NONE, fullTitle, unit, goal, cells));
  }
}

package io.objscan.bench;

import static java.lang.Boolean.parseBoolean;
import static java.lang.Double.parseDouble;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rows of one or more runs of suites. A saved run is a file of tab-separated values: a line
 * about the environment, then a line a row.
 */
record Results(List<String> environments, List<Row> rows) {
  private static final String EXTENSION = ".tsv";
  private static final int ROW_FIELDS = 7;
  private static final int CELL_FIELDS = 4;

  List<Row> measured(Section section) {
    return rows.stream()
        .filter(row -> row.section() == section && !Double.isNaN(row.meanRatio()))
        .toList();
  }

  static void save(Path folder, String name, String environment, List<Row> rows)
      throws IOException {
    List<String> lines = new ArrayList<>(List.of(environment));
    for (Row row : rows) {
      Goal goal = row.goal();
      List<Object> fields = new ArrayList<>(List.of(row.section(), row.title(), row.unit()));
      fields.addAll(List.of(goal.upper(), goal.mean(), goal.each(), goal.summed()));
      for (Row.Cell cell : row.cells()) {
        fields.addAll(List.of(cell.input(), cell.bytes(), cell.ours(), cell.other()));
      }
      lines.add(fields.stream().map(String::valueOf).collect(joining("\t")));
    }
    Files.createDirectories(folder);
    Files.write(folder.resolve(name + EXTENSION), lines);
  }

  static Results load(Path folder) throws IOException {
    List<String> environments = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(f -> f.toString().endsWith(EXTENSION)).sorted().toList()) {
        List<String> lines = Files.readAllLines(file);
        environments.add(lines.getFirst());
        lines.stream().skip(1).map(Results::parse).forEach(rows::add);
      }
    }
    return new Results(environments.stream().distinct().toList(), rows);
  }

  private static Row parse(String line) {
    String[] field = line.split("\t", -1);
    List<Row.Cell> cells = new ArrayList<>();
    for (int at = ROW_FIELDS; at < field.length; at += CELL_FIELDS) {
      long bytes = Long.parseLong(field[at + 1]);
      cells.add(
          new Row.Cell(field[at], bytes, parseDouble(field[at + 2]), parseDouble(field[at + 3])));
    }
    Goal goal =
        new Goal(
            parseBoolean(field[3]),
            parseDouble(field[4]),
            parseDouble(field[5]),
            parseBoolean(field[6]));
    return new Row(Section.valueOf(field[0]), field[1], Unit.valueOf(field[2]), goal, cells);
  }
}

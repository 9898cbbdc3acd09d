package io.objscan.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Results as Markdown. */
final class Table {
  private static final List<String> COLUMNS =
      List.of("Comparison", "objscan", "Other", "Ratio", "Worst input", "Target", "Met");
  private static final String MISSING = "-";

  private static final int WORST_FILES = 10;

  private Table() {}

  static String of(Results results) {
    StringBuilder out = new StringBuilder();
    results.environments().forEach(line -> out.append("- ").append(line).append('\n'));
    out.append(
        "\nGeometric means (of shares, arithmetic; of real files, sums), worst against its target first:\n\n");
    header(out, COLUMNS);
    List<Row> worstFirst = new ArrayList<>(results.rows());
    worstFirst.sort(Comparator.comparingDouble(Row::margin));
    worstFirst.forEach(row -> line(out, summary(row)));

    Map<List<String>, List<Row>> byInputs = new LinkedHashMap<>();
    for (Row row : results.rows()) {
      if (row.goal().summed()) {
        worstFiles(out, row);
      } else if (row.cells().size() > 1) {
        List<String> columns = new ArrayList<>(List.of("Comparison", "Unit"));
        row.cells().forEach(cell -> columns.add(cell.input()));
        byInputs.computeIfAbsent(columns, key -> new ArrayList<>()).add(row);
      }
    }
    byInputs.forEach((columns, rows) -> {
      out.append("\nEach input, as objscan / other (ratio):\n\n");
      header(out, columns);
      rows.forEach(row -> line(out, details(row)));
    });
    return out.toString();
  }

  /** Returns the small table of one section, with no targets. */
  static String of(Results results, Section section) {
    List<Row> rows = results.measured(section);
    if (rows.isEmpty()) {
      return "Not measured.\n";
    }
    StringBuilder out = new StringBuilder();
    header(out, COLUMNS.subList(0, COLUMNS.indexOf("Target")));
    rows.forEach(row -> line(out, summary(row).subList(0, COLUMNS.indexOf("Target"))));
    return out.toString();
  }

  private static void worstFiles(StringBuilder out, Row row) {
    out.append("\nThe worst files of ").append(row.title()).append(":\n\n");
    header(out, List.of("File", "Size", "objscan", "Other", "Ratio"));
    for (Row.Cell cell : row.worstFirst().stream().limit(WORST_FILES).toList()) {
      line(
          out,
          List.of(
              cell.input(),
              size((double) cell.bytes()),
              withUnit(cell.ours(), " ms"),
              withUnit(cell.other(), " ms"),
              times(row.ratio(cell))));
    }
  }

  private static List<String> summary(Row row) {
    double margin = row.margin();
    String verdict = Double.isNaN(margin) ? "not measured" : margin >= 1 ? "yes" : "**no**";
    return List.of(
        row.title(),
        withUnit(row.meanOurs(), " " + row.unit().symbol),
        withUnit(row.meanOther(), " " + row.unit().symbol),
        times(row.meanRatio()),
        Double.isNaN(margin) || row.cells().size() == 1 ? MISSING : worst(row),
        target(row.goal()),
        row.goal().isSet() ? verdict : "");
  }

  /** Names a real file without its folders. */
  private static String worst(Row row) {
    String input = row.worst().input();
    return input.substring(input.lastIndexOf('/') + 1) + " " + times(row.ratio(row.worst()));
  }

  private static List<String> details(Row row) {
    List<String> fields = new ArrayList<>(List.of(row.title(), row.unit().symbol));
    for (Row.Cell cell : row.cells()) {
      String ours = number(row.unit().show(cell.ours(), cell.bytes()));
      String other = number(row.unit().show(cell.other(), cell.bytes()));
      fields.add(ours + " / " + other + " (" + times(row.ratio(cell)) + ")");
    }
    return fields;
  }

  private static String target(Goal goal) {
    String relation = goal.upper() ? "at most " : "at least ";
    List<String> bounds = new ArrayList<>();
    if (!Double.isNaN(goal.mean())) {
      bounds.add(relation + times(goal.mean()));
    }
    if (!Double.isNaN(goal.each())) {
      bounds.add("each " + relation + times(goal.each()));
    }
    return String.join(", ", bounds);
  }

  static String size(double bytes) {
    BigDecimal rounded = BigDecimal.valueOf(bytes).round(new MathContext(2));
    double kilobytes = rounded.doubleValue() / 1000;
    return kilobytes < 1000 ? number(kilobytes) + " KB" : number(kilobytes / 1000) + " MB";
  }

  static String times(double ratio) {
    return withUnit(ratio, "x");
  }

  private static String withUnit(double value, String unit) {
    return Double.isFinite(value) ? number(value) + unit : MISSING;
  }

  /** Returns three significant digits, which is already more than two runs share. */
  static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString()
        : MISSING;
  }

  private static void header(StringBuilder out, List<String> columns) {
    line(out, columns);
    line(out, Collections.nCopies(columns.size(), "---"));
  }

  private static void line(StringBuilder out, List<String> fields) {
    fields.forEach(field -> out.append("| ").append(field.replace("|", "\\|")).append(' '));
    out.append("|\n");
  }
}

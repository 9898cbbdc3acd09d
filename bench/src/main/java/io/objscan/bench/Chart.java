package io.objscan.bench;

import java.util.List;
import java.util.Locale;

/** The speeds that have a target, as an SVG with a pair of bars for each comparison. */
final class Chart {
  private static final int WIDTH = 760;
  private static final int MARGIN = 12;
  private static final int LONGEST_BAR = 640;
  private static final int LINE = 14;
  private static final int ROW_HEIGHT = 4 * LINE;
  private static final String OURS = "#1f6feb";
  private static final String OTHER = "#8c959f";

  private Chart() {}

  static String of(Results results) {
    List<Row> rows =
        results.rows().stream()
            .filter(row -> row.unit() == Unit.SPEED && row.goal().isSet() && !row.goal().upper())
            .filter(row -> !Double.isNaN(row.meanRatio()))
            .toList();
    double fastest =
        rows.stream().mapToDouble(row -> Math.max(row.meanOurs(), row.meanOther())).max().orElse(1);
    StringBuilder out = new StringBuilder();
    out.append(
        String.format(
            Locale.ROOT,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'"
                + " font-family='sans-serif' font-size='12'>%n"
                + "<rect width='100%%' height='100%%' fill='white'/>%n",
            WIDTH,
            3 * LINE + rows.size() * ROW_HEIGHT));
    text(out, MARGIN, LINE / 2, "MB/s, geometric means. Blue: objscan. Grey: the other side.");
    int top = 3 * LINE;
    for (Row row : rows) {
      text(out, MARGIN, top, row.title() + ": " + Table.times(row.meanRatio()));
      bar(out, top + LINE, row.meanOurs(), fastest, OURS);
      bar(out, top + 2 * LINE, row.meanOther(), fastest, OTHER);
      top += ROW_HEIGHT;
    }
    return out.append("</svg>\n").toString();
  }

  private static void bar(StringBuilder out, int top, double speed, double fastest, String color) {
    int length = (int) Math.ceil(speed / fastest * LONGEST_BAR);
    out.append(
        String.format(
            Locale.ROOT,
            "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>%n",
            MARGIN,
            top + 1,
            length,
            LINE - 2,
            color));
    text(out, MARGIN + length + 4, top, Table.number(speed));
  }

  private static void text(StringBuilder out, int left, int top, String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    int baseline = top + LINE - 3;
    out.append(
        String.format(Locale.ROOT, "<text x='%d' y='%d'>%s</text>%n", left, baseline, escaped));
  }
}

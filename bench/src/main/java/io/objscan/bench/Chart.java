package io.objscan.bench;

import java.util.List;
import java.util.Locale;

/** The ratios of the small tables as an SVG: a bar from 1x, to the left for a loss. */
final class Chart {
  private static final List<Section> SECTIONS =
      List.of(Section.START_UP, Section.REAL_FILES, Section.LARGE_FILES, Section.PEERS);

  private static final int WIDTH = 900;
  private static final int MARGIN = 12;
  private static final int LINE = 20;
  private static final int BAR_HEIGHT = 14;
  private static final int LEVEL_X = 600;
  private static final int PIXELS_A_DOUBLING = 40;
  private static final String WIN = "#1f6feb";
  private static final String LOSS = "#cf222e";

  private final StringBuilder body = new StringBuilder();
  private int top = MARGIN;

  private Chart() {}

  static String of(Results results) {
    Chart chart = new Chart();
    chart.line("How many times as fast objscan is, on a logarithmic scale", "normal");
    for (Section section : SECTIONS) {
      List<Row> rows = results.measured(section);
      if (!rows.isEmpty()) {
        chart.top += LINE / 2;
        chart.line(section.heading, "bold");
        rows.forEach(chart::row);
      }
    }
    return format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'"
            + " font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n%s</svg>\n",
        WIDTH, chart.top + MARGIN, chart.body);
  }

  private void row(Row row) {
    double ratio = row.meanRatio();
    int end = LEVEL_X + (int) Math.round(Math.log(ratio) / Math.log(2) * PIXELS_A_DOUBLING);
    body.append(
        format(
            "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n",
            Math.min(end, LEVEL_X),
            top,
            Math.max(1, Math.abs(end - LEVEL_X)),
            BAR_HEIGHT,
            ratio < 1 ? LOSS : WIN));
    text(Math.max(end, LEVEL_X) + MARGIN / 2, Table.times(ratio), "normal");
    line(row.title(), "normal");
  }

  private void line(String text, String weight) {
    text(MARGIN, text, weight);
    top += LINE;
  }

  private void text(int left, String text, String weight) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    int baseline = top + BAR_HEIGHT - 3;
    body.append(
        format(
            "<text x='%d' y='%d' font-weight='%s'>%s</text>\n", left, baseline, weight, escaped));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}

package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Printable;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.model.TextureMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Prints summaries for people. */
final class TextReport {
  private static final int LABEL_WIDTH = 12;
  private static final int MAX_LISTED = 20;
  private static final int MAX_LINE_CHARS = 4000;
  private static final int ALL_DIGITS = 0;
  private static final int FLOAT_DIGITS = 7;
  private static final int TIME_DIGITS = 3;

  private final Terminal terminal;
  private boolean first = true;

  TextReport(Terminal terminal) {
    this.terminal = terminal;
  }

  void print(Summary summary) {
    if (!first) {
      terminal.println("");
    }
    first = false;
    ObjModel model = summary.model();
    terminal.println(terminal.outStyle().bold(Printable.escape(summary.file())));
    row("positions", model.positionCount());
    row("texCoords", model.texCoordCount());
    row("normals", model.normalCount());
    rowIfAny("colors", summary.colors());
    row("faces", model.faces().count());
    rowIfAny("polylines", model.polylines().count());
    rowIfAny("points", model.points().count());
    row("triangles", summary.triangles());
    row("vertices", summary.vertices());
    row("bounds", bounds(summary.bounds()));
    row("area", Words.number(summary.area(), FLOAT_DIGITS));
    row("time", time(summary));
    list("parts", model.faces().parts(), TextReport::part);
    list("materials", model.materials(), TextReport::material);
    list("warnings", summary.warnings(), Diagnostic::toString);
  }

  private void row(String label, Object value) {
    terminal.println("  " + label + " ".repeat(LABEL_WIDTH - label.length()) + value);
  }

  private void rowIfAny(String label, int count) {
    if (count > 0) {
      row(label, count);
    }
  }

  private <T> void list(String label, List<T> items, Function<T, String> describe) {
    row(label, items.size());
    for (T item : items.subList(0, Math.min(items.size(), MAX_LISTED))) {
      String line = describe.apply(item);
      boolean cut = line.length() > MAX_LINE_CHARS;
      terminal.println(
          "    " + Printable.escape(cut ? line.substring(0, MAX_LINE_CHARS) + "..." : line));
    }
    if (items.size() > MAX_LISTED) {
      terminal.println("    and " + (items.size() - MAX_LISTED) + " more; --json lists all");
    }
  }

  private static String bounds(List<Double> box) {
    if (!Double.isFinite(box.get(0))) {
      return "none";
    }
    List<String> numbers = new ArrayList<>();
    for (double value : box) {
      numbers.add(Words.number(value, ALL_DIGITS));
    }
    return "("
        + String.join(", ", numbers.subList(0, 3))
        + ") to ("
        + String.join(", ", numbers.subList(3, 6))
        + ")";
  }

  private static String time(Summary summary) {
    String time =
        millis(summary.seconds())
            + " ms (read "
            + millis(summary.readSeconds())
            + ", mesh "
            + millis(summary.meshSeconds())
            + ")";
    if (summary.bytes() == 0) {
      return time;
    }
    String speed = Words.number(summary.megabytesPerSecond(), TIME_DIGITS);
    return time + " for " + Words.count(summary.bytes(), "byte") + ", " + speed + " MB/s";
  }

  private static String millis(double seconds) {
    return Words.number(1000 * seconds, TIME_DIGITS);
  }

  private static String part(Part part) {
    List<String> facts = new ArrayList<>();
    facts.add(Words.count(part.count(), "face"));
    if (!part.object().isEmpty()) {
      facts.add("object " + part.object());
    }
    if (!part.groups().isEmpty()) {
      facts.add("group " + String.join(" ", part.groups()));
    }
    Material material = part.material();
    if (material != null) {
      facts.add("material " + material.name());
    }
    return String.join(", ", facts);
  }

  private static String material(Material material) {
    StringBuilder text = new StringBuilder(material.name());
    if (!material.isDefined()) {
      return text.append(": undefined").toString();
    }
    text.append(": diffuse");
    for (float channel : Summary.diffuse(material)) {
      text.append(' ').append(Words.number(channel, FLOAT_DIGITS - 1));
    }
    if (material.opacity() != 1) {
      text.append(", opacity ").append(Words.number(material.opacity(), FLOAT_DIGITS - 1));
    }
    for (TextureMap map : material.textures()) {
      text.append(", ").append(map.keyword()).append(' ').append(map.normalizedName());
      text.append(whereabouts(map));
    }
    return text.toString();
  }

  private static String whereabouts(TextureMap map) {
    if (map.isMissing()) {
      return " (missing)";
    }
    return map.foundName()
        .map(found -> found.equals(map.normalizedName()) ? " (found)" : " (found as " + found + ")")
        .orElse("");
  }
}

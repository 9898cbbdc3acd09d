package io.objscan.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;

/** Puts results in a Markdown page, between marks like {@code <!-- peers -->} and its end. */
final class Page {
  private static final String END = "<!-- end -->";

  private Page() {}

  /** Rewrites the page, and its chart: the SVG file of the same name. */
  static void fill(Path page, Results results) throws IOException {
    String machines = results.environments().stream().map(e -> "- " + e + "\n").collect(joining());
    String text = replace(Files.readString(page), "machine", machines);
    for (Section section : EnumSet.complementOf(EnumSet.of(Section.NONE))) {
      text = replace(text, Inputs.nameOf(section), Table.of(results, section));
    }
    Files.writeString(page, text);
    String chart = page.getFileName().toString().replaceFirst("(\\.md)?$", ".svg");
    Files.writeString(page.resolveSibling(chart), Chart.of(results));
  }

  private static String replace(String text, String name, String content) throws IOException {
    String mark = "<!-- " + name + " -->";
    int start = text.indexOf(mark);
    int end = text.indexOf(END, start);
    if (start < 0 || end < 0) {
      throw new IOException("the page lacks " + mark + " or its " + END);
    }
    return text.substring(0, start) + mark + "\n\n" + content + "\n" + text.substring(end);
  }
}

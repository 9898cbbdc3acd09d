package io.objscan.cli;

import java.util.Map;

/** Whether text is coloured. */
enum Style {
  PLAIN,
  COLOR;

  /** Returns the style for a stream: colour needs a terminal that names itself, and no NO_COLOR. */
  static Style of(boolean isTerminal, Map<String, String> environment) {
    String term = environment.getOrDefault("TERM", "");
    boolean capable = isTerminal && !term.isEmpty() && !term.equals("dumb");
    return capable && environment.getOrDefault("NO_COLOR", "").isEmpty() ? COLOR : PLAIN;
  }

  String bold(String text) {
    return paint("1", text);
  }

  String red(String text) {
    return paint("1;31", text);
  }

  String green(String text) {
    return paint("1;32", text);
  }

  String yellow(String text) {
    return paint("1;33", text);
  }

  private String paint(String attributes, String text) {
    return this == COLOR ? "\033[" + attributes + "m" + text + "\033[0m" : text;
  }
}

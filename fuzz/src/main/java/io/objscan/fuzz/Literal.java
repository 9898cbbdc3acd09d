package io.objscan.fuzz;

/** Spells a failing input so that it can be pasted into a test. */
final class Literal {
  private Literal() {}

  /** Returns the Java literal of text with one {@code char} for each byte. */
  static String of(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\\', '"' -> literal.append('\\').append(c);
        default -> literal.append(c < ' ' || c > '~' ? "\\%03o".formatted((int) c) : c);
      }
    }
    return literal.append('"').toString();
  }
}

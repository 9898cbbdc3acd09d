package io.objscan.diagnostic;

/** Makes text from a file safe to show in a terminal or a log. */
public final class Printable {
  private static final int MAX_QUOTED_CHARS = 60;
  private static final int FOUR_HEX_DIGITS = 0x10000;

  private Printable() {}

  /**
   * Returns the text with each control character, line separator and invisible formatting character
   * written as a backslash, {@code u} and four hex digits.
   */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (Character.getType(c)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR ->
            escaped.append("\\u").append(Integer.toHexString(FOUR_HEX_DIGITS | c), 1, 5);
        default -> escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /**
   * Returns the text escaped, no-break spaces too, in single quotes, and cut short if it is long.
   */
  public static String quote(String text) {
    boolean cut = text.length() > MAX_QUOTED_CHARS;
    String shown = escape(cut ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text);
    return "'" + shown.replace("\u00a0", "\\u00a0") + "'";
  }
}

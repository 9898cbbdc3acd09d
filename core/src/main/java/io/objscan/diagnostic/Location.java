package io.objscan.diagnostic;

import java.io.Serializable;

/**
 * A place in a text, with enough of its line to show it.
 *
 * @param line the line, counted from 1; 0 where the input as a whole is meant
 * @param column the column in bytes, counted from 1; 0 where there is no line
 * @param text the line's text, cut to some 200 bytes around the column; it may hold control
 *     characters
 * @param caret the index in {@code text} of the character at the column
 */
public record Location(long line, int column, String text, int caret) implements Serializable {
  /** The input as a whole. */
  public static final Location NONE = new Location(0, 0, "", 0);

  /** Returns this place as seen from a text that starts {@code lines} lines earlier. */
  public Location plusLines(long lines) {
    return new Location(line + lines, column, text, caret);
  }
}

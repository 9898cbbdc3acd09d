package io.objscan.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Lays words out as lines, in all the ways that editors and exporters do. */
final class Layout {
  private final Dice dice;
  private final StringBuilder text = new StringBuilder();
  private final String usualLineEnd;
  private final boolean untidy;

  Layout(Dice dice) {
    this.dice = dice;
    usualLineEnd = dice.pick("\n", "\n", "\n", "\r\n", "\r\n", "\r");
    untidy = !dice.oneIn(4);
  }

  /** Adds a line as it is. */
  void plain(String line) {
    text.append(line).append(usualLineEnd);
  }

  /** Adds a statement, at times with odd blanks, continuations or a comment. */
  void statement(List<String> words) {
    if (!untidy || dice.oneIn(2)) {
      plain(String.join(" ", words));
      return;
    }
    if (dice.oneIn(4)) {
      text.append(dice.pick(" ", "\t", "\0", Dice.BOM, " " + Dice.BOM + "\t", "\\" + lineEnd()));
    }
    text.append(words.get(0));
    for (String word : words.subList(1, words.size())) {
      text.append(separator()).append(word);
    }
    if (dice.oneIn(3)) {
      text.append(dice.pick(" ", " \t", "\0", " \032", " # note", " #", " # not continued \\"));
    }
    text.append(lineEnd());
    if (dice.oneIn(6)) {
      text.append(dice.pick("", " ", "\0\0", "#", "# v 1 2 3", " # comment \\")).append(lineEnd());
    }
  }

  private String separator() {
    if (dice.oneIn(12)) {
      String emptyLine = dice.oneIn(4) ? dice.pick("", " ", "\0") + lineEnd() : "";
      return dice.pick(" \\", " \\", "\t\\ ", " \\\0")
          + lineEnd()
          + emptyLine
          + dice.pick("", "  ");
    }
    return dice.oneIn(4) ? dice.pick("  ", "\t", " \t ", "\013", "\f") : " ";
  }

  private String lineEnd() {
    return dice.oneIn(4) ? dice.pick("\n", "\r\n", "\r", "\r\r\n") : usualLineEnd;
  }

  /** Returns the file, at times without its last line end, or as UTF-16. */
  byte[] bytes() {
    String all = dice.oneIn(4) ? text.toString().stripTrailing() : text.toString();
    if (dice.oneIn(25)) {
      var charset = dice.oneIn(2) ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
      return ("\uFEFF" + all).getBytes(charset);
    }
    return all.getBytes(StandardCharsets.ISO_8859_1);
  }
}

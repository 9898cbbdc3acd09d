package io.objscan.internal.chunk;

import io.objscan.internal.text.Header;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;

/**
 * The statements of a chunk whose meaning depends on those before them, each with its text, its
 * place and the counts before it. They are rows of ints, since a file may have millions.
 */
public final class Events {
  private static final int KEYWORD = 0;
  private static final int LINE = 1;
  private static final int COLUMN = 2;
  private static final int TEXT_END = 3;
  private static final int VALUE = 4;
  private static final int ELEMENTS = 5;
  private static final int WIDTH = ELEMENTS + ElementKind.ALL.size();

  private final Ints rows = new Ints();
  private final Ints valuesBefore = new Ints();
  private byte[] text = {};
  private int textLength;

  Events() {}

  /** Returns the number of events. */
  public int count() {
    return rows.size() / WIDTH;
  }

  /** Returns an event's kind. */
  public Keyword keyword(int event) {
    return Keyword.ALL.get(rows.get(event * WIDTH + KEYWORD));
  }

  /** Returns the text of all events, one after another. */
  public byte[] text() {
    return text;
  }

  /** Returns where an event's keyword starts in the text. */
  public int start(int event) {
    return event == 0 ? 0 : end(event - 1);
  }

  /** Returns where the words after the keyword of an event with a name start. */
  public int nameStart(int event) {
    return start(event) + value(event);
  }

  /** Returns where an event ends in the text. */
  public int end(int event) {
    return rows.get(event * WIDTH + TEXT_END);
  }

  /** Returns the group that an {@code s} statement sets. */
  public int value(int event) {
    return rows.get(event * WIDTH + VALUE);
  }

  /** Returns an event's line in the chunk. */
  public int line(int event) {
    return rows.get(event * WIDTH + LINE);
  }

  /** Returns the column of an event's keyword. */
  public int column(int event) {
    return rows.get(event * WIDTH + COLUMN);
  }

  /** Returns how many elements of a kind the chunk holds before an event. */
  public int elementsBefore(int event, ElementKind kind) {
    return rows.get(event * WIDTH + ELEMENTS + kind.ordinal());
  }

  /** Returns how many values of an attribute the chunk holds before a free-form statement. */
  public int valuesBefore(int event, Attribute attribute) {
    return valuesBefore.get(value(event) + attribute.ordinal());
  }

  /** Adds a statement with its text. Groups and free-form text get one space between words. */
  public void add(Keyword keyword, Statement statement, CornerLists[] elements) {
    int start = textLength;
    int nameStart = statement.restStart() - statement.start();
    if (keyword == Keyword.GROUPS || keyword.isFreeForm()) {
      append(statement.text(), statement.start(), statement.keywordEnd());
      while (statement.nextWord()) {
        // The byte before a word is a blank.
        append(statement.text(), statement.wordStart() - 1, statement.wordEnd());
        text[textLength - 1 - (statement.wordEnd() - statement.wordStart())] = ' ';
      }
      nameStart = Math.min(statement.keywordEnd() + 1 - statement.start(), textLength - start);
    } else {
      append(statement.text(), statement.start(), statement.end());
    }
    int value = keyword.isFreeForm() ? valuesBefore.size() : nameStart;
    addRow(keyword, statement.startLine(), statement.startColumn(), value, elements);
  }

  /** Notes the count of the next indexed attribute before the free-form statement just added. */
  public void addValuesBefore(int count) {
    valuesBefore.append(count);
  }

  /** Adds an {@code s} statement. */
  public void addSmoothing(int group, CornerLists[] elements) {
    addRow(Keyword.SMOOTHING, 0, 0, group, elements);
  }

  /** Adds a comment line that may belong to the file's header. */
  public void addComment(byte[] raw, int from, int to, CornerLists[] elements) {
    append(raw, from, Math.min(to, from + Header.MAX_BYTES));
    addRow(Keyword.COMMENT, 0, 0, 0, elements);
  }

  private void append(byte[] bytes, int from, int to) {
    text = Text.withRoom(text, textLength + to - from);
    System.arraycopy(bytes, from, text, textLength, to - from);
    textLength += to - from;
  }

  private void addRow(Keyword keyword, int line, int column, int value, CornerLists[] elements) {
    int[] all = rows.reserve(WIDTH);
    int row = rows.size();
    all[row + KEYWORD] = keyword.ordinal();
    all[row + LINE] = line;
    all[row + COLUMN] = column;
    all[row + TEXT_END] = textLength;
    all[row + VALUE] = value;
    for (int kind = 0; kind < elements.length; kind++) {
      all[row + ELEMENTS + kind] = elements[kind].count();
    }
    rows.endAt(row + WIDTH);
  }
}

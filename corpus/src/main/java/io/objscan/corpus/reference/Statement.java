package io.objscan.corpus.reference;

import java.util.List;

/** A line with its continuations and without its comment, or a line that is only a comment. */
record Statement(String text, List<Word> words) {
  String keyword() {
    return words.get(0).lowerCase();
  }

  long line() {
    return words.get(0).line();
  }

  List<Word> arguments() {
    return words.subList(1, words.size());
  }

  /** Returns the arguments less one comma at the end of each, and less those that are a comma. */
  List<Word> values() {
    return arguments().stream()
        .map(Word::withoutLastComma)
        .filter(word -> !word.text().isEmpty())
        .toList();
  }

  /** Returns the statement as if all of it stood on its keyword's line. */
  Statement atItsKeyword() {
    return new Statement(
        text, words.stream().map(word -> new Word(word.text(), word.offset(), line())).toList());
  }

  /** Returns some adjacent words as one, with the blanks between them as written. */
  Word join(List<Word> run) {
    if (run.isEmpty()) {
      return new Word("", text.length(), line());
    }
    Word first = run.get(0);
    String joined = text.substring(first.offset(), run.get(run.size() - 1).end());
    return new Word(joined, first.offset(), first.line());
  }
}

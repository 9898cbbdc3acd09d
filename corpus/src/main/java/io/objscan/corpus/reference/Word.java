package io.objscan.corpus.reference;

import java.util.Locale;

/** Text without blanks at its ends, where it starts in its statement, and its physical line. */
record Word(String text, int offset, long line) {
  String lowerCase() {
    return text.toLowerCase(Locale.ROOT);
  }

  int end() {
    return offset + text.length();
  }
}

package io.objscan.corpus.reference;

/** Text without blanks at its ends, where it starts in its statement, and its physical line. */
record Word(String text, int offset, long line) {
  /** Changes ASCII letters only, since other bytes are parts of characters. */
  String lowerCase() {
    StringBuilder lower = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      lower.append(c < 0x80 ? Character.toLowerCase(c) : c);
    }
    return lower.toString();
  }

  Word withoutLastComma() {
    return text.endsWith(",") ? new Word(text.substring(0, text.length() - 1), offset, line) : this;
  }

  int end() {
    return offset + text.length();
  }
}

package io.objscan.write;

import io.objscan.diagnostic.Printable;
import io.objscan.internal.text.Text;
import io.objscan.model.Name;

/** Which names read back as themselves, and how a line ends after one. */
final class NameRules {
  private NameRules() {}

  /** Checks a name that takes the rest of its line, and returns its bytes. */
  static byte[] requireRestOfLine(String kind, Name name) throws UnwritableException {
    byte[] bytes = requireOneLine(kind, name);
    int last = bytes.length - 1;
    if (last >= 0 && (Text.isBlank(bytes[0]) || Text.isBlank(bytes[last]))) {
      throw refusal(kind, name, "it starts or ends with a blank");
    }
    requireNoComment(kind, name, bytes);
    return bytes;
  }

  /** Checks that no comment starts in the bytes that stand for a name. */
  static void requireNoComment(String kind, Name name, byte[] bytes) throws UnwritableException {
    int last = bytes.length - 1;
    for (int i = 0; i <= last; i++) {
      boolean blankBefore = i == 0 || Text.isBlank(bytes[i - 1]);
      if (bytes[i] == '#' && blankBefore && (i == last || Text.isBlank(bytes[i + 1]))) {
        throw refusal(kind, name, "a '#' on its own starts a comment");
      }
    }
  }

  /** Checks a name that takes the rest of its line and cannot be left out. */
  static byte[] requireNotEmpty(String kind, Name name) throws UnwritableException {
    if (name.isEmpty()) {
      throw refusal(kind, name, "it is empty");
    }
    return requireRestOfLine(kind, name);
  }

  /** Checks a name that blanks set apart from the next, and returns its bytes. */
  static byte[] requireWord(String kind, Name name) throws UnwritableException {
    byte[] bytes = requireNotEmpty(kind, name);
    for (byte b : bytes) {
      if (Text.isBlank(b)) {
        throw refusal(kind, name, "a blank would make two names of it");
      }
    }
    return bytes;
  }

  /** Checks that no reader would see two lines in the text, and returns its bytes. */
  static byte[] requireOneLine(String kind, Name name) throws UnwritableException {
    byte[] bytes = name.bytes();
    for (byte b : bytes) {
      if (endsLine(b)) {
        throw refusal(kind, name, "it holds a character that ends a line");
      }
    }
    return bytes;
  }

  /** Returns whether some reader ends a line here: also at VT, FF, NUL or Ctrl-Z. */
  static boolean endsLine(int b) {
    return Text.isLineEnd(b) || (Text.isFiller(b) && b != ' ' && b != '\t');
  }

  static UnwritableException refusal(String kind, Name name, String reason) {
    return new UnwritableException("the " + kind + " " + Printable.quote(name.text()), reason);
  }

  /** Puts a keyword and a checked name, which may be empty, as a line. */
  static void putLine(String keyword, Name name, TextBuffer text) {
    text.put(keyword);
    if (!name.isEmpty()) {
      text.put(' ').put(name.bytes());
    }
    endLine(text);
  }

  /** Ends a line. An empty comment keeps a final backslash from joining the next line to it. */
  static void endLine(TextBuffer text) {
    text.put(text.endsWith('\\') ? " #\n" : "\n");
  }
}

package io.objscan.internal.scan;

/**
 * Steps through a line where it stands, in a padded block. A plain line has only spaces and tabs
 * for blanks, is not continued, and gives no warning. Any other is read again as a statement.
 */
final class PlainText {
  /** In place of an offset: the line is not plain. */
  static final int NOT_PLAIN = -1;

  private PlainText() {}

  /** Returns the first offset that holds no space or tab. */
  static int skipBlanks(byte[] bytes, int from) {
    int at = from;
    for (int b; (b = bytes[at]) == ' ' || b == '\t'; ) {
      at++;
    }
    return at;
  }

  /** Returns whether a line ends, or a comment starts, after blanks from one offset to another. */
  static boolean endsAt(byte[] bytes, int blanks, int at) {
    int b = bytes[at];
    return b == '\n' || b == '\r' || (b == '#' && at > blanks);
  }

  /** Returns the start of the next line. */
  static int nextLine(byte[] bytes, int from) {
    int at = from;
    int b;
    while ((b = bytes[at++]) != '\n' && b != '\r') {
      // A comment is never continued.
    }
    return b == '\r' && bytes[at] == '\n' ? at + 1 : at;
  }
}

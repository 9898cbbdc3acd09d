package io.objscan.internal.text;

/** The classes of byte that OBJ and MTL text is made of. */
public final class Text {
  private static final int VERTICAL_TAB = 0x0B;
  private static final int DOS_END_OF_FILE = 0x1A;
  private static final int LOWER_CASE_BIT = 'a' - 'A';
  private static final byte[] BOM = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private Text() {}

  /** Returns whether the byte separates words. */
  public static boolean isBlank(int b) {
    return b <= ' ' && (b == ' ' || b == '\t' || b == VERTICAL_TAB || b == '\f');
  }

  /** Returns whether the byte is a decimal digit. */
  public static boolean isDigit(int b) {
    return b >= '0' && b <= '9';
  }

  public static boolean isLetter(int b) {
    int lower = b | LOWER_CASE_BIT;
    return lower >= 'a' && lower <= 'z';
  }

  public static boolean isSign(int b) {
    return b == '-' || b == '+';
  }

  public static boolean isLineEnd(int b) {
    return b == '\n' || b == '\r';
  }

  /** Returns whether the byte is dropped from both ends of a line. */
  public static boolean isFiller(int b) {
    return isBlank(b) || b == 0 || b == DOS_END_OF_FILE;
  }

  public static boolean isPartOfBom(int b) {
    return b == BOM[0] || b == BOM[1] || b == BOM[2];
  }

  /** Returns the first offset in a line that holds neither filler nor a byte order mark. */
  public static int skipLeadingFiller(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      if (isFiller(bytes[at])) {
        at++;
      } else if (bytes[at] == BOM[0]
          && to - at >= BOM.length
          && bytes[at + 1] == BOM[1]
          && bytes[at + 2] == BOM[2]) {
        at += BOM.length;
      } else {
        break;
      }
    }
    return at;
  }

  public static int skipBlanks(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  public static int skipWord(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && !isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  public static int skipDigits(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  public static int skipLetters(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isLetter(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Returns the byte in lower case if it is an ASCII letter, and otherwise as it is. */
  public static int lowerCase(int b) {
    return isLetter(b) ? b | LOWER_CASE_BIT : b;
  }

  /** Returns whether the bytes are the given lower-case ASCII word, in any letter case. */
  public static boolean matches(byte[] bytes, int from, int to, String word) {
    if (to - from != word.length()) {
      return false;
    }
    for (int i = 0; i < word.length(); i++) {
      if (lowerCase(bytes[from + i]) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}

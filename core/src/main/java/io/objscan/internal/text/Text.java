package io.objscan.internal.text;

import io.objscan.diagnostic.Printable;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The classes of byte that OBJ and MTL text is made of. */
public final class Text {
  /** The bytes that can be read on each side of a block. Those after it are line feeds. */
  public static final int PADDING = 64;

  /** What stands for bytes that are not valid in a charset. */
  public static final char REPLACEMENT = 0xFFFD;

  /** What ZBrush's comments with vertex colours start with. */
  public static final String COLOR_BLOCK_MARK = "#MRGB";

  /** Differs from one JVM to the next, so that no file can be made of names with one hash. */
  private static final long HASH_SEED = System.nanoTime();

  /** 2^64 over the golden ratio: multiplying by it spreads each byte over the upper bits. */
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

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

  /** Returns whether the bytes are one of some lower-case words, each with a space after it. */
  public static boolean isOneOf(byte[] bytes, int from, int to, String words) {
    for (int word = 0; word < words.length(); word = words.indexOf(' ', word) + 1) {
      int same = 0;
      while (from + same < to && lowerCase(bytes[from + same]) == words.charAt(word + same)) {
        same++;
      }
      if (from + same == to && words.charAt(word + same) == ' ') {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a comment line is one of ZBrush's, with vertex colours. */
  public static boolean isColorBlock(byte[] bytes, int from, int to) {
    int length = COLOR_BLOCK_MARK.length();
    boolean marked = to - from > length && isBlank(bytes[from + length]);
    for (int i = 0; marked && i < length; i++) {
      marked = bytes[from + i] == COLOR_BLOCK_MARK.charAt(i);
    }
    return marked;
  }

  /** Returns the bytes, in a longer array if theirs has less than the given length. */
  public static byte[] withRoom(byte[] bytes, int length) {
    long ample = Math.min(Limits.MAX_ARRAY_LENGTH, bytes.length * 3L / 2);
    return length <= bytes.length ? bytes : Arrays.copyOf(bytes, (int) Math.max(length, ample));
  }

  /** Returns the hash of a name. */
  public static int hash(byte[] bytes, int from, int to) {
    long hash = HASH_SEED;
    for (int at = from; at < to; at++) {
      hash = Long.rotateLeft((hash ^ bytes[at]) * GOLDEN, Integer.SIZE);
    }
    return (int) hash;
  }

  /** Returns the warning for a name that is not text in the charset, or null if it is. */
  public static @Nullable String charsetFault(byte[] bytes, int from, int to, Charset charset) {
    int at = from;
    while (at < to && bytes[at] >= 0) {
      at++;
    }
    if (at == to) {
      return null;
    }
    String text = new String(bytes, from, to - from, charset);
    if (text.indexOf(REPLACEMENT) < 0
        || Arrays.equals(text.getBytes(charset), Arrays.copyOfRange(bytes, from, to))) {
      return null;
    }
    return "the name "
        + Printable.quote(text)
        + " is not valid "
        + charset.name()
        + "; give the file's encoding with the charset option";
  }
}

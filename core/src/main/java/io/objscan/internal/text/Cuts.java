package io.objscan.internal.text;

/** Finds places where text can be cut without cutting a statement or a CRLF. */
public final class Cuts {
  /** There is no such place. */
  public static final int NONE = -1;

  /** How far past the line limit a block must reach for the refusal to read the same always. */
  public static final int REFUSAL_MARGIN = 2 * Statement.EXCERPT_REACH;

  private Cuts() {}

  /**
   * Returns a late offset in {@code (from, to]} at which a statement starts, whatever text comes
   * before and after the range; or {@link #NONE}. It passes over every line that might continue.
   */
  public static int nearEnd(byte[] bytes, int from, int to) {
    int at = to > from && bytes[to - 1] == '\r' ? to - 1 : to;
    while (at > from) {
      if (!Text.isLineEnd(bytes[at - 1])) {
        at--;
        continue;
      }
      int cut = at;
      while (at > from && mayBeEmpty(bytes[at - 1])) {
        at--;
      }
      if (at > from && bytes[at - 1] != '\\') {
        return cut;
      }
    }
    return NONE;
  }

  /** As {@link #nearEnd}, for a range that starts with a statement. It misses no cut. */
  public static int afterStart(byte[] bytes, int from, int to, Dialect dialect) {
    int cut = nearEnd(bytes, from, to);
    if (cut == NONE) {
      LineJoiner line = new LineJoiner(dialect);
      line.reset(bytes, from, to);
      for (line.next(); line.position < to; line.next()) {
        cut = line.position;
      }
    }
    return cut;
  }

  private static boolean mayBeEmpty(byte b) {
    return Text.isLineEnd(b) || Text.isFiller(b) || Text.isPartOfBom(b);
  }
}

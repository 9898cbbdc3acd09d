package io.objscan.internal.text;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Cuts text into logical lines: it trims them, drops their comments and joins their continuations.
 */
public final class LineJoiner {
  private static final int NONE = -1;

  private final Dialect dialect;
  private byte[] raw = {};
  private int rawEnd;

  /** The offset of the next physical line. */
  public int position;

  /** The number of physical lines before {@link #position}. */
  public int linesRead;

  /** The logical line is {@code text[start..end)}, in the raw bytes unless it was joined. */
  public byte[] text = raw;

  public boolean isJoined;
  public int start;
  public int end;

  /** The raw extent of the logical line, less its last line end. */
  public int firstLineStart;

  public int lastLineEnd;
  public int linesBefore;

  private byte[] joined = {};

  /** For each joined piece, its offset in {@link #joined} and then its raw offset. */
  private int[] pieces = {};

  private int piecesEnd;

  private int pieceStart;
  private int pieceEnd;
  private boolean keywordSeen;
  private boolean holdsName;

  LineJoiner(Dialect dialect) {
    this.dialect = dialect;
  }

  public void reset(byte[] bytes, int from, int to) {
    raw = bytes;
    position = from;
    rawEnd = to;
    linesRead = 0;
  }

  public byte[] raw() {
    return raw;
  }

  public int rawEnd() {
    return rawEnd;
  }

  /** Reads the next logical line, which may be empty. There must be one. */
  public void next() {
    firstLineStart = position;
    linesBefore = linesRead;
    keywordSeen = false;
    piecesEnd = 0;
    boolean continues = readPiece(false);
    isJoined = continues;
    text = raw;
    start = pieceStart;
    end = pieceEnd;
    if (continues) {
      joinContinuations();
    }
  }

  /** Returns the raw offset of an offset in {@link #text}. */
  public int rawOffset(int offset) {
    if (!isJoined) {
      return offset;
    }
    int piece = piecesEnd - 2;
    while (piece > 0 && pieces[piece] > offset) {
      piece -= 2;
    }
    return piece < 0 ? firstLineStart : pieces[piece + 1] + offset - pieces[piece];
  }

  private void joinContinuations() {
    int length = append(0);
    for (boolean continues = true; continues && position < rawEnd; ) {
      continues = readPiece(true);
      length = append(length);
    }
    // What reads a number stops only at a byte that is no part of one.
    joined = Text.withRoom(joined, length + 1);
    joined[length] = '\n';
    text = joined;
    start = 0;
    end = length;
  }

  private int append(int length) {
    int size = pieceEnd - pieceStart;
    if (size == 0) {
      return length;
    }
    int at = length == 0 ? 0 : length + 1;
    joined = Text.withRoom(joined, at + size + 1);
    joined[length] = ' ';
    System.arraycopy(raw, pieceStart, joined, at, size);
    pieces = IntArrays.grow(pieces, piecesEnd + 2, piecesEnd);
    pieces[piecesEnd++] = at;
    pieces[piecesEnd++] = pieceStart;
    return at + size;
  }

  /** Reads one physical line as the current piece, and returns whether the statement goes on. */
  private boolean readPiece(boolean continuing) {
    byte[] bytes = raw;
    int lineStart = position;
    int firstHash = NONE;
    int to = lineStart;
    for (; to < rawEnd; to++) {
      byte b = bytes[to];
      if (b <= '#') {
        if (Text.isLineEnd(b)) {
          break;
        } else if (b == '#' && firstHash == NONE) {
          firstHash = to;
        }
      }
    }
    lastLineEnd = to;
    boolean crlf = to + 1 < rawEnd && bytes[to] == '\r' && bytes[to + 1] == '\n';
    position = Math.min(rawEnd, to + (crlf ? 2 : 1));
    linesRead++;

    int from = Text.skipLeadingFiller(bytes, lineStart, to);
    while (to > from && Text.isFiller(bytes[to - 1])) {
      to--;
    }
    pieceStart = from;
    pieceEnd = to;
    if (from == to) {
      return continuing;
    }
    // After a byte of 0x80 or more, a backslash may be the second half of a Shift-JIS character.
    boolean continues = bytes[to - 1] == '\\' && (to - 1 == from || bytes[to - 2] >= 0);
    if (!continues && firstHash == NONE) {
      return false;
    }
    boolean hasComment = cutPiece(continues ? to - 1 : to, firstHash);
    return continues && !hasComment;
  }

  /** Ends the piece at its comment or else at {@code to}, and returns whether it has a comment. */
  private boolean cutPiece(int to, int firstHash) {
    if (!keywordSeen && pieceStart < to) {
      keywordSeen = true;
      int keywordEnd = Text.skipWord(raw, pieceStart, firstHash == NONE ? to : firstHash);
      holdsName = keywordEnd != firstHash && dialect.takesName(raw, pieceStart, keywordEnd);
    }
    int cut = firstHash == NONE ? to : firstHash;
    while (cut < to && !(raw[cut] == '#' && startsComment(cut, to))) {
      cut++;
    }
    boolean hasComment = cut < to;
    while (cut > pieceStart && Text.isBlank(raw[cut - 1])) {
      cut--;
    }
    pieceEnd = cut;
    return hasComment;
  }

  private boolean startsComment(int hash, int to) {
    if (holdsName) {
      return (hash == pieceStart || Text.isBlank(raw[hash - 1]))
          && (hash + 1 == to || Text.isBlank(raw[hash + 1]));
    }
    return hash == pieceStart || !NonFinite.isHashOfNumber(raw, pieceStart, hash, to);
  }
}

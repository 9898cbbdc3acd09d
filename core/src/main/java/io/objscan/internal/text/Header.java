package io.objscan.internal.text;

import java.io.ByteArrayOutputStream;

/** Gathers the comment lines at the top of a file, up to the first that does not fit in 64 KiB. */
public final class Header {
  /** The most bytes of a header. */
  public static final int MAX_BYTES = 64 << 10;

  private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
  private boolean full;

  /** Creates an empty header. */
  public Header() {}

  /** Adds the line of an empty statement, if that is a comment. */
  public void add(Statement statement) {
    add(statement.line().raw(), statement.commentStart(), statement.commentEnd());
  }

  /** Adds a line, unless it is empty. */
  public void add(byte[] text, int from, int to) {
    full |= lines.size() + (to - from) >= MAX_BYTES;
    if (!full && to > from) {
      lines.write(text, from, to - from);
      lines.write('\n');
    }
  }

  /** Returns the lines, each with a line feed after it. */
  public byte[] toBytes() {
    return lines.toByteArray();
  }
}

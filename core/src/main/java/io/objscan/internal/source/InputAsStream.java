package io.objscan.internal.source;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** An input from its start, for the JDK's decoding streams. */
final class InputAsStream extends InputStream {
  private final Input input;
  private final byte[] head;
  private volatile long position;
  private boolean ended;
  private @Nullable IOException failure;

  /** Gives the {@code head}, which was already read from the input, and then the rest. */
  InputAsStream(Input input, byte[] head) {
    this.input = input;
    this.head = head;
  }

  long position() {
    return position;
  }

  /** Throws the input's own failure again, which GZIPInputStream hides between two members. */
  void rethrowFailure() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }

  /** Never 0, which JDK 17's GZIPInputStream would take for the end after a member. */
  @Override
  public int available() {
    return 1;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    long offset = position;
    int count = 0;
    if (offset < head.length) {
      count = Math.min(length, head.length - (int) offset);
      System.arraycopy(head, (int) offset, into, at, count);
    } else if (!ended) {
      try {
        count = input.read(offset, into, at, length);
      } catch (IOException e) {
        failure = e;
        throw e;
      }
      ended = count < length;
    }
    position = offset + count;
    return count == 0 && length > 0 ? -1 : count;
  }
}

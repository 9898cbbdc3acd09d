package io.objscan.internal.source;

import io.objscan.internal.parallel.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream whose first bytes can be looked at, and whose bytes are counted. */
final class CountedStream extends InputStream {
  /** The first bytes, which are read again. */
  final byte[] head;

  private final InputStream stream;
  private volatile long position;
  private long contentEnd;
  private boolean ended;
  private @Nullable IOException failure;

  CountedStream(InputStream stream) throws IOException {
    this.stream = stream;
    byte[] first = new byte[Signatures.LENGTH];
    head = Arrays.copyOf(first, readFully(stream, first, 0, first.length));
    ended = head.length < first.length;
  }

  /** Reads {@code length} bytes, or fewer only at the end, and returns how many. */
  static int readFully(InputStream stream, byte[] into, int at, int length) throws IOException {
    int count = 0;
    for (int read = 0; read >= 0 && (count += read) < length; ) {
      // A slow stream may take long to fill a block.
      Workers.checkInterruptedIo();
      read = stream.read(into, at + count, length - count);
    }
    return count;
  }

  static int readOne(InputStream stream) throws IOException {
    byte[] one = new byte[1];
    return readFully(stream, one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  /** Returns how many bytes have been read. Any thread may ask. */
  long position() {
    return position;
  }

  /** Returns the end of the last byte read that is not zero. */
  long contentEnd() {
    return contentEnd;
  }

  /** Throws the stream's own failure again, which GZIPInputStream hides between two members. */
  void rethrowFailure() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }

  /** Never 0, which Android's GZIPInputStream would take for the end after a member. */
  @Override
  public int available() {
    return 1;
  }

  @Override
  public int read() throws IOException {
    return readOne(this);
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    long offset = position;
    int count = -1;
    if (offset < head.length) {
      count = Math.min(length, head.length - (int) offset);
      System.arraycopy(head, (int) offset, into, at, count);
    } else if (!ended) {
      try {
        count = stream.read(into, at, length);
      } catch (IOException e) {
        failure = e;
        throw e;
      }
      ended = count < 0;
    }
    int content = count;
    while (content > 0 && into[at + content - 1] == 0) {
      content--;
    }
    contentEnd = content > 0 ? offset + content : contentEnd;
    position = offset + Math.max(count, 0);
    return count;
  }
}

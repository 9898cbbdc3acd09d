package io.objscan.internal.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;

/** A stream, read in order. */
final class StreamInput extends Input {
  private final InputStream stream;
  private final boolean owned;

  StreamInput(InputStream stream, boolean owned) {
    this.stream = stream;
    this.owned = owned;
  }

  @Override
  long size() {
    return UNKNOWN_SIZE;
  }

  @Override
  int read(long offset, byte[] into, int at, int length) throws IOException {
    int count = 0;
    while (count < length) {
      // A slow stream may take long to fill a block.
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted");
      }
      int read = stream.read(into, at + count, length - count);
      if (read < 0) {
        break;
      }
      count += read;
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    if (owned) {
      stream.close();
    }
  }
}

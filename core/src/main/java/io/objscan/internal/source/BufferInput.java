package io.objscan.internal.source;

import java.nio.ByteBuffer;

/** The remaining bytes of a buffer, which is left as it is. */
final class BufferInput extends Input {
  private final ByteBuffer buffer;

  BufferInput(ByteBuffer buffer) {
    this.buffer = buffer.slice();
  }

  @Override
  long size() {
    return buffer.limit();
  }

  @Override
  int read(long offset, byte[] into, int at, int length) {
    int count = (int) Math.min(length, size() - offset);
    buffer.get((int) offset, into, at, count);
    return count;
  }
}

package io.objscan.gltf;

import java.io.IOException;
import java.io.OutputStream;

/** Counts the bytes on their way to a stream, and stops if the thread is interrupted. */
final class ByteCounter extends OutputStream {
  private final OutputStream out;
  private long count;

  ByteCounter(OutputStream out) {
    this.out = out;
  }

  long count() {
    return count;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    BinaryChunk.checkInterrupt();
    out.write(bytes, from, length);
    count += length;
  }
}

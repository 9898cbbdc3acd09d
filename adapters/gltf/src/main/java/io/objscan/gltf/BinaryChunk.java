package io.objscan.gltf;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;

/** Streams little-endian words through one buffer, a batch at a time. */
final class BinaryChunk {
  /** The size of an int and a float. Every chunk and view starts at a multiple of it. */
  static final int WORD = 4;

  /** The most words of one call: few enough to stay in the processor's cache. */
  static final int BATCH = 1 << 13;

  private static final int BUFFER_WORDS = 8 * BATCH;

  /** Room in which callers may prepare a batch. */
  final float[] floatBatch = new float[BATCH];

  final int[] intBatch = new int[BATCH];

  private final OutputStream out;
  private final ByteBuffer bytes =
      ByteBuffer.allocate(WORD * BUFFER_WORDS).order(ByteOrder.LITTLE_ENDIAN);
  private final FloatBuffer floats = bytes.asFloatBuffer();
  private final IntBuffer ints = bytes.asIntBuffer();
  private int words;

  BinaryChunk(OutputStream out) {
    this.out = Objects.requireNonNull(out);
  }

  /** Returns a length rounded up to whole words. */
  static long padded(long bytes) {
    return (bytes + WORD - 1) / WORD * WORD;
  }

  void put(float[] values, int from, int count) throws IOException {
    floats.put(claim(count), values, from, count);
  }

  void put(int[] values, int from, int count) throws IOException {
    ints.put(claim(count), values, from, count);
  }

  /** Writes what is buffered, and returns the stream, to which bytes may then go directly. */
  OutputStream drain() throws IOException {
    checkInterrupt();
    out.write(bytes.array(), 0, WORD * words);
    words = 0;
    return out;
  }

  static void checkInterrupt() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("interrupted while writing a GLB file");
    }
  }

  private int claim(int count) throws IOException {
    if (words + count > BUFFER_WORDS) {
      drain();
    }
    words += count;
    return words - count;
  }
}

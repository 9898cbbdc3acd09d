package io.objscan.mesh;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ReadOnlyBufferException;

/** Writes separate vertex arrays as one, in the order of a layout. */
final class Interleaver {
  private final VertexData vertices;
  private final VertexLayout layout;
  private final int stride;

  Interleaver(VertexData vertices, VertexLayout layout) {
    this.vertices = vertices;
    this.layout = layout;
    stride = layout.strideFloats();
  }

  float[] toArray(int threads) {
    long floats = (long) vertices.count() * stride;
    float[] target = new float[MeshTooLargeException.check(floats, "interleaved floats")];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        write(from, to, target, from * stride);
      }
    }.over(vertices.count(), threads);
    return target;
  }

  void into(ByteBuffer target) {
    long bytes = (long) vertices.count() * layout.strideBytes();
    if (target.isReadOnly()) {
      throw new ReadOnlyBufferException();
    } else if (bytes > target.remaining()) {
      throw new IllegalArgumentException(
          "the vertices need " + bytes + " bytes, but the buffer has " + target.remaining());
    }
    FloatBuffer floats = target.asFloatBuffer();
    float[] staging = new float[Math.min(ParallelRange.CHUNK, vertices.count()) * stride];
    // On the caller's thread alone: its buffer may be a view of memory that is confined to it.
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        write(from, to, staging, 0);
        floats.put(from * stride, staging, 0, (to - from) * stride);
      }
    }.over(vertices.count(), 1);
    target.position(target.position() + (int) bytes);
  }

  private void write(int from, int to, float[] target, int start) {
    int at = start;
    for (VertexAttribute attribute : layout.attributes()) {
      float[] values = vertices.values(attribute);
      int width = attribute.components();
      if (values.length > 0) {
        copy(values, width, from, to, target, at);
      } else {
        for (int component = 0; component < width; component++) {
          fill(attribute.fallback(component), to - from, target, at + component);
        }
      }
      at += width;
    }
  }

  private void copy(float[] values, int width, int from, int to, float[] target, int start) {
    for (int vertex = from, at = start; vertex < to; vertex++, at += stride) {
      Gather.copyRow(values, vertex * width, target, at, width);
    }
  }

  private void fill(float value, int count, float[] target, int start) {
    for (int i = 0; i < count; i++) {
      target[start + i * stride] = value;
    }
  }
}

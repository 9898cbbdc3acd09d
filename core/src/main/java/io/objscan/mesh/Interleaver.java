package io.objscan.mesh;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.List;

/** Writes separate vertex arrays as one, in the order and formats of a layout. */
final class Interleaver {
  private static final int NANOS_A_VERTEX = 4;

  // What stands in for an attribute that a mesh lacks.
  private static final float[] ZEROS = {0, 0, 0};
  private static final float[] WHITE = {1, 1, 1, 1};
  private static final float[] X_AXIS = {1, 0, 0, 1};

  private final int count;
  private final VertexLayout layout;
  private final List<VertexAttribute> attributes;

  /** For each attribute, its values, or one row that serves all vertices. */
  private final float[][] columns;

  /** For each attribute, the floats from one vertex's row to the next. */
  private final int[] steps;

  /** The vertices must have normals, of their own or averaged, if the layout does. */
  Interleaver(VertexData vertices, VertexLayout layout) {
    this.layout = layout;
    count = vertices.count();
    attributes = layout.attributes();
    columns = new float[attributes.size()][];
    steps = new int[columns.length];
    for (int i = 0; i < columns.length; i++) {
      VertexAttribute attribute = attributes.get(i);
      float[] values = values(vertices, attribute);
      steps[i] = values.length == 0 ? 0 : attribute.components();
      columns[i] = values.length == 0 ? fallback(attribute) : values;
      if (layout.type(attribute) == ComponentType.HALF_FLOAT) {
        requireHalves(attribute, values);
      }
    }
  }

  /** Returns a new direct buffer in native order. */
  static ByteBuffer allocateDirect(long bytes) {
    return ByteBuffer.allocateDirect(VertexData.checkLength(bytes, "bytes in a buffer"))
        .order(ByteOrder.nativeOrder());
  }

  float[] toArray(Workers workers) {
    if (layout.isPacked()) {
      throw new IllegalArgumentException(layout + " is packed, so it needs a ByteBuffer");
    }
    int stride = layout.strideFloats();
    float[] target = new float[VertexData.checkLength((long) count * stride, "interleaved floats")];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        writeFloats(from, to, target, from * stride);
      }
    }.over(count, NANOS_A_VERTEX, workers);
    return target;
  }

  /**
   * Writes from a buffer's position on, which it leaves, and returns the number of bytes. It works
   * on the caller's thread alone: the buffer may be a view of memory that is confined to it.
   */
  int into(ByteBuffer target) {
    long bytes = (long) count * layout.strideBytes();
    if (target.isReadOnly()) {
      throw new ReadOnlyBufferException();
    } else if (bytes > target.remaining()) {
      throw new IllegalArgumentException(
          "the vertices need " + bytes + " bytes, but the buffer has " + target.remaining());
    }
    int stride = layout.strideFloats();
    FloatBuffer floats = target.asFloatBuffer();
    float[] staging = new float[Math.min(ParallelRange.CHUNK, count) * stride];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        if (layout.isPacked()) {
          for (int column = 0; column < columns.length; column++) {
            pack(column, from, to, target);
          }
        } else {
          writeFloats(from, to, staging, 0);
          floats.put(staging, 0, (to - from) * stride);
        }
      }
    }.over(count, Workers.CALLER);
    return (int) bytes;
  }

  private void writeFloats(int from, int to, float[] target, int start) {
    int stride = layout.strideFloats();
    for (int column = 0; column < columns.length; column++) {
      float[] values = columns[column];
      int step = steps[column];
      int width = attributes.get(column).components();
      int at = start + layout.offsetFloats(attributes.get(column));
      for (int vertex = from; vertex < to; vertex++, at += stride) {
        Vectors.copy(values, vertex * step, target, at, width);
      }
    }
  }

  private void pack(int column, int from, int to, ByteBuffer target) {
    VertexAttribute attribute = attributes.get(column);
    ComponentType type = layout.type(attribute);
    // A file's normal may have any length, and clamping it would turn it.
    boolean toUnit = attribute == VertexAttribute.NORMAL && type.isNormalized();
    int padded = layout.sizeBytes(attribute) / type.bytes();
    float[] row = new float[4];
    int at = target.position() + from * layout.strideBytes() + layout.offsetBytes(attribute);
    for (int vertex = from; vertex < to; vertex++, at += layout.strideBytes()) {
      Vectors.copy(columns[column], vertex * steps[column], row, 0, attribute.components());
      if (toUnit) {
        Vectors.storeUnit(row[0], row[1], row[2], row, 0);
      }
      for (int i = 0; i < padded; i++) {
        put(row[i], type, target, at + i * type.bytes());
      }
    }
  }

  private static void put(float value, ComponentType type, ByteBuffer target, int at) {
    if (type == ComponentType.FLOAT) {
      target.putFloat(at, value);
    } else if (type == ComponentType.HALF_FLOAT) {
      target.putShort(at, HalfFloats.of(value));
    } else {
      int greatest = (1 << (Byte.SIZE * type.bytes() - (type.isSigned() ? 1 : 0))) - 1;
      double clamped = Math.max(type.isSigned() ? -1 : 0, Math.min(1, value));
      int whole = (int) Math.rint(greatest * clamped);
      if (type.bytes() == Byte.BYTES) {
        target.put(at, (byte) whole);
      } else {
        target.putShort(at, (short) whole);
      }
    }
  }

  private static void requireHalves(VertexAttribute attribute, float[] values) {
    for (float value : values) {
      if (Math.abs(value) >= HalfFloats.TOO_LARGE && Float.isFinite(value)) {
        throw new IllegalArgumentException(
            attribute + " holds " + value + ", which is too large for a half float");
      }
    }
  }

  private static float[] values(VertexData vertices, VertexAttribute attribute) {
    float[] averaged = vertices.averagedNormals();
    return switch (attribute) {
      case POSITION -> vertices.positions();
      case NORMAL -> averaged == null ? vertices.normals() : averaged;
      case TEX_COORD -> vertices.texCoords();
      case COLOR -> vertices.colors();
      case TANGENT -> vertices.tangents();
    };
  }

  private static float[] fallback(VertexAttribute attribute) {
    return switch (attribute) {
      case POSITION, TEX_COORD -> ZEROS;
      case NORMAL -> new float[] {0, 0, 1};
      case COLOR -> WHITE;
      case TANGENT -> X_AXIS;
    };
  }
}

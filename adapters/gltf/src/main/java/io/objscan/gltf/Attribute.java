package io.objscan.gltf;

import io.objscan.mesh.Mesh;
import io.objscan.model.ColorValues;
import java.io.IOException;

/** A vertex attribute, under its name in glTF, and how its values become what glTF asks for. */
enum Attribute {
  POSITION(3),
  NORMAL(3),
  TANGENT(4),
  TEXCOORD_0(2),
  /** The last, since a primitive may do without it. */
  COLOR_0(4);

  /** How far from 1 a normal's squared length may be: a third of what the validator allows. */
  private static final float UNIT_TOLERANCE = 4e-4f;

  final int width;

  Attribute(int width) {
    this.width = width;
  }

  float[] of(Mesh mesh) {
    return switch (this) {
      case POSITION -> mesh.positions();
      case NORMAL -> mesh.normals();
      case TANGENT -> mesh.tangents();
      case TEXCOORD_0 -> mesh.texCoords();
      case COLOR_0 -> mesh.colors();
    };
  }

  /** Writes a run of vertices from this attribute's array, which is not changed. */
  void write(float[] values, int first, int count, BinaryChunk chunk) throws IOException {
    int step = BinaryChunk.BATCH / width * width;
    int end = width * (first + count);
    for (int from = width * first, length; from < end; from += length) {
      length = Math.min(step, end - from);
      if (this == POSITION || this == TANGENT) {
        chunk.put(values, from, length);
      } else {
        System.arraycopy(values, from, chunk.floatBatch, 0, length);
        convert(chunk.floatBatch, length);
        chunk.put(chunk.floatBatch, 0, length);
      }
    }
  }

  private void convert(float[] batch, int length) {
    if (this == NORMAL) {
      normalize(batch, length);
    } else if (this == TEXCOORD_0) {
      flipV(batch, length);
    } else {
      Linear.convert(batch, length);
    }
  }

  private static void normalize(float[] normals, int length) {
    for (int i = 0; i < length; i += 3) {
      double x = normals[i];
      double y = normals[i + 1];
      double z = normals[i + 2];
      double squared = x * x + y * y + z * z;
      if (Math.abs(squared - 1) > UNIT_TOLERANCE) {
        double scale = 1 / Math.sqrt(squared);
        normals[i] = (float) (x * scale);
        normals[i + 1] = (float) (y * scale);
        normals[i + 2] = (float) (z * scale);
      }
    }
  }

  /** glTF counts from the top of the image. */
  private static void flipV(float[] texCoords, int length) {
    for (int i = 1; i < length; i += 2) {
      texCoords[i] = 1 - texCoords[i];
    }
  }

  /** Makes sRGB linear by a table, since a power for each channel would outlast the whole write. */
  private static final class Linear {
    /** Between so many steps, a straight line is within 0.000001 of the curve. */
    private static final int STEPS = 1024;

    private static final float[] TABLE = new float[STEPS + 2];

    static {
      for (int i = 0; i < TABLE.length; i++) {
        TABLE[i] = ColorValues.toLinear((float) i / STEPS);
      }
    }

    static void convert(float[] colors, int length) {
      for (int i = 0; i < length; i += 4) {
        colors[i] = of(colors[i]);
        colors[i + 1] = of(colors[i + 1]);
        colors[i + 2] = of(colors[i + 2]);
        colors[i + 3] = ColorValues.clamp(colors[i + 3]);
      }
    }

    private static float of(float srgb) {
      float place = STEPS * ColorValues.clamp(srgb);
      int step = (int) place;
      return TABLE[step] + (place - step) * (TABLE[step + 1] - TABLE[step]);
    }
  }
}

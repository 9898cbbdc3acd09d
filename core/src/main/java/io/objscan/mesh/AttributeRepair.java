package io.objscan.mesh;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.ColorValues;
import java.util.concurrent.atomic.AtomicBoolean;

/** Makes a model's values fit to draw. Each result is a new array. */
final class AttributeRepair {
  private static final float BYTE_MAX = 255;

  /** 65,535 over 255. */
  private static final float SHORT_MAX_IN_BYTES = 257;

  /** So many 255ths are 0.2, which a file may well have written. */
  private static final int STEPS_OF_A_FIFTH = 51;

  private AttributeRepair() {}

  /** Returns the texture coordinates, with (0, 0) for those that are not finite. */
  static float[] texCoords(float[] written) {
    float[] repaired = new float[written.length];
    for (int at = 0; at < written.length; at += 2) {
      if (Float.isFinite(written[at]) && Float.isFinite(written[at + 1])) {
        Vectors.copy(written, at, repaired, at, 2);
      }
    }
    return repaired;
  }

  /** Returns the normals, with the z axis for those of no use. */
  static float[] normals(float[] written) {
    float[] repaired = new float[written.length];
    for (int at = 0; at < written.length; at += 3) {
      if (Vectors.hasDirection(written, at)) {
        Vectors.copy(written, at, repaired, at, 3);
      } else {
        repaired[at + 2] = 1;
      }
    }
    return repaired;
  }

  /** Returns the normals at length 1, with zeros for those of no use. */
  static float[] normalized(float[] normals, Workers workers) {
    float[] units = new float[normals.length];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
          Vectors.storeUnit(normals[at], normals[at + 1], normals[at + 2], units, at);
        }
      }
    }.over(normals.length / 3, 3, workers);
    return units;
  }

  /** Returns red, green, blue and alpha of each position, with white for what is not finite. */
  static float[] colors(float[] rgb, float[] alphas, Workers workers) {
    float[] rgba = new float[VertexData.checkLength(4L * (rgb.length / 3), "floats")];
    AtomicBoolean aboveOne = new AtomicBoolean();
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        boolean found = false;
        for (int i = from; i < to; i++) {
          found |= storeColor(rgb, alphas, i, rgba);
        }
        if (found) {
          aboveOne.set(true);
        }
      }
    }.over(rgb.length / 3, 2, workers);
    if (aboveOne.get()) {
      rescale(rgba, scaleOf(rgb), scaleOf(alphas));
    }
    return rgba;
  }

  /** Returns whether a channel is above 1. */
  private static boolean storeColor(float[] rgb, float[] alphas, int position, float[] rgba) {
    float red = rgb[3 * position];
    float green = rgb[3 * position + 1];
    float blue = rgb[3 * position + 2];
    float alpha = alphas.length > 0 && Float.isFinite(alphas[position]) ? alphas[position] : 1;
    boolean finite = Double.isFinite((double) red + green + blue);
    rgba[4 * position] = finite ? red : 1;
    rgba[4 * position + 1] = finite ? green : 1;
    rgba[4 * position + 2] = finite ? blue : 1;
    rgba[4 * position + 3] = alpha;
    return red > 1 || green > 1 || blue > 1 || alpha > 1;
  }

  /** White and opaque are what a position with no colour has, so they stay. */
  private static void rescale(float[] rgba, float colorScale, float alphaScale) {
    for (int at = 0; at < rgba.length; at += 4) {
      if (rgba[at] != 1 || rgba[at + 1] != 1 || rgba[at + 2] != 1) {
        rgba[at] /= colorScale;
        rgba[at + 1] /= colorScale;
        rgba[at + 2] /= colorScale;
      }
      rgba[at + 3] /= rgba[at + 3] == 1 ? 1 : alphaScale;
    }
  }

  /** The reader divides whole numbers by 255, so those of 16 bits arrive as 255ths up to 257. */
  private static float scaleOf(float[] channels) {
    boolean divided = false;
    float greatest = 0;
    for (float value : channels) {
      if (Float.isFinite(value)) {
        int steps = Math.round(value * BYTE_MAX);
        if (steps / BYTE_MAX != value || value > SHORT_MAX_IN_BYTES) {
          return ColorValues.scaleOf(channels);
        }
        divided |= steps % STEPS_OF_A_FIFTH != 0 || value > BYTE_MAX;
        greatest = Math.max(greatest, value);
      }
    }
    return divided && greatest > 1 ? SHORT_MAX_IN_BYTES : ColorValues.scaleOf(channels);
  }
}

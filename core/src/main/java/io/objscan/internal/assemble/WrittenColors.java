package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import java.util.Arrays;

/** Turns vertex colours as written into one colour from 0 to 1 for each position. */
final class WrittenColors {
  private static final float BYTE_MAX = 255;

  private WrittenColors() {}

  /** Finishes colours or alphas in place, taking those not written from the block or else white. */
  static float[] finish(float[] written, float[] block, int length) {
    float[] values = written;
    if (written.length == 0 && block.length > 0) {
      values = new float[length];
      Arrays.fill(values, Attribute.COLOR.filler);
    }
    boolean bytes = areBytes(written);
    for (int i = 0; i < values.length; i++) {
      if (Attribute.isUnset(values[i])) {
        values[i] = i < block.length ? block[i] : 1;
      } else if (bytes) {
        values[i] /= BYTE_MAX;
      }
    }
    return values;
  }

  /** Returns whether all finite values are whole numbers, and some exceed 1. */
  private static boolean areBytes(float[] values) {
    boolean exceedsOne = false;
    for (float value : values) {
      if (Float.isFinite(value)) {
        if (value != Math.rint(value)) {
          return false;
        }
        exceedsOne |= value > 1;
      }
    }
    return exceedsOne;
  }
}

package io.objscan.mesh;

import io.objscan.model.ObjModel;

/** Makes a model's values fit to draw. An array that needs no repair is returned as it is. */
final class AttributeRepair {
  static final float[] NONE = {};

  private AttributeRepair() {}

  /** Returns the texture coordinates, with (0, 0) for those that are not finite. */
  static float[] texCoords(float[] written, int threads) {
    Search notFinite =
        new Search() {
          @Override
          boolean foundIn(int from, int to) {
            for (int i = from; i < to; i++) {
              if (!Float.isFinite(written[i])) {
                return true;
              }
            }
            return false;
          }
        };
    if (!notFinite.findsAny(written.length, threads)) {
      return written;
    }
    float[] repaired = new float[written.length];
    for (int at = 0; at < written.length; at += 2) {
      if (Float.isFinite(written[at]) && Float.isFinite(written[at + 1])) {
        Gather.copyRow(written, at, repaired, at, 2);
      }
    }
    return repaired;
  }

  /** Returns red, green, blue and alpha of each position, with white for what is not finite. */
  static float[] colors(ObjModel model, int threads) {
    float[] rgb = model.colors();
    float[] alphas = model.alphas();
    if (rgb.length == 0) {
      return NONE;
    }
    float[] rgba = new float[MeshTooLargeException.check(4L * model.positionCount(), "floats")];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int i = from; i < to; i++) {
          boolean finite = Double.isFinite((double) rgb[3 * i] + rgb[3 * i + 1] + rgb[3 * i + 2]);
          rgba[4 * i] = finite ? rgb[3 * i] : 1;
          rgba[4 * i + 1] = finite ? rgb[3 * i + 1] : 1;
          rgba[4 * i + 2] = finite ? rgb[3 * i + 2] : 1;
          rgba[4 * i + 3] = alphas.length > 0 && Float.isFinite(alphas[i]) ? alphas[i] : 1;
        }
      }
    }.over(model.positionCount(), threads);
    return rgba;
  }

  /** Returns whether a normal is finite and not zero. */
  static boolean isUsable(float[] normals, int index) {
    int at = 3 * index;
    double sum = (double) Math.abs(normals[at]) + Math.abs(normals[at + 1]);
    return Vectors.hasDirection(sum + Math.abs(normals[at + 2]));
  }

  /** Returns the normals, with the z axis for those of no use. */
  static float[] normals(float[] written, int threads) {
    Search unusable =
        new Search() {
          @Override
          boolean foundIn(int from, int to) {
            for (int i = from; i < to; i++) {
              if (!isUsable(written, i)) {
                return true;
              }
            }
            return false;
          }
        };
    if (!unusable.findsAny(written.length / 3, threads)) {
      return written;
    }
    float[] repaired = new float[written.length];
    for (int at = 0; at < written.length; at += 3) {
      if (isUsable(written, at / 3)) {
        Gather.copyRow(written, at, repaired, at, 3);
      } else {
        repaired[at + 2] = 1;
      }
    }
    return repaired;
  }

  /** Returns usable normals at length 1. */
  static float[] normalized(float[] normals, int threads) {
    float[] units = new float[normals.length];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
          Vectors.storeUnit(normals[at], normals[at + 1], normals[at + 2], units, at);
        }
      }
    }.over(normals.length / 3, threads);
    return units;
  }
}

package io.objscan.mesh;

import io.objscan.model.ObjModel;

/**
 * A model's positions relative to the mesh's origin, both in the file's axes.
 *
 * @param bounds the box round all these positions, used or not
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record OriginShift(float[] positions, double[] origin, Bounds bounds) {
  private static final double MIN_DISTANCE = 100_000;
  private static final double MIN_DIAGONALS = 8;

  /** Places the positions round the given origin, or an automatic one if that is empty. */
  static OriginShift of(ObjModel model, int[] corners, double[] given, int threads) {
    float[] positions = model.positions();
    Bounds bounds = Box.around(positions, threads);
    double[] origin = given;
    if (given.length == 0) {
      origin = mayBeFar(bounds) ? automaticOrigin(model, corners, threads) : new double[3];
    }
    if (origin[0] == 0 && origin[1] == 0 && origin[2] == 0) {
      return new OriginShift(positions, origin, bounds);
    }
    float[] shifted = shift(model, origin, threads);
    return new OriginShift(shifted, origin, Box.around(shifted, threads));
  }

  /** Errs towards true by far more than rounding to float can matter. */
  private static boolean mayBeFar(Bounds bounds) {
    double[] center = bounds.center();
    double reach = Vectors.length(center[0], center[1], center[2]) + bounds.diagonal() / 2;
    return reach > 0.99 * MIN_DISTANCE;
  }

  /** Judges the positions in use, in full: a stray unused one must not cost the others digits. */
  private static double[] automaticOrigin(ObjModel model, int[] corners, int threads) {
    float[] rounded = model.positions();
    double[] precise = preciseOrEmpty(model);
    long[] used = UsedPositions.mark(corners, model.positionCount(), threads);
    double far = Double.POSITIVE_INFINITY;
    double[] min = {far, far, far};
    double[] max = {-far, -far, -far};
    for (int position = 0, at = 0; at < rounded.length; position++, at += 3) {
      boolean finite = Double.isFinite((double) rounded[at] + rounded[at + 1] + rounded[at + 2]);
      if (finite && (used[position >>> 6] & 1L << position) != 0) {
        for (int axis = 0; axis < 3; axis++) {
          double value = precise.length == 0 ? rounded[at + axis] : precise[at + axis];
          if (value < min[axis]) {
            min[axis] = value;
          }
          if (value > max[axis]) {
            max[axis] = value;
          }
        }
      }
    }
    double[] center = {(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2};
    double distance = Vectors.length(center[0], center[1], center[2]);
    double diagonal = Vectors.length(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
    // With no finite position the distance is NaN, and fails.
    boolean isFar = distance >= MIN_DISTANCE && distance > MIN_DIAGONALS * diagonal;
    return isFar ? center : new double[3];
  }

  private static float[] shift(ObjModel model, double[] origin, int threads) {
    float[] rounded = model.positions();
    double[] precise = preciseOrEmpty(model);
    float[] shifted = new float[rounded.length];
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
          for (int axis = 0; axis < 3; axis++) {
            double value = precise.length == 0 ? rounded[at + axis] : precise[at + axis];
            shifted[at + axis] = (float) (value - origin[axis]);
          }
        }
      }
    }.over(model.positionCount(), threads);
    return shifted;
  }

  private static double[] preciseOrEmpty(ObjModel model) {
    return model.hasPrecisePositions() ? model.positionsAsDoubles() : new double[0];
  }
}

package io.objscan.mesh;

import io.objscan.internal.geometry.Bits;
import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.geometry.dedupe.UsedPositions;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.ObjModel;
import java.util.Arrays;

/** Chooses the point that a mesh's floats are measured from, in the file's axes. */
final class OriginShift {
  /** A small model that lies this far from zero gets an origin whether it needs one or not. */
  static final double ALWAYS_FROM = 100_000;

  /** Such a model is small if it lies so many of its diagonals from zero. */
  private static final double MIN_DIAGONALS = 8;

  /** The bulk of the positions is away from a point that lies so many of their spreads from it. */
  private static final double MIN_SPREADS = 4;

  /** Enough positions or elements to judge most of them by. */
  private static final int SAMPLE = 1 << 12;

  // The share of an element's size by which rounding may bend it: before a better origin is looked
  // for, and before a warning. If few elements are bent, only what ruins one counts.
  private static final double VISIBLE = 1e-3;
  private static final double HARMFUL = 1e-2;
  private static final double RUINOUS = 1e-1;
  private static final double FEW = 1e-2;

  private final ObjModel model;
  private final double[] exact;
  private final Workers workers;

  /** The box round the positions in use: a stray unused one must not cost the others digits. */
  private final Box box = new Box();

  // Of the used positions that are not zero: their median on each axis, and how far half lie from
  // it.
  private final double[] median = new double[3];
  private final double[] spread = new double[3];

  private final RoundingDamage damage;

  OriginShift(ObjModel model, int[] corners, Workers workers) {
    this.model = model;
    this.workers = workers;
    exact = model.positionsAsDoubles();
    long[] used = new UsedPositions(corners, model.positionCount(), workers).bits();
    int usedCount = 0;
    for (long word : used) {
      usedCount += Long.bitCount(word);
    }
    survey(used, usedCount);
    damage = new RoundingDamage(model, exact, box, pointSpacing(usedCount), workers);
  }

  private void survey(long[] used, int usedCount) {
    double[][] sample = new double[3][Math.min(usedCount, SAMPLE)];
    int every = usedCount / SAMPLE + 1;
    int size = 0;
    for (int position = 0, skip = 0; 3 * position < exact.length; position++) {
      if (Bits.has(used, position)) {
        double x = exact[3 * position];
        double y = exact[3 * position + 1];
        double z = exact[3 * position + 2];
        box.add(x, y, z);
        if (--skip < 0 && Vectors.hasDirection(Math.abs(x) + Math.abs(y) + Math.abs(z))) {
          sample[0][size] = x;
          sample[1][size] = y;
          sample[2][size++] = z;
          skip = every - 1;
        }
      }
    }
    for (int axis = 0; axis < 3 && size > 0; axis++) {
      double[] values = sample[axis];
      Arrays.sort(values, 0, size);
      median[axis] = values[size / 2];
      for (int i = 0; i < size; i++) {
        values[i] = Math.abs(values[i] - median[axis]);
      }
      Arrays.sort(values, 0, size);
      spread[axis] = values[size / 2];
    }
  }

  /** Returns about how far apart neighbours are, if the bulk of the positions covers a surface. */
  private double pointSpacing(int count) {
    return 4 * Vectors.middle(spread[0], spread[1], spread[2]) / Math.sqrt(Math.max(1, count));
  }

  /** Returns zero or the centre of a far model, unless the bulk of its positions is better off. */
  double[] choose() {
    double[] center = box.center();
    double[] sides = box.sides();
    double distance = Vectors.length(center[0], center[1], center[2]);
    // With no finite position the distance is NaN, and fails.
    boolean far =
        distance >= ALWAYS_FROM
            && distance > MIN_DIAGONALS * Vectors.length(sides[0], sides[1], sides[2]);
    double[] usual = far ? center : new double[3];
    if (!model.hasPrecisePositions() || !isBulkAwayFrom(usual)) {
      return usual;
    }
    double bent = damage.shareBentOnAnAxis(usual, VISIBLE, SAMPLE);
    return bent > FEW && damage.shareBentOnAnAxis(median, VISIBLE, SAMPLE) < bent
        ? median.clone()
        : usual;
  }

  private boolean isBulkAwayFrom(double[] point) {
    double middle = Vectors.middle(spread[0], spread[1], spread[2]);
    for (int axis = 0; axis < 3; axis++) {
      if (Math.abs(median[axis] - point[axis]) > MIN_SPREADS * Math.max(spread[axis], middle)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether rounding about an origin loses digits that give the model its shape. */
  boolean losesShape(double[] origin) {
    return damage.shareBent(origin, HARMFUL, SAMPLE) > FEW
        || damage.shareBent(origin, RUINOUS, Integer.MAX_VALUE) > 0;
  }

  /** Returns all positions, with an origin subtracted before they are rounded. */
  float[] positionsAbout(double[] origin) {
    if (origin[0] == 0 && origin[1] == 0 && origin[2] == 0) {
      return model.positions();
    }
    float[] shifted = new float[exact.length];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
          for (int axis = 0; axis < 3; axis++) {
            shifted[at + axis] = (float) (exact[at + axis] - origin[axis]);
          }
        }
      }
    }.over(model.positionCount(), 2, workers);
    return shifted;
  }
}

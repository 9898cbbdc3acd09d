package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Measures how rounding to floats about an origin bends a model's shapes: its faces, the segments
 * of its polylines, and each point with the next. A shape is bent by the difference between the
 * errors of its corners, so one that is moved as a whole is not.
 */
final class RoundingDamage {
  private static final int NANOS_A_SHAPE = 2;

  private final ObjModel model;
  private final double[] exact;
  private final Box box;
  private final double pointSpacing;
  private final Workers workers;

  /**
   * Prepares to measure a model.
   *
   * @param box the box round the positions in use
   * @param pointSpacing how far apart neighbouring points are thought to be; 0 if it is not known
   */
  RoundingDamage(ObjModel model, double[] exact, Box box, double pointSpacing, Workers workers) {
    this.model = model;
    this.exact = exact;
    this.box = box;
    this.pointSpacing = pointSpacing;
    this.workers = workers;
  }

  /**
   * Returns the share, of up to about so many shapes, that is bent by more than a part of its size.
   */
  double shareBent(double[] origin, double tolerance, int sample) {
    return new Count(origin, tolerance, false).share(sample);
  }

  /** The same, but one long axis hides nothing on the others, as metres of height would degrees. */
  double shareBentOnAnAxis(double[] origin, double tolerance, int sample) {
    return new Count(origin, tolerance, true).share(sample);
  }

  private final class Count extends ParallelRange {
    private final double[] origin;
    private final double tolerance;
    private final boolean byAxis;

    /** No shape of this size or more can be bent. */
    private final double safeSize;

    private final AtomicLong bent = new AtomicLong();
    private Elements elements = Elements.NONE;
    private PrimitiveType type = PrimitiveType.TRIANGLES;
    private int every;

    Count(double[] origin, double tolerance, boolean byAxis) {
      this.origin = origin;
      this.tolerance = tolerance;
      this.byAxis = byAxis;
      double reach = 0;
      for (int axis = 0; axis < 3; axis++) {
        reach =
            Math.max(reach, Math.abs(box.center()[axis] - origin[axis]) + box.sides()[axis] / 2);
      }
      safeSize = byAxis ? Double.POSITIVE_INFINITY : Math.ulp((float) reach) / tolerance;
    }

    double share(int sample) {
      Elements[] kinds = {model.faces(), model.polylines(), model.points()};
      long all = (long) kinds[0].count() + kinds[1].cornerCount() + kinds[2].cornerCount();
      every = (int) (all / sample + 1);
      long tried = 0;
      for (PrimitiveType next : PrimitiveType.values()) {
        type = next;
        elements = kinds[type.slot()];
        int shapes =
            type == PrimitiveType.TRIANGLES ? elements.count() : elements.cornerCount() - 1;
        int chosen = shapes > 0 ? (shapes - 1) / every + 1 : 0;
        over(chosen, NANOS_A_SHAPE, workers);
        tried += chosen;
      }
      return (double) bent.get() / Math.max(1, tried);
    }

    @Override
    protected void range(int worker, int from, int to) {
      int[] corners = elements.positionIndices();
      boolean faces = type == PrimitiveType.TRIANGLES;
      int count = 0;
      for (int shape = from; shape < to; shape++) {
        int first = faces ? elements.start(shape * every) : shape * every;
        int end = faces ? elements.start(shape * every + 1) : first + 2;
        if (!isSafe(3 * corners[first], 3 * corners[first + 1]) && isBent(corners, first, end)) {
          count += type == PrimitiveType.LINES && startsLine(first + 1) ? 0 : 1;
        }
      }
      bent.addAndGet(count);
    }

    private boolean isSafe(int a, int b) {
      double x = Math.abs(exact[a] - exact[b]);
      double y = Math.abs(exact[a + 1] - exact[b + 1]);
      double z = Math.abs(exact[a + 2] - exact[b + 2]);
      return size(x + y + z) >= 3 * safeSize;
    }

    private boolean startsLine(int corner) {
      int size = elements.uniformSize();
      return size > 0 ? corner % size == 0 : Arrays.binarySearch(elements.starts(), corner) >= 0;
    }

    private boolean isBent(int[] corners, int first, int end) {
      Box shape = new Box();
      Box errors = new Box();
      for (int corner = first; corner < end; corner++) {
        int at = 3 * corners[corner];
        shape.add(exact[at], exact[at + 1], exact[at + 2]);
        errors.add(error(at, 0), error(at, 1), error(at, 2));
      }
      double[] sides = shape.sides();
      double[] bends = errors.sides();
      double least =
          byAxis
              ? Vectors.middle(sides[0], sides[1], sides[2])
              : Math.max(sides[0], Math.max(sides[1], sides[2]));
      for (int axis = 0; axis < 3; axis++) {
        if (bends[axis] > tolerance * size(Math.max(least, sides[axis]))) {
          return true;
        }
      }
      return false;
    }

    /** The points of a cloud may be in any order, so the next is seldom the nearest. */
    private double size(double distance) {
      boolean inCloud =
          type == PrimitiveType.POINTS && distance < pointSpacing * Math.sqrt(elements.count());
      return inCloud ? Math.min(distance, pointSpacing) : distance;
    }

    private double error(int at, int axis) {
      double value = exact[at + axis] - origin[axis];
      return (float) value - value;
    }
  }
}

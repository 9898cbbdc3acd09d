package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.geometry.normals.Smoothing.Rule;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/**
 * Averages the normals of the faces round one position, weighted by their angles there.
 *
 * <p>It works on a batch of corners, in which those of one position lie together.
 */
final class Smoother {
  /** At a crease, a face is compared with so many before and after it. This keeps time linear. */
  private static final int REACH = 64;

  /** Lets the sides of a hexagon, rounded as files round them, still meet at 60 degrees. */
  private static final double SLACK_DEGREES = 0.01;

  /** The most that rounding two unit normals to float can take from their dot product. */
  private static final double DOT_ERROR = 3e-7;

  /** A sum this much shorter than its weight is noise: faces back to back have cancelled out. */
  private static final double CANCELLED = 1e-5;

  private final Rule rule;
  private final double creaseCosine;
  private final double halfCreaseCosine;
  private long[] byGroup = {};
  private double x;
  private double y;
  private double z;
  private double weight;

  /** In: the face's unit normal, or zeros, and the angle at each corner. */
  float[] shapes = {};

  /** In: the face's smoothing group at each corner. */
  int[] groups = {};

  /** Out: each corner's normal. */
  float[] normals = {};

  Smoother(Smoothing smoothing) {
    rule = smoothing.rule();
    double creaseDegrees = smoothing.creaseDegrees();
    // StrictMath, so that every JVM draws the same creases.
    creaseCosine = StrictMath.cos(Math.toRadians(creaseDegrees + SLACK_DEGREES)) - DOT_ERROR;
    halfCreaseCosine = StrictMath.cos(Math.toRadians(creaseDegrees / 2));
  }

  void makeRoom(int corners) {
    if (groups.length < corners) {
      shapes = new float[4 * corners];
      groups = new int[corners];
      normals = new float[3 * corners];
    }
  }

  /**
   * Smooths a position's corners. Returns true if the first one's normal, alone set, is for all.
   */
  boolean smooth(int from, int to) {
    if (rule != Rule.FLAT && isAllOne(from, to)) {
      return true;
    }
    if (rule == Rule.GROUPS) {
      smoothByGroup(from, to);
    } else {
      for (int corner = from; corner < to; corner++) {
        clear();
        if (rule == Rule.CREASE && hasNormal(shapes, 4 * corner)) {
          addWithinCrease(corner, from, to);
        }
        storeOrKeepOwn(corner);
      }
    }
    fillGaps(from, to);
    return false;
  }

  private boolean isAllOne(int from, int to) {
    clear();
    for (int corner = from; corner < to; corner++) {
      add(corner);
    }
    if (!store(from)) {
      return false;
    }
    for (int corner = from; corner < to; corner++) {
      // Faces within half the crease angle of one direction are within the whole of each other.
      boolean joins =
          rule == Rule.GROUPS
              ? groups[corner] == groups[from] && groups[corner] != 0
              : dot(corner, normals, 3 * from) >= halfCreaseCosine
                  || !hasNormal(shapes, 4 * corner);
      if (!joins) {
        return false;
      }
    }
    return true;
  }

  private void addWithinCrease(int corner, int from, int to) {
    if (corner % ParallelRange.CHUNK == 0) {
      Workers.checkInterrupt();
    }
    int window = Math.min(to - from, 2 * REACH + 1);
    int other = window == to - from ? from : from + Math.floorMod(corner - from - REACH, to - from);
    for (int i = 0; i < window; i++) {
      if (dot(other, shapes, 4 * corner) >= creaseCosine) {
        add(other);
      }
      other = other + 1 == to ? from : other + 1;
    }
  }

  private void smoothByGroup(int from, int to) {
    int count = to - from;
    if (byGroup.length < count) {
      byGroup = new long[count];
    }
    for (int i = 0; i < count; i++) {
      byGroup[i] = (long) groups[from + i] << 32 | (from + i);
    }
    Arrays.sort(byGroup, 0, count);
    for (int first = 0, end = 0; first < count; first = end) {
      int group = groups[(int) byGroup[first]];
      clear();
      for (; end < count && groups[(int) byGroup[end]] == group; end++) {
        if (group != 0) {
          add((int) byGroup[end]);
        }
      }
      for (int i = first; i < end; i++) {
        storeOrKeepOwn((int) byGroup[i]);
      }
    }
  }

  /** Gives a face with no area the normal of another here, so that it adds no vertex. */
  private void fillGaps(int from, int to) {
    int donor = from;
    while (donor < to && !hasNormal(normals, 3 * donor)) {
      donor++;
    }
    if (donor == to) {
      donor = from;
      normals[3 * from + 2] = 1;
    }
    for (int corner = from; corner < to; corner++) {
      if (!hasNormal(normals, 3 * corner)) {
        Vectors.copy(normals, 3 * donor, normals, 3 * corner, 3);
      }
    }
  }

  private static boolean hasNormal(float[] values, int at) {
    return Math.abs(values[at]) + Math.abs(values[at + 1]) + Math.abs(values[at + 2]) > 0;
  }

  private double dot(int corner, float[] values, int at) {
    return shapes[4 * corner] * values[at]
        + shapes[4 * corner + 1] * values[at + 1]
        + shapes[4 * corner + 2] * values[at + 2];
  }

  private void clear() {
    x = 0;
    y = 0;
    z = 0;
    weight = 0;
  }

  private void add(int corner) {
    double angle = shapes[4 * corner + 3];
    x += angle * shapes[4 * corner];
    y += angle * shapes[4 * corner + 1];
    z += angle * shapes[4 * corner + 2];
    weight += angle;
  }

  private boolean store(int corner) {
    double noise = CANCELLED * weight;
    return x * x + y * y + z * z > noise * noise && Vectors.storeUnit(x, y, z, normals, 3 * corner);
  }

  private void storeOrKeepOwn(int corner) {
    if (!store(corner)) {
      Vectors.copy(shapes, 4 * corner, normals, 3 * corner, 3);
    }
  }
}

package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.Bits;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the normals of smooth positions, where all faces share one, in one pass over the faces and
 * with no sorting. The other positions are marked as rough.
 *
 * <p>Each worker adds its faces to sums of its own. These are whole numbers, so it does not matter
 * which worker took which face. A position has three longs: x and y of the sum, its z and a bound
 * on its weight, and a summary of the faces that shows whether the rule joins them all.
 */
final class NormalSums extends ParallelRange {
  private static final int LONGS = 3;
  private static final int SUMMARY = 2;

  /** A sum is exact up to this weight, which is some five times a whole turn. */
  private static final int MAX_WEIGHT = 31;

  /** The fixed point: an int holds a sum of up to {@link #MAX_WEIGHT}. */
  private static final float ONE = (1L << 31) / (MAX_WEIGHT + 1f);

  /** A shorter sum, as at the tip of a needle, has fewer digits than a float. */
  private static final double MIN_LENGTH = ONE / 4;

  // For a crease, the summary is the box round the faces' normals. Its six lanes hold the greatest
  // x, y, z, -x, -y and -z, in steps, each under a spare top bit.
  private static final int LANE_BITS = 10;
  private static final int HALF_BITS = 3 * LANE_BITS;
  private static final long LANE_MASK = (1 << LANE_BITS) - 1;
  private static final long LANE_ONES = ((1L << (2 * HALF_BITS)) - 1) / LANE_MASK;
  private static final long LANE_TOPS = LANE_ONES << (LANE_BITS - 1);
  private static final int LANE_ZERO = 1 << (LANE_BITS - 2);
  private static final int STEPS = LANE_ZERO - 1;

  /** For groups, the summary is the one group of all faces, or this. */
  private static final long MIXED = -1;

  private static final int NANOS_A_CORNER = 8;
  private static final int NANOS_A_POSITION = 8;

  private final Polygons faces;
  private final float[] positions;
  private final int @Nullable [] groups;
  private final long[][] sumsByWorker;

  /** The squared diagonal, in steps, of a box in which any two normals are within the crease. */
  private final double maxSquaredDiagonal;

  /** The normal of each position that is not rough; the z axis where no face has an area. */
  final float[] normals;

  /** A bit for each position that may need several normals. */
  final long[] rough;

  private volatile boolean anyRough;

  NormalSums(Polygons faces, float[] positions, Smoothing smoothing, Workers workers) {
    this.faces = faces;
    this.positions = positions;
    groups = smoothing.rule() == Smoothing.Rule.GROUPS ? smoothing.groups() : null;
    double degrees = smoothing.creaseDegrees();
    double chord = 2 * STEPS * StrictMath.sin(Math.toRadians(degrees / 2));
    maxSquaredDiagonal = degrees == 180 ? Double.POSITIVE_INFINITY : chord * chord;
    int positionCount = positions.length / 3;
    int corners = faces.corners().length;
    // Each worker needs memory for every position, so they are held to a few for each corner.
    long affordable = Math.max(2, corners / Math.max(1, positionCount));
    Workers worth = workers.forNanos((long) corners * NANOS_A_CORNER).atMost((int) affordable);
    sumsByWorker = new long[worth.threads()][];
    over(faces.count(), worth);
    normals = new float[positions.length];
    rough = Bits.none(positionCount);
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int position = from; position < to; position++) {
          resolve(position);
        }
      }
    }.over(positionCount, NANOS_A_POSITION, workers);
    Arrays.fill(sumsByWorker, null);
  }

  boolean hasRough() {
    return anyRough;
  }

  @Override
  protected void range(int worker, int from, int to) {
    if (sumsByWorker[worker] == null) {
      sumsByWorker[worker] = new long[LONGS * (positions.length / 3)];
    }
    FaceMeter meter = new FaceMeter(faces, positions);
    float[] records = {};
    long[] shares = {};
    for (int first = from, end; first < to; first = end) {
      end = meter.batchEnd(first, to);
      int corners = faces.start(end) - faces.start(first);
      if (shares.length < LONGS * corners) {
        records = new float[2 * corners];
        shares = new long[LONGS * corners];
      }
      Arrays.fill(records, 0, 2 * corners, 0);
      meter.measure(first, end, records, 0);
      share(first, end, records, shares);
      scatter(shares, faces.start(first), corners, sumsByWorker[worker]);
    }
  }

  /** Turns the records of some faces into what each of their corners adds to its position. */
  private void share(int from, int to, float[] records, long[] shares) {
    for (int face = from, at = 0, out = 0; face < to; face++) {
      float x = records[at++];
      float y = records[at++];
      float z = records[at++];
      long summary = x == 0 && y == 0 && z == 0 ? 0 : summary(face, x, y, z);
      for (int end = at + faces.start(face + 1) - faces.start(face); at < end; at++) {
        float weight = ONE * records[at];
        shares[out++] = pair((int) (weight * x), (int) (weight * y));
        shares[out++] = pair((int) (weight * z), 1 + (int) records[at]);
        shares[out++] = summary;
      }
    }
  }

  /** A loop of its own, so that one cache miss does not wait for another. */
  private void scatter(long[] shares, int firstCorner, int count, long[] sums) {
    int[] corners = faces.corners();
    for (int i = 0; i < count; i++) {
      int at = LONGS * corners[firstCorner + i];
      sums[at] += shares[LONGS * i];
      sums[at + 1] += shares[LONGS * i + 1];
      sums[at + SUMMARY] = join(sums[at + SUMMARY], shares[LONGS * i + SUMMARY]);
    }
  }

  private void resolve(int position) {
    long xy = 0;
    long zWeight = 0;
    long summary = 0;
    for (long[] sums : sumsByWorker) {
      if (sums != null) {
        xy += sums[LONGS * position];
        zWeight += sums[LONGS * position + 1];
        summary = join(summary, sums[LONGS * position + SUMMARY]);
      }
    }
    double x = upper(xy);
    double y = (int) xy;
    double z = upper(zWeight);
    double length = Vectors.length(x, y, z);
    boolean exact = Integer.toUnsignedLong((int) zWeight) <= MAX_WEIGHT && length >= MIN_LENGTH;
    if (summary == 0) {
      normals[3 * position + 2] = 1;
    } else if (exact && isSmooth(summary)) {
      Vectors.storeScaled(x, y, z, 1 / length, normals, 3 * position);
    } else {
      Bits.set(rough, position); // A chunk is whole words, so no other worker writes this one.
      if (!anyRough) {
        anyRough = true;
      }
    }
  }

  private long summary(int face, float x, float y, float z) {
    if (groups != null) {
      return groups[face] == 0 ? MIXED : Integer.toUnsignedLong(groups[face]);
    }
    long steps = (long) step(z) << (2 * LANE_BITS) | (long) step(y) << LANE_BITS | step(x);
    long negated = 2 * LANE_ZERO * (LANE_ONES >>> HALF_BITS) - steps;
    return negated << HALF_BITS | steps;
  }

  private static int step(float component) {
    return (int) (STEPS * component + LANE_ZERO);
  }

  /** Returns the summary of the faces of two summaries, where 0 is that of none. */
  private long join(long a, long b) {
    if (groups != null) {
      return a == 0 || b == 0 || a == b ? a | b : MIXED;
    }
    long topsWhereAIsGreater = ((a | LANE_TOPS) - b) & LANE_TOPS;
    long fromA = topsWhereAIsGreater - (topsWhereAIsGreater >>> (LANE_BITS - 1));
    return (a & fromA) | (b & ~fromA);
  }

  private boolean isSmooth(long summary) {
    if (groups != null) {
      return summary != MIXED;
    }
    // Cutting to steps has taken under one from each side, and rounding to float a trace more.
    long sides = summary + (summary >>> HALF_BITS);
    long squares = 0;
    for (int axis = 0; axis < 3; axis++) {
      long side = (sides >>> (axis * LANE_BITS) & LANE_MASK) - 2 * LANE_ZERO + 2;
      squares += side * side;
    }
    return squares <= maxSquaredDiagonal;
  }

  /** Returns two ints as one long, such that adding longs adds both. */
  private static long pair(int upper, int lower) {
    return ((long) upper << Integer.SIZE) + lower;
  }

  private static int upper(long pair) {
    return (int) ((pair - (int) pair) >> Integer.SIZE);
  }
}

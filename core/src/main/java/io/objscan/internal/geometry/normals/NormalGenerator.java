package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.Bits;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.RowNumbers;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Generates normals for the corners of faces. It goes by position, not by vertex, so a texture seam
 * leaves no crease. Each position gets its distinct normals in order of first use, at least one.
 *
 * <p>{@link NormalSums} settles the smooth positions. Only the faces round the others are sorted by
 * position, and shown to a {@link Smoother}.
 */
public final class NormalGenerator extends ParallelRange {
  private static final int NANOS_A_CORNER = 20;

  /**
   * Generated normals.
   *
   * @param normals x, y and z of each
   * @param indices the normal of each corner
   * @param owners the position of each normal; null if normal i is the only one of position i
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
  public record Generated(float[] normals, int[] indices, int @Nullable [] owners) {}

  private final @Nullable NormalSums sums;
  private final Smoothing smoothing;
  private final Workers workers;
  private final FaceShapes shapes;
  private final CornersByPosition byPosition;
  private final Smoother[] smoothers;

  /** For each chunk of positions, their normals. */
  private final float[][] chunkNormals;

  /** For each position, its first normal among those of its chunk; in the end, among all. */
  private final int[] firstNormals;

  /** For each corner of the sorted faces, which of its position's normals it has. */
  private final int[] ranks;

  private NormalGenerator(
      Polygons faces,
      float[] positions,
      Smoothing smoothing,
      @Nullable NormalSums sums,
      int[] ranks,
      Workers workers) {
    this.sums = sums;
    this.smoothing = smoothing;
    this.ranks = ranks;
    this.workers = workers;
    int positionCount = positions.length / 3;
    Workers worth = workers.forNanos((long) faces.corners().length * NANOS_A_CORNER / 4);
    shapes = new FaceShapes(faces, positions, smoothing, worth);
    byPosition = new CornersByPosition(faces.corners(), positionCount, worth);
    smoothers = new Smoother[workers.threads()];
    chunkNormals = new float[chunks(positionCount)][];
    firstNormals = new int[positionCount];
    long nanos = (long) faces.corners().length * NANOS_A_CORNER + positions.length;
    over(positionCount, workers.forNanos(nanos));
    Arrays.fill(smoothers, null);
  }

  /** Returns a bound on the length of the arrays for so many corners and positions. */
  public static long longestArray(int corners, int positions) {
    return 4L * corners + 3L * positions;
  }

  /**
   * Returns normals for faces.
   *
   * @param corners the position of each corner of the faces, and then of any other corners; those
   *     get their position's first normal
   */
  public static Generated generate(
      Polygons faces, int[] corners, float[] positions, Smoothing smoothing, Workers workers) {
    if (smoothing.rule() == Smoothing.Rule.ALL) {
      return new Generated(Crowding.normals(faces, positions), corners, null);
    } else if (smoothing.rule() == Smoothing.Rule.FLAT) {
      int[] ranks = new int[corners.length];
      return new NormalGenerator(faces, positions, smoothing, null, ranks, workers)
          .number(corners, null);
    }
    NormalSums sums = new NormalSums(faces, positions, smoothing, workers);
    if (!sums.hasRough()) {
      return new Generated(sums.normals, corners, null);
    }
    FaceSubset rough = new FaceSubset(faces, sums.rough, workers);
    int[] ranks = new int[rough.polygons.corners().length];
    return new NormalGenerator(
            rough.polygons, positions, smoothing.select(rough.faces), sums, ranks, workers)
        .number(corners, rough);
  }

  @Override
  protected void range(int worker, int from, int to) {
    if (smoothers[worker] == null) {
      smoothers[worker] = new Smoother(smoothing);
    }
    float[] normals = {};
    int count = 0;
    // A batch of positions has a chunk of corners at most, unless one alone has more.
    for (int first = from, end = from; first < to; first = end) {
      int base = byPosition.start(first);
      do {
        end++;
      } while (end < to && byPosition.start(end + 1) - base <= CHUNK);
      long room = 3L * (count + end - first + byPosition.start(end) - base);
      if (normals.length < room) {
        long most = 3L * (to - from + byPosition.start(to) - byPosition.start(from));
        normals = Arrays.copyOf(normals, (int) Math.min(most, 2 * room));
      }
      count = smooth(smoothers[worker], first, end, normals, count);
    }
    chunkNormals[from / CHUNK] = Arrays.copyOf(normals, 3 * count);
  }

  /** Adds the normals of a batch of positions after so many, and returns their new number. */
  private int smooth(Smoother smoother, int from, int to, float[] normals, int before) {
    int base = byPosition.start(from);
    int end = byPosition.start(to);
    smoother.makeRoom(end - base);
    shapes.fetch(byPosition.corners, base, end, smoother.shapes, smoother.groups);
    RowNumbers distinct = new RowNumbers(3);
    int count = before;
    for (int position = from; position < to; position++) {
      firstNormals[position] = count;
      int first = byPosition.start(position) - base;
      int last = byPosition.start(position + 1) - base;
      if (sums != null && !Bits.has(sums.rough, position)) {
        Vectors.copy(sums.normals, 3 * position, normals, 3 * count++, 3);
      } else if (first == last) {
        normals[3 * count++ + 2] = 1;
      } else if (smoother.smooth(first, last)) {
        Vectors.copy(smoother.normals, 3 * first, normals, 3 * count++, 3);
      } else {
        distinct.clear();
        for (int i = first; i < last; i++) {
          distinct.set(0, smoother.normals, 3 * i, 3);
          int rank = distinct.number();
          ranks[byPosition.corners[base + i]] = rank;
          Vectors.copy(smoother.normals, 3 * i, normals, 3 * (count + rank), 3);
        }
        count += distinct.count();
      }
    }
    return count;
  }

  /** Joins the chunks' normals, given the faces that were sorted if those are not all. */
  private Generated number(int[] corners, @Nullable FaceSubset sorted) {
    int[] chunkStarts = new int[chunkNormals.length + 1];
    for (int chunk = 0; chunk < chunkNormals.length; chunk++) {
      chunkStarts[chunk + 1] = chunkStarts[chunk] + chunkNormals[chunk].length / 3;
    }
    int count = chunkStarts[chunkNormals.length];
    float[] normals = new float[3 * count];
    int[] owners = new int[count];
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        float[] own = chunkNormals[from / CHUNK];
        int start = chunkStarts[from / CHUNK];
        System.arraycopy(own, 0, normals, 3 * start, own.length);
        for (int position = to - 1, end = start + own.length / 3; position >= from; position--) {
          firstNormals[position] += start;
          while (end > firstNormals[position]) {
            owners[--end] = position;
          }
        }
      }
    }.over(firstNormals.length, workers.forNanos(normals.length));
    return count == firstNormals.length
        ? new Generated(normals, corners, null)
        : new Generated(normals, indices(corners, sorted), owners);
  }

  private int[] indices(int[] corners, @Nullable FaceSubset sorted) {
    int[] indices = sorted == null ? ranks : new int[corners.length];
    for (int face = 0; sorted != null && face < sorted.faces.length; face++) {
      int offset = sorted.cornerOffset(face);
      for (int i = sorted.polygons.start(face); i < sorted.polygons.start(face + 1); i++) {
        if (ranks[i] > 0) {
          indices[offset + i] = ranks[i];
        }
      }
    }
    new ParallelRange() {
      @Override
      protected void range(int worker, int from, int to) {
        for (int corner = from; corner < to; corner++) {
          indices[corner] += firstNormals[corners[corner]];
        }
      }
    }.over(indices.length, 1, workers);
    return indices;
  }
}

package io.objscan.internal.geometry.triangulate;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/**
 * Cuts a face inside its outline by clipping ears: convex corners whose triangle holds no other
 * corner.
 *
 * <p>A corner is tried again only when a neighbour has gone, and then at the back of a queue, which
 * keeps triangles small and their searches short. An outline that crosses itself may run out of
 * ears; the demands are then lowered step by step, so the result is always n - 2 triangles.
 */
final class EarClipper {
  // What a corner must be to be clipped, from the most to the least.
  private static final int CLEAR_EAR = 0;
  private static final int TOUCHED_EAR = 1;
  private static final int CONVEX = 2;
  private static final int ANY = 3;

  // An outline with this many corners for each position, and so many more, runs over itself again
  // and again. It has no inside, and would take far more memory to search than its text does.
  private static final int MAX_CORNERS_A_POSITION = 4;
  private static final int SPARE_CORNERS = 1 << 12;

  /** What trying a corner costs, in the steps of {@link CornerTree#work()}. */
  private static final int WORK_A_TRY = 4;

  private static final int NONE = -1;

  private final float[] positions;
  private final int[] corners;
  private final int[] triangles;
  private final long workPerCorner;
  private final FlatPolygon outline = new FlatPolygon();
  private final CornerTree tree = new CornerTree(outline);
  private int written;
  private int remaining;
  private int survivor;

  /** Whether a triangle faces backwards. */
  private boolean folded;

  /** Whether a spike counts as having no width if rounding may have given it all that it has. */
  private boolean forgiving;

  // The queue is a ring, in which a corner appears at most once.
  private int[] queue = {};
  private boolean[] queued = {};
  private boolean[] postponed = {};
  private int head;
  private int waiting;

  EarClipper(float[] positions, int[] corners, int[] triangles, long workPerCorner) {
    this.positions = positions;
    this.corners = corners;
    this.triangles = triangles;
    this.workPerCorner = workPerCorner;
  }

  /**
   * Cuts a face and returns true, or returns false if a fan is as good as any other cut. From a
   * place on, it writes three corners for each triangle, counted from the face's first.
   */
  boolean clip(int first, int end, int start) {
    if (overrunsItself(first, end)
        || !outline.project(positions, corners, first, end)
        || outline.isFan()) {
      return false;
    }
    long budget = workPerCorner * outline.size;
    forgiving = false;
    long spent = clipAll(start, budget);
    if (folded && spent <= budget / 2) {
      // The outline crosses itself, perhaps only because rounding has bent sides that overlap.
      forgiving = true;
      outline.project(positions, corners, first, end);
      clipAll(start, budget - spent);
    }
    return true;
  }

  private boolean overrunsItself(int first, int end) {
    if (end - first <= SPARE_CORNERS) {
      return false;
    }
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    for (int corner = first; corner < end; corner++) {
      least = Math.min(least, corners[corner]);
      greatest = Math.max(greatest, corners[corner]);
    }
    return end - first - SPARE_CORNERS > MAX_CORNERS_A_POSITION * (greatest - least + 1L);
  }

  /** Returns the work that it took. Past the budget, it no longer looks for overlaps. */
  private long clipAll(int start, long budget) {
    reset();
    written = start;
    for (int corner = 0; corner < outline.size; corner++) {
      dropRedundant(corner);
    }
    long tries = 0;
    int demand = CLEAR_EAR;
    while (remaining > 3) {
      int before = remaining;
      tries += remaining;
      round(demand, budget - WORK_A_TRY * tries);
      boolean progressed = remaining < before;
      demand = progressed && demand <= TOUCHED_EAR ? CLEAR_EAR : demand + 1;
      if (tree.work() + WORK_A_TRY * tries > budget) {
        demand = Math.max(demand, CONVEX);
      }
    }
    emit(outline.next[survivor]);
    return tree.work() + WORK_A_TRY * tries;
  }

  private void reset() {
    int size = outline.size;
    if (queue.length < size) {
      queue = new int[size];
      queued = new boolean[size];
      postponed = new boolean[size];
    }
    Arrays.fill(queued, 0, size, false);
    waiting = 0;
    tree.build();
    folded = false;
    remaining = size;
    survivor = 0;
  }

  /** Tries every corner, and those whose neighbours go, until none is left to try. */
  private void round(int demand, long maxWork) {
    for (int i = 0, corner = survivor; i < remaining; i++, corner = outline.next[corner]) {
      enqueue(corner);
    }
    for (int tries = 0; waiting > 0; tries++) {
      if (tries % ParallelRange.CHUNK == 0) {
        Workers.checkInterrupt();
      }
      int corner = dequeue();
      boolean affordable = demand >= CONVEX || tree.work() <= maxWork;
      if (corner != NONE && remaining > 3 && affordable && qualifies(corner, demand)) {
        clipAndTidy(corner);
      }
    }
  }

  private void clipAndTidy(int corner) {
    remove(corner);
    dropRedundant(outline.previous[corner]);
    dropRedundant(outline.next[corner]);
  }

  private boolean qualifies(int corner, int demand) {
    if (demand >= ANY) {
      return true;
    }
    boolean convex = outline.turnAt(corner) > 0;
    return convex && (demand == CONVEX || !tree.isBlocked(corner, demand == CLEAR_EAR));
  }

  /**
   * Clips a corner that encloses nothing, and any that this leaves so. They go before all ears,
   * since the bend of a spike would pass for one.
   */
  private void dropRedundant(int start) {
    if (outline.removed[start]) {
      return;
    }
    // The corners from first to last are in doubt; a removal puts its neighbours in doubt.
    int corner = start;
    int last = start;
    while (remaining > 3) {
      if (outline.isRedundant(corner) || (forgiving && outline.isNeedle(corner))) {
        remove(corner);
        last = corner == last || outline.previous[corner] == last ? outline.next[corner] : last;
        corner = outline.previous[corner];
      } else if (corner == last) {
        return;
      } else {
        corner = outline.next[corner];
      }
    }
  }

  private void remove(int corner) {
    emit(corner);
    outline.remove(corner);
    tree.remove(corner);
    remaining--;
    survivor = outline.next[corner];
    enqueue(outline.previous[corner]);
    enqueue(survivor);
  }

  private void emit(int corner) {
    folded |= outline.turnAt(corner) < 0;
    triangles[written++] = outline.previous[corner];
    triangles[written++] = corner;
    triangles[written++] = outline.next[corner];
  }

  private void enqueue(int corner) {
    postponed[corner] = queued[corner];
    if (!queued[corner]) {
      queued[corner] = true;
      queue[(head + waiting++) % queue.length] = corner;
    }
  }

  /** Returns the next corner, or NONE if that has gone or has been sent to the back. */
  private int dequeue() {
    int corner = queue[head];
    head = (head + 1) % queue.length;
    waiting--;
    queued[corner] = false;
    if (outline.removed[corner]) {
      return NONE;
    } else if (postponed[corner]) {
      enqueue(corner);
      return NONE;
    }
    return corner;
  }
}

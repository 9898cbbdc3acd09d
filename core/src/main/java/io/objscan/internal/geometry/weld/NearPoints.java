package io.objscan.internal.geometry.weld;

import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/**
 * Joins each position to the first kept one within a distance, and keeps it if there is none.
 *
 * <p>Kept positions lie in a hashed grid. They are farther apart than the distance, so a cell of
 * about that size holds few of them however many fall into it. Cells start far larger, since a
 * search then seldom has to leave its own, and shrink if they prove crowded.
 */
public final class NearPoints {
  /** The widths of cells, in distances. A search reaches at most two cells along each axis. */
  private static final double[] CELL_WIDTHS = {160, 40, 10, 2.5};

  /** Coordinates over narrower cells could overflow. */
  private static final double NARROWEST_CELL = 1e-200;

  /** Keeps round coordinates, such as a floor at 0, off the cells' borders. */
  private static final double GRID_OFFSET = 0.381966;

  /** Cells are crowded if searches look at more kept positions than this, on average. */
  private static final int STEPS_A_SEARCH = 4;

  private static final int BATCH = 256;

  private final PositionTable positions;
  private final int[] kinds;
  private final double distance;

  /** The chains of kept positions, counted from 1 so that 0 ends a chain. */
  private final int[] heads;

  private final int[] next;
  private final int[] first;
  private final double[] cell = new double[3];
  private final double[] neighbour = new double[3];
  private final int[] ownSlots = new int[BATCH];

  /** Written and never used: loops with no branch bring a batch's chains into the cache at once. */
  private final int[] fetched = new int[BATCH];

  private final boolean[] nearBorder = new boolean[BATCH];
  private int level;
  private double cellsAUnit;
  private long stepsLeft;

  private NearPoints(PositionTable positions, int[] kinds, double distance) {
    this.positions = positions;
    this.kinds = kinds;
    this.distance = distance;
    heads = new int[2 * positions.count() + 1];
    next = new int[positions.count()];
    first = new int[positions.count()];
  }

  /**
   * Returns for each position the one that it joins, which is itself if it is kept.
   *
   * @param kinds a number for each position, which joins only its own kind; or nothing
   */
  public static int[] firstOfEach(PositionTable positions, int[] kinds, double distance) {
    NearPoints grid = new NearPoints(positions, kinds, distance);
    grid.setCells();
    for (int from = 0; from < positions.count(); from += BATCH) {
      Workers.checkInterrupt();
      if (grid.stepsLeft < 0 && grid.level + 1 < CELL_WIDTHS.length) {
        grid.shrinkCells(from);
      }
      grid.addBatch(from, Math.min(BATCH, positions.count() - from));
    }
    return grid.first;
  }

  private void addBatch(int from, int count) {
    stepsLeft += (long) STEPS_A_SEARCH * count;
    for (int i = 0; i < count; i++) {
      nearBorder[i] = locate(from + i) != 0;
      ownSlots[i] = slot(from + i, 0);
    }
    for (int i = 0; i < count; i++) {
      fetched[i] = heads[ownSlots[i]];
    }
    for (int i = 0; i < count; i++) {
      int kept = Math.max(0, fetched[i] - 1);
      fetched[i] = next[kept] + (int) positions.get(kept, 0);
    }
    for (int i = 0; i < count; i++) {
      int position = from + i;
      first[position] = position;
      if (positions.isFinite(position)) {
        search(position, ownSlots[i]);
        if (nearBorder[i]) {
          int crossed = locate(position);
          for (int axes = crossed; axes != 0; axes = (axes - 1) & crossed) {
            search(position, slot(position, axes));
          }
        }
        keepIfFirst(position, ownSlots[i]);
      }
    }
  }

  private void search(int position, int slot) {
    for (int kept = heads[slot] - 1; kept >= 0; kept = next[kept] - 1) {
      stepsLeft--;
      if (kept < first[position] && kindOf(kept) == kindOf(position) && isNear(kept, position)) {
        first[position] = kept;
      }
    }
  }

  private void keepIfFirst(int position, int slot) {
    if (first[position] == position) {
      next[position] = heads[slot];
      heads[slot] = position + 1;
    }
  }

  private void shrinkCells(int placed) {
    level++;
    setCells();
    Arrays.fill(heads, 0);
    for (int position = 0; position < placed; position++) {
      if (positions.isFinite(position)) {
        locate(position);
        keepIfFirst(position, slot(position, 0));
      }
    }
  }

  private void setCells() {
    cellsAUnit = 1 / Math.max(NARROWEST_CELL, CELL_WIDTHS[level] * distance);
    stepsLeft = STEPS_A_SEARCH * BATCH;
  }

  /** Finds a position's cell, and returns a bit for each axis on which the distance leaves it. */
  private int locate(int position) {
    int crossed = 0;
    for (int axis = 0; axis < 3; axis++) {
      double value = positions.get(position, axis);
      double below = cellOf(value - distance);
      cell[axis] = cellOf(value);
      neighbour[axis] = below == cell[axis] ? cellOf(value + distance) : below;
      crossed |= neighbour[axis] == cell[axis] ? 0 : 1 << axis;
    }
    return crossed;
  }

  private double cellOf(double value) {
    return Math.floor(value * cellsAUnit + GRID_OFFSET);
  }

  /** Returns the slot of the cell last located, or of its neighbour across the given axes. */
  private int slot(int position, int axes) {
    long hash = Repeats.mix(Repeats.SEED, kindOf(position));
    for (int axis = 0; axis < 3; axis++) {
      double index = (axes & 1 << axis) == 0 ? cell[axis] : neighbour[axis];
      hash = Repeats.mix(hash, Double.doubleToRawLongBits(index));
    }
    return (int) (((hash >>> Integer.SIZE) * heads.length) >>> Integer.SIZE);
  }

  private int kindOf(int position) {
    return kinds.length == 0 ? 0 : kinds[position];
  }

  private boolean isNear(int a, int b) {
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap = positions.get(a, axis) - positions.get(b, axis);
      squared += gap * gap;
    }
    return squared <= distance * distance;
  }
}

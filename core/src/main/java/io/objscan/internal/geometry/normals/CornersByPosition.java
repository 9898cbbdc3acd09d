package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Shards;
import io.objscan.internal.parallel.Workers;

/** The corners on each position, in file order: a counting sort, shard by shard. */
final class CornersByPosition implements Workers.Task {
  private final int[] positions;
  private final Shards shards;
  private final int[] ends;
  private boolean counted;

  /** The corners; those on position p lie from {@code start(p)} to {@code start(p + 1)}. */
  final int[] corners;

  CornersByPosition(int[] positions, int positionCount, Workers workers) {
    this.positions = positions;
    shards = new Shards(positions, positionCount, workers);
    ends = new int[positionCount];
    corners = new int[positions.length];
    shards.forEach(this);
    // Counts become starts, which placing the corners then moves on to the ends.
    for (int position = 0, start = 0; position < positionCount; position++) {
      int count = ends[position];
      ends[position] = start;
      start += count;
    }
    counted = true;
    shards.forEach(this);
  }

  int start(int position) {
    return position == 0 ? 0 : ends[position - 1];
  }

  @Override
  public void run(int worker, int shard) {
    int[] slots = new int[Math.min(ParallelRange.CHUNK, positions.length)];
    shards.visit(
        shard,
        new Shards.Visitor() {
          @Override
          public void visit(int base, int[] offsets, int count) {
            for (int i = 0; i < count; i++) {
              slots[i] = ends[positions[base + offsets[i]]]++;
            }
            // A loop of its own, so that one cache miss does not wait for another.
            for (int i = 0; counted && i < count; i++) {
              corners[slots[i]] = base + offsets[i];
            }
          }
        });
  }
}

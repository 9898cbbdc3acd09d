package io.objscan.internal.geometry.dedupe;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Shards;
import io.objscan.internal.parallel.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the distinct index triples of corners, by position and then by first use. One pass finds
 * the distinct triples; once they are counted, a second numbers them. Several workers each take a
 * shard of the positions.
 */
public final class Deduplicator implements Workers.Task {
  /** Less than a corner takes, since sharding adds work. */
  private static final int NANOS_A_CORNER = 2;

  private final int[] positions;
  private final int[] texCoords;
  private final int[] normals;
  private final int positionCount;
  private final @Nullable Shards shards;
  private final DistinctCorners[] distinct;
  private final int[] links;
  private final int[] firstVertices;
  private int[] firstCorners = {};
  private boolean counted;
  private boolean onePerPosition;

  private Deduplicator(
      int[] positions, int[] texCoords, int[] normals, int positionCount, Workers workers) {
    this.positions = positions;
    this.texCoords = texCoords;
    this.normals = normals;
    this.positionCount = positionCount;
    shards = workers.threads() == 1 ? null : new Shards(positions, positionCount, workers);
    distinct = new DistinctCorners[shards == null ? 1 : shards.count()];
    firstVertices = new int[distinct.length];
    links = new int[positions.length];
  }

  /** Numbers corners, given their indices. A kind of index that no corner has is null. */
  public static Numbering number(
      int[] positions,
      int @Nullable [] texCoords,
      int @Nullable [] normals,
      int positionCount,
      Workers workers) {
    // An absent kind must not tell corners apart, and on one position the positions do not.
    int[] second = texCoords == null ? positions : texCoords;
    int[] third = normals == null ? positions : normals;
    int last = positions.length - 1;
    if (last < 0 || (positions[last] == second[last] && positions[last] == third[last])) {
      UsedPositions used = new UsedPositions(positions, texCoords, normals, positionCount, workers);
      if (used.settleOtherIndices()) {
        return used.number();
      }
    }
    Workers worth = workers.forNanos((long) positions.length * NANOS_A_CORNER);
    return new Deduplicator(positions, second, third, positionCount, worth).number(worth);
  }

  private Numbering number(Workers workers) {
    workers.forEach(distinct.length, this);
    int count = 0;
    boolean usesAll = true;
    for (int shard = 0; shard < distinct.length; shard++) {
      firstVertices[shard] = count;
      count += distinct[shard].count();
      usesAll &= distinct[shard].usesAll();
    }
    onePerPosition = usesAll && count == positionCount;
    firstCorners = new int[count];
    counted = true;
    workers.forEach(distinct.length, this);
    int[] vertices = onePerPosition ? positions : links;
    return new Numbering(count, vertices, firstCorners, true, onePerPosition);
  }

  @Override
  public void run(int worker, int shard) {
    if (!counted) {
      int start = shards == null ? 0 : shards.start(shard);
      int end = shards == null ? positionCount : shards.start(shard + 1);
      distinct[shard] = new DistinctCorners(positions, texCoords, normals, links, start, end);
      visit(shard);
      distinct[shard].tally();
    } else if (onePerPosition) {
      distinct[shard].copyOnlyCorners(firstCorners);
    } else {
      distinct[shard].numberFrom(firstVertices[shard], firstCorners);
      visit(shard);
    }
  }

  /** Shows a shard its corners, for the pass that is due. */
  private void visit(int shard) {
    DistinctCorners corners = distinct[shard];
    if (shards != null) {
      new ShardPass(corners, counted).visit(shards, shard);
      return;
    }
    for (int from = 0; from < positions.length; ) {
      int to = from + Math.min(ParallelRange.CHUNK, positions.length - from);
      if (counted) {
        corners.number(from, to);
      } else {
        corners.add(from, to);
      }
      Workers.checkInterrupt();
      from = to;
    }
  }

  /** A class of its own, so that a mesh on one thread loads no visitor. */
  private record ShardPass(DistinctCorners corners, boolean numbering) implements Shards.Visitor {
    void visit(Shards shards, int shard) {
      shards.visit(shard, this);
    }

    @Override
    public void visit(int base, int[] offsets, int count) {
      if (numbering) {
        corners.number(base, offsets, count);
      } else {
        corners.add(base, offsets, count);
      }
    }
  }
}

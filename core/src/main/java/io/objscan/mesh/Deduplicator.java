package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;

/**
 * Numbers the distinct index triples of corners, by position and then by first use. One pass finds
 * the distinct triples of each shard of positions; once they are counted, a second numbers them.
 */
final class Deduplicator implements Workers.Task {
  private final CornerIndices corners;
  private final Shards shards;
  private final DistinctCorners[] distinct;
  private final int[] links;
  private final int[] firstVertices;
  private int[] firstCorners = CornerIndices.NONE;
  private boolean counted;
  private boolean onePerPosition;

  private Deduplicator(CornerIndices corners, int positionCount, int threads) {
    this.corners = corners;
    shards = new Shards(corners.positions(), positionCount, threads);
    distinct = new DistinctCorners[shards.count()];
    firstVertices = new int[shards.count()];
    links = new int[corners.count()];
  }

  static Numbering number(CornerIndices corners, int positionCount, int threads) {
    return new Deduplicator(corners, positionCount, threads).number();
  }

  private Numbering number() {
    shards.forEach(this);
    int count = 0;
    boolean usesAll = true;
    for (int shard = 0; shard < distinct.length; shard++) {
      firstVertices[shard] = count;
      count += distinct[shard].count();
      usesAll &= distinct[shard].usesAll();
    }
    onePerPosition = usesAll && count == shards.start(shards.count());
    firstCorners = new int[count];
    counted = true;
    shards.forEach(this);
    int[] vertices = onePerPosition ? corners.positions() : links;
    return new Numbering(count, vertices, firstCorners, true, usesAll, onePerPosition);
  }

  @Override
  public void run(int worker, int shard) {
    if (!counted) {
      int start = shards.start(shard);
      distinct[shard] = new DistinctCorners(corners, links, start, shards.start(shard + 1));
      shards.visit(shard, distinct[shard]);
      distinct[shard].tally();
    } else if (onePerPosition) {
      distinct[shard].copyOnlyCorners(firstCorners);
    } else {
      shards.visit(shard, distinct[shard].numberFrom(firstVertices[shard], firstCorners));
    }
  }
}

package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Chunk;

/** A chunk, and how much of everything comes before it. */
final class Placed {
  final Chunk chunk;
  final Counts before;
  final long[] elementsBefore;
  final long[] cornersBefore;

  Placed(Chunk chunk, Counts before, long[] elementsBefore, long[] cornersBefore) {
    this.chunk = chunk;
    this.before = before;
    this.elementsBefore = elementsBefore.clone();
    this.cornersBefore = cornersBefore.clone();
  }
}

package io.objscan.internal.geometry.dedupe;

import io.objscan.internal.geometry.RowMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the distinct index triples among the corners on a range of positions.
 *
 * <p>A triple is stood for by its first corner. The first corners on a position form a chain, from
 * the latest back. A Bloom filter of one word proves most new triples new without a look at the
 * chain, and a known triple is most often the latest. A position whose chain grows long moves to a
 * hash map.
 *
 * <p>{@code links} holds, for a first corner, the one before it in the chain plus 1, or 0 at the
 * end. For any other corner it holds the complement of its triple's first corner.
 */
final class DistinctCorners {
  /** Above the 24 vertices that the faces of a block world can put on one position. */
  private static final int MAX_CHAIN = 32;

  private static final int NOT_FOUND = -1;

  /** 2^64 over the golden ratio: multiplying by it spreads small numbers over the top bits. */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final int[] positions;
  private final int[] texCoords;
  private final int[] normals;
  private final int[] links;
  private final int start;

  /** For each position, its latest first corner plus 1, or 0. */
  private final int[] latest;

  /** For each position, the number of its triples. */
  private final int[] counts;

  /** For each position, three bits for each of its triples. */
  private final long[] filters;

  private @Nullable RowMap crowded;
  private int usedPositions;
  private int tripleCount;

  /** For each vertex, its first corner; filled by the second pass. */
  private int[] firstCorners = {};

  DistinctCorners(
      int[] positions, int[] texCoords, int[] normals, int[] links, int start, int end) {
    this.positions = positions;
    this.texCoords = texCoords;
    this.normals = normals;
    this.links = links;
    this.start = start;
    latest = new int[end - start];
    counts = new int[latest.length];
    filters = new long[latest.length];
  }

  /** The first pass, for a range of corners. */
  void add(int from, int to) {
    for (int corner = from; corner < to; corner++) {
      add(corner);
    }
  }

  /** The first pass, for the corners that a shard picks out of a chunk. */
  void add(int base, int[] offsets, int count) {
    for (int i = 0; i < count; i++) {
      add(base + offsets[i]);
    }
  }

  private void add(int corner) {
    int slot = positions[corner] - start;
    int head = latest[slot] - 1;
    // A position with no triple yet has the head -1. Testing that apart would be a coin toss.
    if ((difference(head & ~(head >> 31), corner) | head >> 31) == 0) {
      links[corner] = ~head;
    } else if (addToFilter(slot, corner)) {
      append(slot, head, corner);
    } else {
      search(slot, head, corner);
    }
  }

  /** Returns 0 if two corners on one position have the same triple. */
  private int difference(int a, int b) {
    return (texCoords[a] ^ texCoords[b]) | (normals[a] ^ normals[b]);
  }

  /** Returns whether the filter changed, which proves that the corner's triple is new. */
  private boolean addToFilter(int slot, int corner) {
    long hash = ((long) normals[corner] << 32 ^ texCoords[corner]) * GOLDEN;
    // A shift uses the low six bits of its distance, so these are the hash's top three sixes.
    long bits = 1L << (hash >>> 58) | 1L << (hash >>> 52) | 1L << (hash >>> 46);
    long filter = filters[slot];
    filters[slot] = filter | bits;
    return (bits & ~filter) != 0;
  }

  private void append(int slot, int head, int corner) {
    links[corner] = head + 1;
    latest[slot] = corner + 1;
    counts[slot]++;
  }

  private void search(int slot, int head, int corner) {
    int first = counts[slot] > MAX_CHAIN ? findInMap(head, corner) : findInChain(head, corner);
    if (first == NOT_FOUND) {
      append(slot, head, corner);
    } else {
      links[corner] = ~first;
    }
  }

  private int findInChain(int head, int corner) {
    int known = head;
    while (known != NOT_FOUND && difference(known, corner) != 0) {
      known = links[known] - 1;
    }
    return known;
  }

  private int findInMap(int head, int corner) {
    // Enter what the map lacks of the chain, whose end can be cut off once it is there.
    for (int known = head; known != NOT_FOUND; ) {
      int before = links[known] - 1;
      links[known] = 0;
      putInMap(known);
      known = before;
    }
    int first = putInMap(corner);
    return first == corner ? NOT_FOUND : first;
  }

  private int putInMap(int corner) {
    if (crowded == null) {
      crowded = new RowMap();
    }
    int[] triple = {positions[corner], texCoords[corner], normals[corner]};
    return crowded.putIfAbsent(triple, corner);
  }

  /** Ends the first pass. */
  void tally() {
    int used = 0;
    int triples = 0;
    for (int count : counts) {
      used += -count >>> 31;
      triples += count;
    }
    usedPositions = used;
    tripleCount = triples;
  }

  int count() {
    return tripleCount;
  }

  boolean usesAll() {
    return usedPositions == counts.length;
  }

  /** Stores each position's first corner, given that each has exactly one. */
  void copyOnlyCorners(int[] firstCorners) {
    for (int slot = 0; slot < latest.length; slot++) {
      firstCorners[start + slot] = latest[slot] - 1;
    }
  }

  /** Prepares the second pass, which turns links into vertices and notes their first corners. */
  void numberFrom(int firstVertex, int[] firstCorners) {
    this.firstCorners = firstCorners;
    // The chains are done with, so from here on this is each position's next vertex.
    for (int slot = 0, vertex = firstVertex; slot < counts.length; slot++) {
      latest[slot] = vertex;
      vertex += counts[slot];
    }
  }

  /** The second pass, for a range of corners. */
  void number(int from, int to) {
    for (int corner = from; corner < to; corner++) {
      number(corner);
    }
  }

  /** The second pass, for the corners that a shard picks out of a chunk. */
  void number(int base, int[] offsets, int count) {
    for (int i = 0; i < count; i++) {
      number(base + offsets[i]);
    }
  }

  private void number(int corner) {
    int link = links[corner];
    if (link < 0) {
      links[corner] = links[~link];
    } else {
      int vertex = latest[positions[corner] - start]++;
      links[corner] = vertex;
      firstCorners[vertex] = corner;
    }
  }
}

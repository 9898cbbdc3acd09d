package io.objscan.mesh;

import org.jspecify.annotations.Nullable;

/**
 * Finds the distinct index triples among the corners on a range of positions.
 *
 * <p>A triple is stood for by its first corner. The first corners on a position form a chain, from
 * the latest back. A corner is tried against the latest; then a small Bloom filter clears most new
 * triples without a walk; then the chain is walked. A position whose chain grows long moves to a
 * hash map.
 *
 * <p>{@code links} holds, for a first corner, the one before it in the chain plus 1, or 0 at the
 * end. For any other corner it holds the complement of its triple's first corner.
 */
final class DistinctCorners implements Shards.Visitor {
  /** Above the 24 vertices that the faces of a block world can put on one position. */
  private static final int MAX_CHAIN = 32;

  private static final int NOT_FOUND = -1;

  /**
   * 2^64 divided by the golden ratio: multiplying by it spreads small numbers over the top bits.
   */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final int[] positions;
  private final int[] texCoords;
  private final int[] normals;
  private final int[] links;
  private final int start;
  private final int size;

  /** For each position, its latest first corner plus 1, or 0. */
  private final int[] latest;

  /** For each position, the number of its triples after the first. */
  private int[] extras = Corners.NONE;

  /** For each position, 128 bits in which each triple has set four, once there are two. */
  private long[] filters = {};

  private @Nullable RowMap crowded;
  private int usedPositions;
  private int extraCount;

  DistinctCorners(Corners corners, int[] links, int start, int end) {
    positions = corners.positions();
    // An absent stream must not tell corners apart, and on one position the positions do not.
    texCoords = corners.texCoords().length == 0 ? positions : corners.texCoords();
    normals = corners.normals().length == 0 ? positions : corners.normals();
    this.links = links;
    this.start = start;
    size = end - start;
    latest = new int[size];
  }

  int count() {
    return usedPositions + extraCount;
  }

  boolean usesAll() {
    return usedPositions == size;
  }

  @Override
  public void visit(int base, int[] offsets, int count) {
    for (int i = 0; i < count; i++) {
      int corner = base + offsets[i];
      int slot = positions[corner] - start;
      int head = latest[slot] - 1;
      if (head < 0) {
        latest[slot] = corner + 1;
        usedPositions++;
      } else if (isSame(head, corner)) {
        links[corner] = ~head;
      } else {
        addOrLink(slot, head, corner);
      }
    }
  }

  private boolean isSame(int a, int b) {
    return ((texCoords[a] ^ texCoords[b]) | (normals[a] ^ normals[b])) == 0;
  }

  private void addOrLink(int slot, int head, int corner) {
    if (extras.length == 0) {
      extras = new int[size];
      filters = new long[2 * size];
    }
    int extra = extras[slot];
    if (extra == 0) {
      addToFilter(slot, head);
    }
    int first = NOT_FOUND;
    if (extra >= MAX_CHAIN) {
      first = findInMap(extra == MAX_CHAIN ? head : NOT_FOUND, corner);
    } else if (!addToFilter(slot, corner)) {
      first = findInChain(head, corner);
    }
    if (first == NOT_FOUND) {
      links[corner] = head + 1;
      latest[slot] = corner + 1;
      extras[slot] = extra + 1;
      extraCount++;
    } else {
      links[corner] = ~first;
    }
  }

  /** Returns whether the filter changed, which proves that the corner's triple is new. */
  private boolean addToFilter(int slot, int corner) {
    long hash = (texCoords[corner] * GOLDEN + normals[corner]) * GOLDEN;
    // A shift uses the low six bits of its distance, so these are the hash's top four sixes.
    long low = 1L << (hash >>> 58) | 1L << (hash >>> 52);
    long high = 1L << (hash >>> 46) | 1L << (hash >>> 40);
    long fresh = (low & ~filters[2 * slot]) | (high & ~filters[2 * slot + 1]);
    filters[2 * slot] |= low;
    filters[2 * slot + 1] |= high;
    return fresh != 0;
  }

  private int findInChain(int head, int corner) {
    int known = head;
    while (known != NOT_FOUND && !isSame(known, corner)) {
      known = links[known] - 1;
    }
    return known;
  }

  /** Enters a chain, if one is given, and then the corner into the map. */
  private int findInMap(int chain, int corner) {
    for (int known = chain; known != NOT_FOUND; known = links[known] - 1) {
      putInMap(known);
    }
    int first = putInMap(corner);
    return first == corner ? NOT_FOUND : first;
  }

  private int putInMap(int corner) {
    if (crowded == null) {
      crowded = new RowMap();
    }
    int[] triple = {positions[corner], texCoords[corner], normals[corner]};
    return crowded.putIfAbsent(triple, 0, triple.length, corner);
  }

  /** Stores each position's first corner, given that each has exactly one. */
  void copyOnlyCorners(int[] firstCorners) {
    for (int slot = 0; slot < size; slot++) {
      firstCorners[start + slot] = latest[slot] - 1;
    }
  }

  /** Returns the second pass, which turns the links into vertices and notes their first corners. */
  Shards.Visitor numberFrom(int firstVertex, int[] firstCorners) {
    int[] nextVertices = latest; // The chains are done with.
    for (int slot = 0, vertex = firstVertex; slot < size; slot++) {
      int triples = Integer.signum(latest[slot]) + (extras.length == 0 ? 0 : extras[slot]);
      nextVertices[slot] = vertex;
      vertex += triples;
    }
    return new Shards.Visitor() {
      @Override
      public void visit(int base, int[] offsets, int count) {
        number(base, offsets, count, nextVertices, firstCorners);
      }
    };
  }

  private void number(int base, int[] offsets, int count, int[] nextVertices, int[] firstCorners) {
    for (int i = 0; i < count; i++) {
      int corner = base + offsets[i];
      int slot = positions[corner] - start;
      int link = links[corner];
      if (link < 0) {
        links[corner] = links[~link];
      } else {
        int vertex = nextVertices[slot]++;
        links[corner] = vertex;
        firstCorners[vertex] = corner;
      }
    }
  }
}

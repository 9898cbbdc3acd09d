package io.objscan.internal.chunk;

/** How many values a chunk holds, and how far its indices reach. */
public final class IndexRanges {
  private static final int STREAMS = Chunk.ELEMENT_KINDS * Attribute.INDEXED.size();

  private final int[] counts = new int[Attribute.ALL.size()];
  private final int[] lowest = new int[STREAMS];
  private final int[] highest = new int[STREAMS];

  /** Outlines the block that was just scanned. */
  public IndexRanges(ChunkBuilder scratch) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] = scratch.count(Attribute.ALL.get(i));
    }
    for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
      CornerLists lists = scratch.elements[kind];
      for (int i = 0; i < Attribute.INDEXED.size(); i++) {
        Attribute attribute = Attribute.INDEXED.get(i);
        measure(stream(kind, attribute), lists.of(attribute), lists.countsBack);
      }
    }
  }

  /** Returns the number of values; of an attribute with an owner, up to the last one written. */
  public int count(Attribute attribute) {
    return counts[attribute.ordinal()];
  }

  /**
   * Returns the lowest stored index of all elements, or {@link Indices#ABSENT} if that is lower.
   */
  public int lowest(Attribute attribute) {
    int value = Indices.ABSENT;
    for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
      value = Math.min(value, lowest[stream(kind, attribute)]);
    }
    return value;
  }

  /** Returns the highest stored index, or {@link Indices#ABSENT} if that is higher. */
  public int highest(Attribute attribute) {
    int value = Indices.ABSENT;
    for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
      value = Math.max(value, highest[stream(kind, attribute)]);
    }
    return value;
  }

  /** Returns whether some corner of a kind of element has an index that counts back. */
  public boolean hasRelative(int kind, Attribute attribute) {
    return lowest[stream(kind, attribute)] < Indices.ABSENT;
  }

  /** Returns whether some corner of a kind of element has an index of the attribute. */
  public boolean hasAny(int kind, Attribute attribute) {
    return hasRelative(kind, attribute) || highest[stream(kind, attribute)] > Indices.ABSENT;
  }

  private static int stream(int kind, Attribute attribute) {
    return kind * Attribute.INDEXED.size() + attribute.ordinal();
  }

  private void measure(int stream, Ints indices, boolean countsBack) {
    int[] stored = indices.elements();
    int low = Indices.ABSENT;
    int high = Indices.ABSENT;
    // Indices tend to rise, so in these directions the branches are rare, and faster than a max.
    for (int i = indices.size() - 1; i >= 0; i--) {
      if (stored[i] > high) {
        high = stored[i];
      }
    }
    for (int i = 0, size = countsBack ? indices.size() : 0; i < size; i++) {
      if (stored[i] < low) {
        low = stored[i];
      }
    }
    lowest[stream] = low;
    highest[stream] = high;
  }
}

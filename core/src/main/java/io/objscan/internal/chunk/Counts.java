package io.objscan.internal.chunk;

import io.objscan.internal.text.Limits;

/** How many lines, values, elements and corners some text holds. */
public final class Counts {
  private static final int ELEMENTS = Attribute.ALL.size();
  private static final int CORNERS = ELEMENTS + ElementKind.ALL.size();
  private static final int LINES = CORNERS + ElementKind.ALL.size();

  /** The counts of no text. */
  public static final Counts ZERO = new Counts();

  private final long[] counts = new long[LINES + 1];

  private Counts() {}

  /** Counts the block that was just scanned. */
  Counts(ChunkBuilder block) {
    for (int i = 0; i < ELEMENTS; i++) {
      counts[i] = block.count(Attribute.ALL.get(i));
    }
    for (int i = 0; i < CORNERS - ELEMENTS; i++) {
      CornerLists lists = block.elements(ElementKind.ALL.get(i));
      counts[ELEMENTS + i] = lists.count();
      counts[CORNERS + i] = lists.cornerCount();
    }
    counts[LINES] = block.log.lines;
  }

  /** Returns the counts of this text and then the other. */
  public Counts plus(Counts other) {
    Counts sum = new Counts();
    for (int i = 0; i < counts.length; i++) {
      sum.counts[i] = counts[i] + other.counts[i];
    }
    return sum;
  }

  /** Returns the number of physical lines. */
  public long lines() {
    return counts[LINES];
  }

  /** Returns the number of values; of an attribute with an owner, up to the last one written. */
  public int of(Attribute attribute) {
    return (int) counts[attribute.ordinal()];
  }

  /** Returns the number of elements of a kind. */
  public int elements(ElementKind kind) {
    return (int) counts[ELEMENTS + kind.ordinal()];
  }

  /** Returns the number of corners of a kind of element. */
  public int corners(ElementKind kind) {
    return (int) counts[CORNERS + kind.ordinal()];
  }

  /** Returns whether an int can index each value, without which {@link #of} is wrong. */
  public boolean areIndexable() {
    long most = 0;
    for (int i = 0; i < Attribute.INDEXED.size(); i++) {
      most = Math.max(most, counts[i]);
    }
    return most < Indices.INVALID;
  }

  /** Returns whether all fits into Java's arrays, without which any int here may be wrong. */
  public boolean fitArrays() {
    long longest = 0;
    for (int i = 0; i < LINES; i++) {
      longest = Math.max(longest, counts[i] * (i < ELEMENTS ? Attribute.ALL.get(i).width : 1));
    }
    return longest <= Limits.MAX_ARRAY_LENGTH;
  }
}

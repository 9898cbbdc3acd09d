package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.IndexRanges;
import io.objscan.internal.chunk.Indices;

/** How many lines, and values of each attribute, come before some place in the input. */
public final class Counts {
  static final Counts ZERO = new Counts(0, new long[Attribute.ALL.size()]);

  final long lines;
  private final long[] values;

  private Counts(long lines, long[] values) {
    this.lines = lines;
    this.values = values;
  }

  /** Returns the count of an attribute, which the ledger keeps within an int. */
  public int of(Attribute attribute) {
    return (int) exactly(attribute);
  }

  long exactly(Attribute attribute) {
    return values[attribute.ordinal()];
  }

  Counts plus(int moreLines, IndexRanges outline) {
    long[] sums = new long[values.length];
    for (int i = 0; i < sums.length; i++) {
      sums[i] = values[i] + outline.count(Attribute.ALL.get(i));
    }
    return new Counts(lines + moreLines, sums);
  }

  /** Returns whether a chunk that starts here has an index that names none of {@code total}. */
  boolean isOutOfRange(IndexRanges outline, Attribute attribute, int total) {
    return Indices.isOutOfRange(outline.lowest(attribute), of(attribute), Indices.INVALID)
        || outline.highest(attribute) >= total;
  }

  boolean isOutOfRange(IndexRanges outline, Counts totals) {
    for (Attribute attribute : Attribute.INDEXED) {
      if (isOutOfRange(outline, attribute, totals.of(attribute))) {
        return true;
      }
    }
    return false;
  }
}

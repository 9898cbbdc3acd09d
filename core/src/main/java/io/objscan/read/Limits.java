package io.objscan.read;

import io.objscan.internal.scan.ScanLimits;
import io.objscan.internal.source.SourceLimits;
import io.objscan.internal.text.Cuts;

/** An immutable value for each {@link Limit}. */
final class Limits {
  static final Limits DEFAULTS = new Limits(new long[Limit.values().length]);

  private static final long UNSET = 0;
  private static final long VISITOR_LINE_BYTES = 4L << 20;

  private final long[] values;

  private Limits(long[] values) {
    this.values = values;
  }

  Limits with(Limit limit, long value) {
    if (value < 1) {
      throw new IllegalArgumentException("the limit " + limit + " must be at least 1: " + value);
    }
    long[] changed = values.clone();
    changed[limit.ordinal()] = Math.min(value, limit.ceiling);
    return new Limits(changed);
  }

  long get(Limit limit) {
    long value = values[limit.ordinal()];
    return value == UNSET ? limit.defaultValue : value;
  }

  /** Returns these limits with the default line that fits a visitor's small heap. */
  Limits forVisitor() {
    boolean unset = values[Limit.LINE_BYTES.ordinal()] == UNSET;
    return unset ? with(Limit.LINE_BYTES, VISITOR_LINE_BYTES) : this;
  }

  ScanLimits forScanner() {
    return new ScanLimits(
        (int) get(Limit.LINE_BYTES),
        (int) get(Limit.NUMBER_LENGTH),
        (int) get(Limit.NAME_BYTES),
        (int) get(Limit.FACE_CORNERS));
  }

  /** Returns the limits of a source whose size the given limit bounds. */
  SourceLimits forSource(Limit bytes) {
    return new SourceLimits(get(bytes), bytes.name(), get(Limit.GZIP_EXPANSION));
  }

  /** Returns how far a block may grow in search of a statement's end. */
  int maxBlockSize() {
    return (int) get(Limit.LINE_BYTES) + Cuts.REFUSAL_MARGIN;
  }
}

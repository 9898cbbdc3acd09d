package io.objscan.internal.text;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;

/** An immutable value for each of the reader's limits, in the order of the public {@code Limit}. */
public final class Limits {
  /** The longest array that every JVM can make. */
  public static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private static final int LARGEST_TEXT = 1 << 30;
  private static final int DEFAULT_LINE_BYTES = 64 << 20;
  private static final int VISITOR_LINE_BYTES = 4 << 20;
  private static final int COUNT = 8;
  private static final long UNSET = 0;

  /** The limits of a reader that sets none. */
  public static final Limits DEFAULTS = new Limits(new long[COUNT], DEFAULT_LINE_BYTES);

  public final int lineBytes;
  public final int numberLength;
  public final int nameBytes;
  public final int faceCorners;
  public final int libraries;
  public final int mtlBytes;
  public final long gzipExpansion;
  public final long inputBytes;

  private final long[] set;

  private Limits(long[] set, int defaultLineBytes) {
    this.set = set;
    lineBytes = (int) valueOf(set[0], defaultLineBytes, LARGEST_TEXT);
    numberLength = (int) valueOf(set[1], 1_000, Integer.MAX_VALUE);
    nameBytes = (int) valueOf(set[2], 64 << 10, Integer.MAX_VALUE);
    faceCorners = (int) valueOf(set[3], 100_000, Integer.MAX_VALUE);
    libraries = (int) valueOf(set[4], 10_000, Integer.MAX_VALUE);
    mtlBytes = (int) valueOf(set[5], 256 << 20, LARGEST_TEXT);
    gzipExpansion = valueOf(set[6], 100, Long.MAX_VALUE);
    inputBytes = valueOf(set[7], Long.MAX_VALUE, Long.MAX_VALUE);
  }

  /** Returns these limits with one changed, given the ordinal of the public {@code Limit}. */
  public Limits with(int ordinal, long value) {
    long[] changed = set.clone();
    changed[ordinal] = value;
    return new Limits(changed, DEFAULT_LINE_BYTES);
  }

  /** Returns these limits with the default line that fits a visitor's small heap. */
  public Limits forVisitor() {
    return new Limits(set, VISITOR_LINE_BYTES);
  }

  /** Returns the message of a refusal, such as "a name has more than 9 bytes; raise ...". */
  public static String message(String subject, long limit, String unit, String option) {
    return subject + " has more than " + limit + " " + unit + "; raise the limit " + option;
  }

  /** Returns the refusal of an input as a whole. */
  public static ObjException refusal(String source, String message) {
    return new ObjException(source, Location.NONE, Code.LIMIT_EXCEEDED, message);
  }

  /** Refuses an input of more than {@link #inputBytes}. */
  public void checkInput(String source, long bytes) throws ObjException {
    if (bytes > inputBytes) {
      throw refusal(source, message("the input", inputBytes, "bytes", "INPUT_BYTES"));
    }
  }

  private static long valueOf(long set, long byDefault, long ceiling) {
    return set == UNSET ? byDefault : Math.min(set, ceiling);
  }
}

package io.objscan.internal.scan;

import static jdk.incubator.vector.ByteVector.SPECIES_256;

import jdk.incubator.vector.ByteVector;
import org.jspecify.annotations.Nullable;

/** One scanner's way to the cached shapes of numbers, or of corners. */
final class VectorShapes {
  private static final int SLOT_BITS = 12;

  /** 2^64 divided by the golden ratio: Fibonacci hashing (Knuth, TAOCP 6.4). */
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

  /** A run with more new shapes than this has too many for them to pay. */
  private static final int NEW_SHAPES_A_RUN = 16;

  /** After so many runs in a row that shapes did not suit, a rest saves trying. */
  private static final int FAILURES_BEFORE_A_REST = 4;

  private static final int RUNS_OF_REST = 256;

  /** Shapes are immutable, so threads can share them without a lock. */
  private static final @Nullable VectorShape[] OF_NUMBERS = new VectorShape[1 << SLOT_BITS];

  private static final @Nullable VectorShape[] OF_CORNERS = new VectorShape[1 << SLOT_BITS];

  private final boolean ofCorners;
  private final char end;
  private final @Nullable VectorShape[] table;
  private int newShapesLeft;
  private int failures;
  private int rest;

  /** What {@link #guess} last looked at. */
  private int at;

  private int length;
  private int slot;

  VectorShapes(boolean ofCorners) {
    this.ofCorners = ofCorners;
    end = ofCorners ? VectorShape.CORNER_END : VectorShape.LINE_END;
    table = ofCorners ? OF_CORNERS : OF_NUMBERS;
  }

  /** Starts a run, and returns whether shapes are worth trying in it. */
  boolean begin() {
    newShapesLeft = NEW_SHAPES_A_RUN;
    if (failures == FAILURES_BEFORE_A_REST) {
      failures = 0;
      rest = RUNS_OF_REST;
    }
    rest = Math.max(0, rest - 1);
    return rest == 0;
  }

  /** Ends a run, which shapes have read to its end or not. */
  void end(boolean suited) {
    failures = suited ? 0 : failures + 1;
  }

  /** Returns a shape that may fit the corner, or the rest of the line, at an offset. */
  @Nullable VectorShape guess(byte[] bytes, int from) {
    ByteVector text = ByteVector.fromArray(SPECIES_256, bytes, from);
    long ends = text.lt((byte) (end + 1)).toLong() | 1L << VectorShape.BYTES;
    long throughEnd = ends ^ (ends - 1);
    long separators = text.lt((byte) '0').toLong() & throughEnd;
    long spaces = text.eq((byte) ' ').toLong() & throughEnd;
    // A corner ends at a space or a line end alike.
    long key = separators | (spaces & (throughEnd >>> 1)) << Integer.SIZE;
    at = from;

    length = Long.numberOfTrailingZeros(ends);
    slot = (int) ((key * GOLDEN) >>> -SLOT_BITS);
    return table[slot];
  }

  /** Makes the shape that the last guess lacked, and returns whether there is one. */
  boolean learn(byte[] bytes) {
    if (newShapesLeft-- == 0) {
      return false;
    }
    VectorShape shape =
        ofCorners
            ? VectorShape.ofCorner(bytes, at, length)
            : VectorShape.ofNumbers(bytes, at, length);
    if (shape != null) {
      table[slot] = shape;
    }
    return shape != null;
  }
}

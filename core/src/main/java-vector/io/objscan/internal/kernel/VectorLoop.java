package io.objscan.internal.kernel;

import static jdk.incubator.vector.ByteVector.SPECIES_256;

import jdk.incubator.vector.ByteVector;
import org.jspecify.annotations.Nullable;

/**
 * One scanner's loop over lines of cached shapes.
 *
 * <p>All loops are called from one place, which keeps the JIT from inlining them. Inlined, a loop
 * would be thrown away with its caller's code, and be very slow until it is compiled again.
 */
abstract class VectorLoop {
  private static final int SLOT_BITS = 12;

  /** 2^64 divided by the golden ratio: Fibonacci hashing (Knuth, TAOCP 6.4). */
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

  /** A run with more new shapes than this has too many for them to pay. */
  private static final int NEW_SHAPES_A_RUN = 16;

  /** The length of the last guess if it fits, which is known sooner than the shape itself. */
  int length;

  private final char end;
  private final @Nullable VectorPattern[] table;
  private final VectorRest rest = new VectorRest();

  /** Where {@link #guess} last looked, in the text and in the table. */
  private int at;

  private int slot;

  /** Creates a loop whose shapes end at a byte up to {@code end}. */
  VectorLoop(char end, @Nullable VectorPattern[] table) {
    this.end = end;
    this.table = table;
  }

  /** Returns a cache. Shapes are immutable, so threads can share it without a lock. */
  static @Nullable VectorPattern[] newTable() {
    return new VectorPattern[1 << SLOT_BITS];
  }

  /** As {@link ScalarNumbers#readLines}, but it may give up at once if shapes have not suited. */
  final boolean readLines(byte[] bytes) {
    return rest.isOver() && rest.note(readAndLearn(bytes));
  }

  private boolean readAndLearn(byte[] bytes) {
    for (int newShapes = 0; !readShaped(bytes); newShapes++) {
      VectorPattern shape = newShapes < NEW_SHAPES_A_RUN ? shapeOf(bytes, at, length) : null;
      if (shape == null) {
        return false;
      }
      table[slot] = shape;
    }
    return true;
  }

  /** Reads on until the run pauses, or returns false where the last guess does not fit. */
  abstract boolean readShaped(byte[] bytes);

  /** Returns the shape of some text, or null if the loop cannot read it. */
  abstract @Nullable VectorPattern shapeOf(byte[] bytes, int from, int length);

  /** Returns a shape that may fit the corner, or the rest of the line, at an offset. */
  final @Nullable VectorPattern guess(byte[] bytes, int from) {
    ByteVector text = ByteVector.fromArray(SPECIES_256, bytes, from);
    long ends = text.lt((byte) (end + 1)).toLong() | 1L << VectorPattern.BYTES;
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
}

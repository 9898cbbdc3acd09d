package io.objscan.internal.scan;

import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.L2I;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/**
 * The kernel on the Vector API, 32 bytes at a time. The places of a line's separators pick its
 * {@link VectorKernelShape}, and one shuffle and three multiplications give all of its numbers. The
 * scalar kernel reads on from the first line that does not fit.
 *
 * <p>No vector passes between methods that the JIT might not inline, since it would be boxed.
 */
final class VectorKernel extends Kernel {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_256;
  private static final int SLOT_BITS = 12;

  /** 2^64 divided by the golden ratio: Fibonacci hashing (Knuth, TAOCP 6.4). */
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

  /** A run with more new shapes than this has too many for them to pay. */
  private static final int NEW_SHAPES_A_RUN = 8;

  /** Shapes are immutable, so threads can share them without a lock. */
  private static final @Nullable VectorKernelShape[] NUMBER_SHAPES =
      new VectorKernelShape[1 << SLOT_BITS];

  private static final @Nullable VectorKernelShape[] CORNER_SHAPES =
      new VectorKernelShape[1 << SLOT_BITS];

  /**
   * The double 2^52, whose low bits are a whole number added to it: AVX2 has no such conversion.
   */
  private static final double TWO_TO_52 = 0x1p52;

  private static final long TWO_TO_52_BITS = Double.doubleToLongBits(TWO_TO_52);

  VectorKernel(Scratch out) {
    super(new Vertices(out), new Faces(out));
  }

  /** Returns a bit for each of 32 bytes that is below the bound. */
  private static int below(byte[] bytes, int at, char bound) {
    return (int) ByteVector.fromArray(BYTES, bytes, at).lt((byte) bound).toLong();
  }

  /** Returns the places of the spaces and of all separators within a length. */
  private static long keyOf(byte[] bytes, int at, int length) {
    long within = (1L << length) - 1;
    return (below(bytes, at, '0') & within) | (below(bytes, at, '!') & within) << Integer.SIZE;
  }

  private static int slotOf(byte[] bytes, int at, int length) {
    return (int)
        (((keyOf(bytes, at, length) * (Integer.SIZE + 1) + length) * GOLDEN) >>> -SLOT_BITS);
  }

  private static boolean fits(byte[] bytes, int at, VectorKernelShape shape) {
    ByteVector text = ByteVector.fromArray(BYTES, bytes, at);
    return text.max(ByteVector.fromArray(BYTES, shape.lanes, VectorKernelShape.LOWEST))
        .min(ByteVector.fromArray(BYTES, shape.lanes, VectorKernelShape.HIGHEST))
        .eq(text)
        .allTrue();
  }

  /** Writes the value of each number's digits, joining neighbours as {@link Words#valueOf} does. */
  private static void convert(byte[] bytes, int at, VectorKernelShape shape, long[] into) {
    ByteVector digits = ByteVector.fromArray(BYTES, bytes, at).max((byte) '0').sub((byte) '0');
    IntVector quads =
        ByteVector.fromArray(BYTES, shape.lanes, VectorKernelShape.SHUFFLE)
            .selectFrom(digits)
            .reinterpretAsShorts()
            .mul((short) (1 + (10 << 8)))
            .lanewise(LSHR, 8)
            .reinterpretAsInts()
            .mul(1 + (100 << 16))
            .lanewise(LSHR, 16);
    LongVector high = quads.mul(10_000).reinterpretAsLongs().and(0xFFFF_FFFFL);
    high.add(quads.reinterpretAsLongs().lanewise(LSHR, 32)).intoArray(into, 0);
  }

  /** Finds shapes, and makes a few new ones in each run. */
  private static final class Shapes {
    private final @Nullable VectorKernelShape[] table;
    private final boolean ofCorners;
    int newShapesLeft;

    Shapes(boolean ofCorners) {
      this.ofCorners = ofCorners;
      table = ofCorners ? CORNER_SHAPES : NUMBER_SHAPES;
    }

    /** Returns the shape that the text fits, if there is one. */
    @Nullable VectorKernelShape find(byte[] bytes, int at, int length) {
      int slot = slotOf(bytes, at, length);
      VectorKernelShape shape = table[slot];
      return shape != null && shape.length == length && fits(bytes, at, shape)
          ? shape
          : make(slot, bytes, at, length);
    }

    private @Nullable VectorKernelShape make(int slot, byte[] bytes, int at, int length) {
      if (newShapesLeft-- <= 0) {
        return null;
      }
      VectorKernelShape shape =
          ofCorners
              ? VectorKernelShape.ofCorners(bytes, at, length)
              : VectorKernelShape.ofNumbers(bytes, at, length);
      if (shape != null) {
        table[slot] = shape;
      }
      return shape;
    }
  }

  private static final class Vertices extends VertexLines {
    private final Shapes shapes = new Shapes(false);
    private final long[] digits = new long[VectorKernelShape.NUMBERS];

    Vertices(Scratch out) {
      super(out);
    }

    @Override
    int readLines(byte[] bytes, int from, int limit) {
      shapes.newShapesLeft = NEW_SHAPES_A_RUN;
      int line = from;
      while (line < limit && bytes[line] == 'v' && bytes[line + 1] == kind) {
        int next = readLine(bytes, line + keywordLength());
        if (next == REFUSED) {
          return super.readLines(bytes, line, limit);
        }
        line = next;
      }
      return line;
    }

    private int readLine(byte[] bytes, int space) {
      int length = Integer.numberOfTrailingZeros(below(bytes, space + 1, ' '));
      int next = nextLine(bytes, space + 1 + length);
      VectorKernelShape shape =
          next == REFUSED || bytes[space] != ' ' ? null : shapes.find(bytes, space + 1, length);
      if (shape == null) {
        return REFUSED;
      }
      convert(bytes, space + 1, shape, digits);
      ((FloatVector)
              LongVector.fromArray(LongVector.SPECIES_256, digits, 0)
                  .or(TWO_TO_52_BITS)
                  .reinterpretAsDoubles()
                  .sub(TWO_TO_52)
                  .mul(DoubleVector.fromArray(DoubleVector.SPECIES_256, shape.scales, 0))
                  .convertShape(D2F, FloatVector.SPECIES_128, 0))
          .intoArray(numbers.values, size);
      // A texture coordinate may have a third value if that is 0.
      if (shape.count != width && (shape.count != 3 || numbers.values[size + 2] != 0)) {
        return REFUSED;
      }
      size += width;
      return next;
    }
  }

  private static final class Faces extends FaceLines {
    private final Shapes shapes = new Shapes(true);
    private final long[] digits = new long[VectorKernelShape.NUMBERS];

    private @Nullable VectorKernelShape lastCorner;

    Faces(Scratch out) {
      super(out);
    }

    @Override
    int readLines(byte[] bytes, int from, int limit) {
      shapes.newShapesLeft = NEW_SHAPES_A_RUN;
      int line = from;
      while (line < limit && bytes[line] == 'f' && bytes[line + 1] == ' ') {
        int next =
            (form & ~COUNTS_BACK) == 0 ? readLine(bytes, line + 2) : readCorners(bytes, line + 1);
        if (next == REFUSED) {
          return super.readLines(bytes, line, limit);
        }
        line = next;
      }
      return line;
    }

    private int readLine(byte[] bytes, int at) {
      int length = Integer.numberOfTrailingZeros(below(bytes, at, ' '));
      VectorKernelShape shape = shapes.find(bytes, at, length);
      if (shape == null || shape.form != form) {
        return REFUSED;
      }
      convert(bytes, at, shape, digits);
      ((IntVector)
              LongVector.fromArray(LongVector.SPECIES_256, digits, 0)
                  .convertShape(L2I, IntVector.SPECIES_128, 0))
          .intoArray(position.values, corner);
      return endFace(bytes, at + length, corner + shape.count);
    }

    private int readCorners(byte[] bytes, int from) {
      int at = from;
      int end = corner;
      VectorKernelShape shape = lastCorner;
      for (; bytes[at] == ' ' && bytes[at + 1] > ' '; end++) {
        // As in IndexSlot, guessing the last corner's shape saves waiting for this one's end.
        if (shape == null || !fits(bytes, at + 1, shape) || bytes[at + 1 + shape.length] > ' ') {
          int length = Integer.numberOfTrailingZeros(below(bytes, at + 1, '!'));
          shape = shapes.find(bytes, at + 1, length);
          lastCorner = shape;
        }
        if (shape == null || shape.form != form || end - corner == MAX_CORNERS) {
          return REFUSED;
        }
        convert(bytes, at + 1, shape, digits);
        // A stream that the form lacks is the positions' own, so those are written last.
        normal.values[end] = (int) digits[2];
        texCoord.values[end] = (int) digits[1];
        position.values[end] = (int) digits[0];
        at += 1 + shape.length;
      }
      return endFace(bytes, at, end);
    }
  }
}

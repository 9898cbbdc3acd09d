package io.objscan.internal.kernel;

import static io.objscan.internal.kernel.VectorDigits.JOIN_DIGITS;
import static io.objscan.internal.kernel.VectorDigits.JOIN_FOURS;
import static io.objscan.internal.kernel.VectorDigits.JOIN_PAIRS;
import static io.objscan.internal.kernel.VectorDigits.LOW_INT;
import static io.objscan.internal.kernel.VectorDigits.TWO_TO_52;
import static io.objscan.internal.kernel.VectorDigits.TWO_TO_52_BITS;
import static jdk.incubator.vector.ByteVector.SPECIES_256;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/**
 * Rounds two or three well-formed numbers below 10,000 at once, each from its first 14 digits.
 *
 * <p>A number has a word in each of two vectors. Its head is the minus or space before it and seven
 * more bytes, and its tail is the next eight.
 */
final class VectorLongNumbers {
  private static final VectorMask<Byte> SECOND_WORD = VectorMask.fromLong(SPECIES_256, 0xFF00);
  private static final VectorMask<Byte> THIRD_WORD = VectorMask.fromLong(SPECIES_256, 0xFF_0000);
  private static final int THREE_NUMBERS = 0b111;

  /** The lanes of a head in which a number may end, and in which its whole part may. */
  private static final long END_MARKS = Swar.HIGH_BITS & ~Swar.firstLanes(1);

  private static final long POINT_MARKS =
      Swar.HIGH_BITS & ~Swar.firstLanes(2) & Swar.firstLanes(2 + ScalarNumbers.MAX_WHOLE_DIGITS);

  private static final int TOP_BIT = Long.SIZE - 1;
  private static final long ONE_BITS = Double.doubleToLongBits(1);
  private static final double TAIL_UNITS = 1e8;

  /** The unit of the tail's last digit after one to four whole digits. */
  private static final long UNIT_AFTER_ONE = Double.doubleToLongBits(1e-13);

  private static final long UNIT_AFTER_TWO = Double.doubleToLongBits(1e-12);
  private static final long UNIT_AFTER_THREE = Double.doubleToLongBits(1e-11);
  private static final long UNIT_AFTER_FOUR = Double.doubleToLongBits(1e-10);

  /** More than the three roundings that go into a bound. */
  private static final double MARGIN = 0x1p-49;

  private VectorLongNumbers() {}

  /**
   * Stores four floats, of which the first are the numbers whose first digits have a bit, counted
   * from an offset. Returns false if one is too large, or too near a midpoint between two floats.
   */
  static boolean read(byte[] bytes, int at, long firstDigits, float[] values, int size) {
    // Each load starts so far before its number that this lands in a word of its own.
    int first = at - 1 + Long.numberOfTrailingZeros(firstDigits);
    int second = at - 1 + Long.numberOfTrailingZeros(firstDigits & (firstDigits - 1)) - Long.BYTES;
    int last = at - 1 + (TOP_BIT - Long.numberOfLeadingZeros(firstDigits)) - 2 * Long.BYTES;
    if ((second | last) < 0) {
      return false;
    }
    ByteVector heads =
        ByteVector.fromArray(SPECIES_256, bytes, first)
            .blend(ByteVector.fromArray(SPECIES_256, bytes, second), SECOND_WORD)
            .blend(ByteVector.fromArray(SPECIES_256, bytes, last), THIRD_WORD);
    ByteVector tails =
        ByteVector.fromArray(SPECIES_256, bytes, first + Long.BYTES)
            .blend(ByteVector.fromArray(SPECIES_256, bytes, second + Long.BYTES), SECOND_WORD)
            .blend(ByteVector.fromArray(SPECIES_256, bytes, last + Long.BYTES), THIRD_WORD);

    // A subtraction marks the bytes below some value, and (m - 1) & ~m is all before the first
    // mark.
    LongVector headEnds = heads.sub((byte) (' ' + 1)).reinterpretAsLongs().and(END_MARKS);
    LongVector inHead = headEnds.sub(1).and(headEnds.not());
    LongVector endedInHead = inHead.not().lanewise(LSHR, TOP_BIT);
    LongVector tailEnds =
        tails.sub((byte) (' ' + 1)).reinterpretAsLongs().and(Swar.HIGH_BITS).or(endedInHead);
    LongVector inTail = tailEnds.sub(1).and(tailEnds.not());
    LongVector points = heads.sub((byte) '0').reinterpretAsLongs().and(POINT_MARKS);
    LongVector inWhole = points.sub(1).and(points.not());

    // The digits' values, with the whole part moved up over the point
    LongVector head = heads.max((byte) '0').sub((byte) '0').reinterpretAsLongs().and(inHead);
    LongVector tail = tails.max((byte) '0').sub((byte) '0').reinterpretAsLongs().and(inTail);
    LongVector whole = head.and(inWhole);
    IntVector headFours =
        head.sub(whole)
            .or(whole.lanewise(LSHL, Byte.SIZE))
            .reinterpretAsShorts()
            .mul(JOIN_DIGITS)
            .lanewise(LSHR, Byte.SIZE)
            .reinterpretAsInts()
            .mul(JOIN_PAIRS)
            .lanewise(LSHR, Short.SIZE);
    IntVector tailFours =
        tail.reinterpretAsShorts()
            .mul(JOIN_DIGITS)
            .lanewise(LSHR, Byte.SIZE)
            .reinterpretAsInts()
            .mul(JOIN_PAIRS)
            .lanewise(LSHR, Short.SIZE);
    DoubleVector headValue =
        headFours
            .mul(JOIN_FOURS)
            .reinterpretAsLongs()
            .and(LOW_INT)
            .add(headFours.reinterpretAsLongs().lanewise(LSHR, Integer.SIZE))
            .or(TWO_TO_52_BITS)
            .reinterpretAsDoubles()
            .sub(TWO_TO_52);
    DoubleVector tailValue =
        tailFours
            .mul(JOIN_FOURS)
            .reinterpretAsLongs()
            .and(LOW_INT)
            .add(tailFours.reinterpretAsLongs().lanewise(LSHR, Integer.SIZE))
            .or(TWO_TO_52_BITS)
            .reinterpretAsDoubles()
            .sub(TWO_TO_52);

    // The unit has the lowest bit of the minus for a sign, and is NaN if the whole part is too
    // long.
    DoubleVector unit =
        LongVector.broadcast(LongVector.SPECIES_256, UNIT_AFTER_FOUR)
            .blend(UNIT_AFTER_THREE, inWhole.lt(1L << (5 * Byte.SIZE)))
            .blend(UNIT_AFTER_TWO, inWhole.lt(1L << (4 * Byte.SIZE)))
            .blend(UNIT_AFTER_ONE, inWhole.lt(1L << (3 * Byte.SIZE)))
            .or(inWhole.lanewise(LSHR, TOP_BIT).neg())
            .or(heads.reinterpretAsLongs().lanewise(LSHL, TOP_BIT))
            .reinterpretAsDoubles();

    // A number lies between two bounds, and rounds as they do if both round alike.
    DoubleVector least = headValue.mul(TAIL_UNITS).add(tailValue);
    LongVector goesOn = inTail.lanewise(LSHR, TOP_BIT).neg();
    DoubleVector most = least.add(goesOn.and(ONE_BITS).reinterpretAsDoubles());
    FloatVector low =
        (FloatVector) least.mul(unit.mul(1 - MARGIN)).convertShape(D2F, FloatVector.SPECIES_128, 0);
    FloatVector high =
        (FloatVector) most.mul(unit.mul(1 + MARGIN)).convertShape(D2F, FloatVector.SPECIES_128, 0);
    low.intoArray(values, size);
    return (low.eq(high).toLong() & THREE_NUMBERS) == THREE_NUMBERS;
  }
}

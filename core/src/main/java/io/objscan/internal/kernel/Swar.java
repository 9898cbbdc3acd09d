package io.objscan.internal.kernel;

import io.objscan.internal.platform.WideAccess;

/** Eight bytes of text at a time, in a long whose lowest byte, or lane, comes first. */
final class Swar {
  /** Times a byte, this gives that byte in every lane. */
  static final long LANES = 0x0101_0101_0101_0101L;

  /** Text XOR this has each digit's value in its lane, and 10 or more in all other lanes. */
  static final long ZEROS = LANES * '0';

  static final long HIGH_BITS = LANES << 7;

  static final int TWO_SPACES = ' ' | ' ' << Byte.SIZE;

  /** Added to a lane below 0x80, this sets the lane's high bit if it holds 10 or more. */
  private static final long TEN_TO_HIGH_BIT = LANES * (0x80 - 10);

  private static final long PAIRS = 0x00FF_00FF_00FF_00FFL;
  private static final long QUADS = 0x0000_FFFF_0000_FFFFL;

  private Swar() {}

  /** Reads eight bytes. A block's padding keeps this in range, and the JVM checks that it is. */
  static long at(byte[] bytes, int offset) {
    return WideAccess.at(bytes, offset);
  }

  /** Reads eight bytes as digit values; see {@link #ZEROS}. */
  static long digitsAt(byte[] bytes, int offset) {
    return at(bytes, offset) ^ ZEROS;
  }

  /**
   * Marks the first lane that is no digit with its high bit, and perhaps later ones; or gives 0.
   */
  static long nonDigits(long digits) {
    return pastLimits(digits, TEN_TO_HIGH_BIT);
  }

  /** As {@link #nonDigits}, with limits from {@link #digitsAndZeros}. */
  static long pastLimits(long digits, long limits) {
    return ((digits + limits) | digits) & HIGH_BITS;
  }

  /** Returns what sets, when added, the high bit of a lane over 9, or of a given lane over 0. */
  static long digitsAndZeros(long zeroLanes) {
    return TEN_TO_HIGH_BIT + (LANES * 9 & zeroLanes);
  }

  /** Returns the number of the bit that marks a lane, counted from 0. */
  static int bitOfMark(int lane) {
    return lane * Byte.SIZE + 7;
  }

  /** Returns all bits of the first 1 to 8 lanes. */
  static long firstLanes(int count) {
    return -1L >>> (-Byte.SIZE * count);
  }

  /** Clears the lanes from the first one whose high bit is in the marks. */
  static long before(long digits, long marks) {
    return digits & ((Long.lowestOneBit(marks) >>> 7) - 1);
  }

  /** Returns the number of the first lane with a bit set, or 8. */
  static int firstLane(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** Returns how many digits a word starts with. */
  static int countDigits(long digits) {
    return firstLane(nonDigits(digits));
  }

  /** As {@link #nonDigits}, for four lanes, whose constants fit into the instructions. */
  static int nonDigitsOfFour(int digits) {
    return ((digits + (int) TEN_TO_HIGH_BIT) | digits) & (int) HIGH_BITS;
  }

  /** Moves the first 1 to 8 lanes to the end, behind zeros. A shift counts modulo 64. */
  static long alignRight(long digits, int count) {
    return digits << (-Byte.SIZE * count);
  }

  /** Returns the number that eight digits spell, joining neighbours three times over. */
  static int valueOf(long digits) {
    long quads = ((pairsOf(digits) * (1 + (100 << 16))) >>> 16) & QUADS;
    return (int) ((quads * (1 + (10_000L << 32))) >>> 32);
  }

  /**
   * Apart, since over 35 bytes of code is not inlined where it is rare, and a call slows a loop.
   */
  private static long pairsOf(long digits) {
    return ((digits * (1 + (10 << 8))) >>> 8) & PAIRS;
  }

  /** Returns the number that four digits spell. */
  static int valueOfFour(int digits) {
    int pairs = ((digits * (1 + (10 << 8))) >>> 8) & (int) PAIRS;
    return (pairs * (1 + (100 << 16))) >>> 16;
  }

  /** Returns the number that the first two digits spell. */
  static int valueOfTwo(int digits) {
    return (byte) ((digits * (1 + (10 << 8))) >>> 8);
  }

  /** Returns the number that eight digits spell, faster if the first four are zeros. */
  static int valueOfFew(long digits) {
    return (int) digits == 0 ? valueOfFour((int) (digits >>> Integer.SIZE)) : valueOf(digits);
  }

  /** As {@link #alignRight} for 0 to 8 lanes: in two halves, since a shift by 64 does nothing. */
  static long alignRightOrClear(long digits, int count) {
    int halfShift = Integer.SIZE - count * (Byte.SIZE / 2);
    return digits << halfShift << halfShift;
  }
}

package io.objscan.internal.kernel;

/** The constants by which the vector loops join digits into numbers. */
final class VectorDigits {
  /** The factors that join neighbouring digits, pairs and fours, as in {@link Swar#valueOf}. */
  static final short JOIN_DIGITS = 1 + (10 << 8);

  static final int JOIN_PAIRS = 1 + (100 << 16);
  static final int JOIN_FOURS = 10_000;
  static final long LOW_INT = 0xFFFF_FFFFL;

  /** The double whose low bits are a whole number added to it: AVX2 has no such conversion. */
  static final double TWO_TO_52 = 0x1p52;

  static final long TWO_TO_52_BITS = Double.doubleToLongBits(TWO_TO_52);

  private VectorDigits() {}
}

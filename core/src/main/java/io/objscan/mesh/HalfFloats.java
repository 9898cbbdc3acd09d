package io.objscan.mesh;

/** Rounds floats to IEEE 754's 16-bit format, since Android lacks Float.floatToFloat16. */
final class HalfFloats {
  /** From here on a float rounds to infinity. */
  static final float TOO_LARGE = 65_520;

  private static final int FRACTION_BITS = 10;
  private static final int MIN_EXPONENT = -14;
  private static final int SIGN = 0x8000;
  private static final int INFINITY = 0x7C00;
  private static final int NAN = 0x7E00;

  private HalfFloats() {}

  /** Returns the bits of the nearest value, and of the even one at a tie. */
  static short of(float value) {
    int sign = Float.floatToRawIntBits(value) >>> Short.SIZE & SIGN;
    float size = Math.abs(value);
    if (!(size < TOO_LARGE)) {
      return (short) (sign | (Float.isNaN(value) ? NAN : INFINITY));
    }
    int exponent = Math.max(MIN_EXPONENT, Math.getExponent(size));
    // The leading 1 of a normal number carries into the exponent, as does rounding up.
    int steps = (int) Math.rint(Math.scalb(size, FRACTION_BITS - exponent));
    return (short) (sign | ((exponent - MIN_EXPONENT) << FRACTION_BITS) + steps);
  }
}

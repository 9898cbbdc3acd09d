package io.objscan.internal.chunk;

import java.util.List;

/** The streams of floats in an OBJ file. Corners hold indices into the first three. */
public enum Attribute {
  POSITION(3, 0),
  TEX_COORD(2, 0),
  NORMAL(3, 0),
  WEIGHT(1, 1),
  COLOR(3, unset()),
  ALPHA(1, unset()),
  /** The w of a texture coordinate. */
  DEPTH(1, 0),
  /** A colour of a #MRGB block. */
  BLOCK_COLOR(3, 0);

  /** All attributes, by ordinal. */
  public static final List<Attribute> ALL = List.of(values());

  /** The attributes that corners hold indices of, by ordinal. */
  public static final List<Attribute> INDEXED = List.of(POSITION, TEX_COORD, NORMAL);

  /** A quiet NaN with a payload, which no number in a file is read as. */
  private static final int UNSET_BITS = 0x7FC00001;

  /** The number of floats in one value. */
  public final int width;

  /** What stands in for the value of a line that has none. */
  public final float filler;

  Attribute(int width, float filler) {
    this.width = width;
    this.filler = filler;
  }

  /** Returns whether a colour or an alpha is the filler. */
  public static boolean isUnset(float value) {
    return Float.floatToRawIntBits(value) == UNSET_BITS;
  }

  /** Returns the attribute that this one has one value for each of, which may be itself. */
  public Attribute owner() {
    if (this == WEIGHT || this == COLOR || this == ALPHA) {
      return POSITION;
    }
    return this == DEPTH ? TEX_COORD : this;
  }

  private static float unset() {
    return Float.intBitsToFloat(UNSET_BITS);
  }
}

package io.objscan.mesh;

/** How each number of an attribute is stored in an interleaved vertex. */
public enum ComponentType {
  /** A 32-bit float, for any attribute. */
  FLOAT(Float.BYTES),
  /** A 16-bit float, for any attribute: about 3 digits, up to 65,504. */
  HALF_FLOAT(Short.BYTES),
  /** -1 to 1 as -32,767 to 32,767, for normals and tangents. */
  SNORM16(Short.BYTES),
  /** -1 to 1 as -127 to 127, for normals and tangents. */
  SNORM8(Byte.BYTES),
  /** 0 to 1 as 0 to 65,535, for colours. */
  UNORM16(Short.BYTES),
  /** 0 to 1 as 0 to 255, for colours. */
  UNORM8(Byte.BYTES);

  private final int bytes;

  ComponentType(int bytes) {
    this.bytes = bytes;
  }

  /** Returns the size of one number. */
  public int bytes() {
    return bytes;
  }

  /** Returns whether whole numbers stand for fractions, which a GPU must be told. */
  public boolean isNormalized() {
    return this != FLOAT && this != HALF_FLOAT;
  }

  boolean isSigned() {
    return this != UNORM16 && this != UNORM8;
  }
}

package io.objscan.model;

/** A colour that a {@link Material} can have. */
public enum ColorKey {
  /** {@code Ka}: the ambient colour. */
  AMBIENT("Ka"),
  /** {@code Kd}: the diffuse colour. */
  DIFFUSE("Kd"),
  /** {@code Ks}: the specular colour. */
  SPECULAR("Ks"),
  /** {@code Ke}: the light given off. */
  EMISSIVE("Ke"),
  /** {@code Tf}: the filter for light that passes through. */
  TRANSMISSION("Tf");

  private final String keyword;

  ColorKey(String keyword) {
    this.keyword = keyword;
  }

  /** Returns the keyword in an MTL file, such as {@code Kd}. */
  public String keyword() {
    return keyword;
  }
}

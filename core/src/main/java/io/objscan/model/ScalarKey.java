package io.objscan.model;

/** A number that a {@link Material} can have. */
public enum ScalarKey {
  /** {@code Ns}: the specular exponent; 0 by default. */
  SHININESS("Ns", 0),
  /** {@code Ni}: the index of refraction; 1 by default. */
  REFRACTION_INDEX("Ni", 1),
  /** {@code d} as written; 1 by default. See {@link Material#opacity()}. */
  DISSOLVE("d", 1),
  /** {@code Tr} as written; 0 by default. See {@link Material#opacity()}. */
  TRANSPARENCY("Tr", 0),
  /** {@code illum}: the illumination model, a whole number; 2 by default. */
  ILLUMINATION("illum", 2),
  /** {@code sharpness}: that of reflections; 60 by default. */
  SHARPNESS("sharpness", 60),
  /** {@code Pr}: the roughness; 1 by default. */
  ROUGHNESS("Pr", 1),
  /** {@code Pm}: how metallic the surface is; 0 by default. */
  METALLIC("Pm", 0),
  /** {@code Ps}: the sheen; 0 by default. */
  SHEEN("Ps", 0),
  /** {@code Pc}: the thickness of the clear coat; 0 by default. */
  CLEARCOAT("Pc", 0),
  /** {@code Pcr}: the roughness of the clear coat; 0 by default. */
  CLEARCOAT_ROUGHNESS("Pcr", 0),
  /** {@code aniso}: the anisotropy; 0 by default. */
  ANISOTROPY("aniso", 0),
  /** {@code anisor}: the rotation of the anisotropy; 0 by default. */
  ANISOTROPY_ROTATION("anisor", 0);

  private final String keyword;
  private final float defaultValue;

  ScalarKey(String keyword, float defaultValue) {
    this.keyword = keyword;
    this.defaultValue = defaultValue;
  }

  /** Returns the keyword in an MTL file, such as {@code Ns}. */
  public String keyword() {
    return keyword;
  }

  /** Returns the value that {@link Material#scalar} gives where none is set. */
  public float defaultValue() {
    return defaultValue;
  }
}

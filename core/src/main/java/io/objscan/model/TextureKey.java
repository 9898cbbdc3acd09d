package io.objscan.model;

import org.jspecify.annotations.Nullable;

/** What a {@link TextureMap} is for. */
public enum TextureKey {
  /** {@code map_Ka}: the ambient colour. */
  AMBIENT("map_Ka"),
  /** {@code map_Kd}: the diffuse colour. */
  DIFFUSE("map_Kd"),
  /** {@code map_Ks}: the specular colour. */
  SPECULAR("map_Ks"),
  /** {@code map_Ke}: the light given off. */
  EMISSIVE("map_Ke"),
  /** {@code map_Ns}: the specular exponent. */
  SHININESS("map_Ns"),
  /** {@code map_d}: the opacity. */
  OPACITY("map_d"),
  /** {@code map_Pr}: the roughness. */
  ROUGHNESS("map_Pr"),
  /** {@code map_Pm}: how metallic the surface is. */
  METALLIC("map_Pm"),
  /** {@code map_Ps}: the sheen. */
  SHEEN("map_Ps"),
  /** {@code bump} or {@code map_bump}: heights, though some exporters put a normal map here. */
  BUMP("bump"),
  /** {@code norm}, {@code map_norm} or {@code map_Kn}: normals in tangent space. */
  NORMAL("norm"),
  /** {@code disp} or {@code map_disp}: displacement. */
  DISPLACEMENT("disp"),
  /** {@code decal} or {@code map_decal}: a stencil between texture and colour. */
  DECAL("decal"),
  /** {@code refl} or {@code map_refl}: a sphere map, or one side of a cube map. */
  REFLECTION("refl"),
  /** Any other {@code map_*}; {@link TextureMap#keyword()} says which. */
  OTHER("map_");

  private static final TextureKey[] ALL = values();

  private final String keyword;

  TextureKey(String keyword) {
    this.keyword = keyword;
  }

  /** Returns the key of a keyword in any letter case, or null if it is not that of a texture. */
  public static @Nullable TextureKey of(String keyword) {
    int prefix = OTHER.keyword.length();
    boolean prefixed = keyword.regionMatches(true, 0, OTHER.keyword, 0, prefix);
    String bare = prefixed ? keyword.substring(prefix) : keyword;
    for (TextureKey key : ALL) {
      if (key.keyword.equalsIgnoreCase(key.keyword.startsWith(OTHER.keyword) ? keyword : bare)) {
        return key;
      }
    }
    if (keyword.equalsIgnoreCase("map_Kn")) {
      return NORMAL;
    }
    // map_aat switches anti-aliasing on or off, and names no file.
    return prefixed && !keyword.equalsIgnoreCase("map_aat") ? OTHER : null;
  }

  /** Returns the keyword in an MTL file, or for {@link #OTHER} how such keywords start. */
  public String keyword() {
    return keyword;
  }
}

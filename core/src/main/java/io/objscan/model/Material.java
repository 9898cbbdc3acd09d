package io.objscan.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A material as its library defines it. Immutable; two are equal when they say the same, with
 * numbers compared by their bits.
 *
 * <p>To draw it, use {@link #appearance()}.
 */
@SuppressWarnings("EnumOrdinal") // an EnumMap would cost a fresh JVM a reflective call
public final class Material {
  /** The most {@link TextureKey#REFLECTION} maps of one material: the sides of a cube. */
  public static final int MAX_REFLECTION_MAPS = 6;

  private static final MaterialColor DEFAULT_COLOR = MaterialColor.rgb(0.8f, 0.8f, 0.8f);
  private static final int COLOR_COUNT = ColorKey.values().length;
  private static final int SCALAR_COUNT = ScalarKey.values().length;

  private static final @Nullable MaterialColor[] NO_COLORS = new MaterialColor[COLOR_COUNT];
  private static final @Nullable Float[] NO_SCALARS = new Float[SCALAR_COUNT];

  private final Name name;
  private final boolean defined;
  private final @Nullable MaterialColor[] colors;
  private final @Nullable Float[] scalars;
  private final boolean halo;
  private final List<TextureMap> textures;
  private final List<UnknownKey> unknownKeys;

  private Material(Name undefined) {
    name = undefined;
    defined = false;
    colors = NO_COLORS;
    scalars = NO_SCALARS;
    halo = false;
    textures = List.of();
    unknownKeys = List.of();
  }

  private Material(Builder builder) {
    name = builder.name;
    defined = true;
    colors = builder.colors.clone();
    scalars = builder.scalars.clone();
    halo = builder.halo;
    textures = List.copyOf(builder.textures.values());
    unknownKeys = List.copyOf(builder.unknownKeys);
  }

  /** Returns a material that is used by name, but that no library defines. */
  public static Material undefined(Name name) {
    return new Material(name);
  }

  /** Returns a builder of a defined material with nothing set. */
  public static Builder builder(String name) {
    return builder(Name.of(name));
  }

  /** Returns a builder of a defined material with nothing set. */
  public static Builder builder(Name name) {
    return new Builder(name);
  }

  /** Returns a builder that starts from this material. What it builds is defined. */
  public Builder toBuilder() {
    Builder builder = new Builder(name);
    System.arraycopy(colors, 0, builder.colors, 0, COLOR_COUNT);
    System.arraycopy(scalars, 0, builder.scalars, 0, SCALAR_COUNT);
    builder.halo = halo;
    builder.unknownKeys.addAll(unknownKeys);
    return builder.textures(textures);
  }

  /** Returns the name as text. */
  public String name() {
    return name.text();
  }

  /** Returns the name with its bytes. */
  public Name rawName() {
    return name;
  }

  /** Returns whether a library defines the material. If not, nothing is set. */
  public boolean isDefined() {
    return defined;
  }

  /** Returns the colour as written; empty if it is not set. */
  public Optional<MaterialColor> color(ColorKey key) {
    return Optional.ofNullable(colors[key.ordinal()]);
  }

  /** Returns whether the number is set. */
  public boolean has(ScalarKey key) {
    return scalars[key.ordinal()] != null;
  }

  /** Returns the number as written, or {@link ScalarKey#defaultValue()} if it is not set. */
  public float scalar(ScalarKey key) {
    Float value = scalars[key.ordinal()];
    return value == null ? key.defaultValue() : value;
  }

  /** Returns whether {@code d} has {@code -halo}: opacity grows towards the outline. */
  public boolean isHalo() {
    return halo;
  }

  /** Returns the first map with this key; empty if there is none. */
  public Optional<TextureMap> texture(TextureKey key) {
    for (TextureMap texture : textures) {
      if (texture.key() == key) {
        return Optional.of(texture);
      }
    }
    return Optional.empty();
  }

  /** Returns all maps, in the order in which their keywords first appear. */
  public List<TextureMap> textures() {
    return textures;
  }

  /** Returns the statements that have no meaning here, in file order. */
  public List<UnknownKey> unknownKeys() {
    return unknownKeys;
  }

  /** Returns how to draw the material. */
  public Appearance appearance() {
    return new Appearance(this);
  }

  /**
   * Returns white under a base colour map that is not known to be missing. Otherwise it returns
   * {@code Kd}, else {@code Ka}, else a grey of 0.8. Spectral colours are passed over.
   */
  public MaterialColor drawColor() {
    return appearance().baseColorMap().isPresent() ? MaterialColor.rgb(1, 1, 1) : plainColor();
  }

  MaterialColor plainColor() {
    return drawableOr(ColorKey.DIFFUSE, drawableOr(ColorKey.AMBIENT, DEFAULT_COLOR));
  }

  MaterialColor drawableOr(ColorKey key, MaterialColor fallback) {
    MaterialColor color = colors[key.ordinal()];
    return color == null || color.form() == MaterialColor.Form.SPECTRAL ? fallback : color;
  }

  /**
   * Returns {@code d}, else 1 - {@code Tr}, else 1; not clamped. {@code Tr 1} with no {@code d}
   * gives 1, since the exporters that write it mean opaque.
   */
  public float opacity() {
    if (has(ScalarKey.DISSOLVE)) {
      return scalar(ScalarKey.DISSOLVE);
    }
    float transparency = scalar(ScalarKey.TRANSPARENCY);
    return transparency == 1 ? 1 : 1 - transparency;
  }

  /** Returns whether drawing needs blending: the opacity is below 1, or there is a map for it. */
  public boolean isTransparent() {
    return opacity() < 1 || texture(TextureKey.OPACITY).isPresent();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Material material
            && name.equals(material.name)
            && defined == material.defined
            && Arrays.equals(colors, material.colors)
            && Arrays.equals(scalars, material.scalars)
            && halo == material.halo
            && textures.equals(material.textures)
            && unknownKeys.equals(material.unknownKeys));
  }

  /** Returns the hash of the name, which is unique within a model. */
  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    List<Object> parts = new ArrayList<>();
    for (ColorKey key : ColorKey.values()) {
      if (colors[key.ordinal()] != null) {
        parts.add(key.keyword() + " " + colors[key.ordinal()]);
      }
    }
    for (ScalarKey key : ScalarKey.values()) {
      if (has(key)) {
        parts.add(
            key.keyword() + (halo && key == ScalarKey.DISSOLVE ? " -halo " : " ") + scalar(key));
      }
    }
    parts.addAll(textures);
    parts.addAll(unknownKeys);
    return name + " " + (defined ? parts : "(undefined)");
  }

  /** Builds a {@link Material}. A value that is set again replaces the earlier one. */
  public static final class Builder {
    private final @Nullable MaterialColor[] colors = new MaterialColor[COLOR_COUNT];
    private final @Nullable Float[] scalars = new Float[SCALAR_COUNT];
    private final Map<String, TextureMap> textures = new LinkedHashMap<>();
    private final List<UnknownKey> unknownKeys = new ArrayList<>();
    private Name name;
    private boolean halo;
    private int reflectionMaps;

    private Builder(Name name) {
      this.name = Objects.requireNonNull(name);
    }

    /** Sets the name. */
    public Builder name(Name name) {
      this.name = Objects.requireNonNull(name);
      return this;
    }

    /** Sets a colour. */
    public Builder color(ColorKey key, MaterialColor color) {
      colors[key.ordinal()] = color;
      return this;
    }

    /** Sets a colour to red, green and blue. */
    public Builder color(ColorKey key, float red, float green, float blue) {
      return color(key, MaterialColor.rgb(red, green, blue));
    }

    /** Sets a number; {@link ScalarKey#DISSOLVE} is set without {@code -halo}. */
    public Builder scalar(ScalarKey key, float value) {
      scalars[key.ordinal()] = value;
      halo &= key != ScalarKey.DISSOLVE;
      return this;
    }

    /** Sets {@link ScalarKey#DISSOLVE} with {@code -halo}. */
    public Builder haloDissolve(float value) {
      scalar(ScalarKey.DISSOLVE, value);
      halo = true;
      return this;
    }

    /**
     * Sets a map, in place of any whose keyword is the same in some letter case. Reflection maps
     * are added to one another instead.
     *
     * @throws IllegalArgumentException past {@link #MAX_REFLECTION_MAPS}
     */
    public Builder texture(TextureMap texture) {
      StringBuilder lower = new StringBuilder();
      for (byte b : texture.keyword().bytes()) {
        lower.append(b < 0 ? (char) (b & 0xFF) : Character.toLowerCase((char) b));
      }
      String slot = lower.toString();
      if (texture.key() == TextureKey.REFLECTION) {
        Checks.require(reflectionMaps < MAX_REFLECTION_MAPS, "too many reflection maps");
        slot += reflectionMaps++;
      }
      textures.put(slot, texture);
      return this;
    }

    /** Replaces all maps with these. */
    public Builder textures(List<TextureMap> all) {
      textures.clear();
      reflectionMaps = 0;
      for (TextureMap texture : all) {
        texture(texture);
      }
      return this;
    }

    /** Adds a statement that has no meaning here; its value may be empty. */
    public Builder unknownKey(Name key, Name value) {
      Checks.require(!key.isEmpty(), "a statement needs a keyword");
      unknownKeys.add(new UnknownKey(key, value));
      return this;
    }

    /** Returns the material. */
    public Material build() {
      return new Material(this);
    }
  }
}

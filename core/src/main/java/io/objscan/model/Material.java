package io.objscan.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  private static final float DEFAULT_GREY = 0.8f;
  private static final int CHANNELS = 3;
  private static final int COLOR_COUNT = ColorKey.values().length;
  private static final int SCALAR_COUNT = ScalarKey.values().length;

  /** Each scalar has a slot, and after them each channel of each colour. They fit an int's bits. */
  private static final int SLOT_COUNT = SCALAR_COUNT + CHANNELS * COLOR_COUNT;

  private static final float[] NO_NUMBERS = {};

  private final Name name;
  private final Name header;
  private final boolean defined;
  private final boolean inline;
  private final boolean halo;

  /** A bit for each slot that is set. */
  private final int slots;

  /** The values of the slots that are set, so that a material is no larger than what it says. */
  private final float[] numbers;

  /** By the key's ordinal, the colours that are not RGB and so have no slots; null if none is. */
  private final @Nullable MaterialColor @Nullable [] rareColors;

  private final List<TextureMap> textures;
  private final List<UnknownKey> unknownKeys;

  private Material(Name undefined) {
    name = undefined;
    header = Name.EMPTY;
    defined = false;
    inline = false;
    halo = false;
    slots = 0;
    numbers = NO_NUMBERS;
    rareColors = null;
    textures = List.of();
    unknownKeys = List.of();
  }

  private Material(Builder builder) {
    name = builder.name;
    header = builder.header;
    defined = true;
    inline = builder.inline;
    halo = builder.halo;
    slots = builder.slots;
    numbers = slots == 0 ? NO_NUMBERS : new float[Integer.bitCount(slots)];
    for (int left = slots, at = 0; left != 0; left &= left - 1) {
      numbers[at++] = builder.numbers[Integer.numberOfTrailingZeros(left)];
    }
    rareColors = builder.rareColors == null ? null : builder.rareColors.clone();
    textures = builder.textures.isEmpty() ? List.of() : List.copyOf(builder.textures);
    unknownKeys = builder.unknownKeys.isEmpty() ? List.of() : List.copyOf(builder.unknownKeys);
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
    Builder builder = new Builder(name).header(header).inline(inline);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
      if (isSet(slot)) {
        builder.set(slot, number(slot));
      }
    }
    builder.rareColors = rareColors == null ? null : rareColors.clone();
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

  /**
   * Returns the comments at the top of the material's library, in the form of {@link
   * ObjModel#header()}. They take no part in equality.
   */
  public Name header() {
    return header;
  }

  /** Returns whether the OBJ file itself defines the material. It takes no part in equality. */
  public boolean isInline() {
    return inline;
  }

  /** Returns the colour as written; empty if it is not set. */
  public Optional<MaterialColor> color(ColorKey key) {
    return Optional.ofNullable(colorOrNull(key));
  }

  private @Nullable MaterialColor colorOrNull(ColorKey key) {
    int red = redSlot(key);
    if (isSet(red)) {
      return MaterialColor.rgb(number(red), number(red + 1), number(red + 2));
    }
    return rareColors == null ? null : rareColors[key.ordinal()];
  }

  /** Returns whether the number is set. */
  public boolean has(ScalarKey key) {
    return isSet(key.ordinal());
  }

  /** Returns the number as written, or {@link ScalarKey#defaultValue()} if it is not set. */
  public float scalar(ScalarKey key) {
    return has(key) ? number(key.ordinal()) : key.defaultValue();
  }

  private boolean isSet(int slot) {
    return (slots & 1 << slot) != 0;
  }

  private float number(int slot) {
    int earlierSlots = (1 << slot) - 1;
    return numbers[Integer.bitCount(slots & earlierSlots)];
  }

  private static int redSlot(ColorKey key) {
    return SCALAR_COUNT + CHANNELS * key.ordinal();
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

  /** Returns the statements that have no effect here, in file order. */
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
    MaterialColor grey = MaterialColor.rgb(DEFAULT_GREY, DEFAULT_GREY, DEFAULT_GREY);
    return drawableOr(ColorKey.DIFFUSE, drawableOr(ColorKey.AMBIENT, grey));
  }

  MaterialColor drawableOr(ColorKey key, MaterialColor fallback) {
    MaterialColor color = colorOrNull(key);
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
            && slots == material.slots
            && Arrays.equals(numbers, material.numbers)
            && hasColorsOf(material)
            && halo == material.halo
            && textures.equals(material.textures)
            && unknownKeys.equals(material.unknownKeys));
  }

  private boolean hasColorsOf(Material other) {
    for (ColorKey key : ColorKey.values()) {
      if (!Objects.equals(colorOrNull(key), other.colorOrNull(key))) {
        return false;
      }
    }
    return true;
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
      if (colorOrNull(key) != null) {
        parts.add(key.keyword() + " " + colorOrNull(key));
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
    private final float[] numbers = new float[SLOT_COUNT];
    private final List<TextureMap> textures = new ArrayList<>();
    private final List<UnknownKey> unknownKeys = new ArrayList<>();
    private Name name;
    private Name header = Name.EMPTY;
    private boolean inline;
    private boolean halo;
    private int slots;
    private @Nullable MaterialColor @Nullable [] rareColors;
    private int reflectionMaps;

    private Builder(Name name) {
      this.name = Objects.requireNonNull(name);
    }

    /** Sets the name. */
    public Builder name(Name name) {
      this.name = Objects.requireNonNull(name);
      return this;
    }

    /** Sets {@link Material#header()}; empty by default. */
    public Builder header(Name header) {
      this.header = Objects.requireNonNull(header);
      return this;
    }

    /** Sets {@link Material#isInline()}; false by default. */
    public Builder inline(boolean inline) {
      this.inline = inline;
      return this;
    }

    /** Sets a colour. */
    public Builder color(ColorKey key, MaterialColor color) {
      if (color.form() == MaterialColor.Form.RGB) {
        return color(key, color.red(), color.green(), color.blue());
      }
      int channelSlots = ((1 << CHANNELS) - 1) << redSlot(key);
      slots &= ~channelSlots;
      if (rareColors == null) {
        rareColors = new MaterialColor[COLOR_COUNT];
      }
      rareColors[key.ordinal()] = color;
      return this;
    }

    /** Sets a colour to red, green and blue. */
    public Builder color(ColorKey key, float red, float green, float blue) {
      int slot = redSlot(key);
      set(slot, red);
      set(slot + 1, green);
      set(slot + 2, blue);
      return this;
    }

    private void set(int slot, float value) {
      numbers[slot] = value;
      slots |= 1 << slot;
    }

    /** Sets a number; {@link ScalarKey#DISSOLVE} is set without {@code -halo}. */
    public Builder scalar(ScalarKey key, float value) {
      set(key.ordinal(), value);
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
      if (texture.key() == TextureKey.REFLECTION) {
        Checks.require(reflectionMaps < MAX_REFLECTION_MAPS, "too many reflection maps");
        reflectionMaps++;
      }
      for (int i = 0; i < textures.size(); i++) {
        TextureMap earlier = textures.get(i);
        if (texture.givesWayTo(earlier)) {
          return texture(texture.asOther());
        } else if (earlier.givesWayTo(texture)) {
          textures.set(i, earlier.asOther());
        } else if (texture.replaces(earlier)) {
          textures.set(i, texture);
          return this;
        }
      }
      textures.add(texture);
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

    /** Adds a statement that has no effect here; its value may be empty. */
    public Builder unknownKey(Name key, Name value) {
      return unknownKey(new UnknownKey(key, value));
    }

    /** Adds a statement that has no effect here. */
    public Builder unknownKey(UnknownKey statement) {
      Checks.require(!statement.key().isEmpty(), "a statement needs a keyword");
      unknownKeys.add(statement);
      return this;
    }

    /** Returns the material. */
    public Material build() {
      return new Material(this);
    }
  }
}

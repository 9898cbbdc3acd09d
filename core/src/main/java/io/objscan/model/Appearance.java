package io.objscan.model;

import static io.objscan.model.ColorValues.clamp;
import static io.objscan.model.ColorValues.divided;
import static io.objscan.model.ColorValues.grey;
import static io.objscan.model.ColorValues.max;
import static io.objscan.model.ColorValues.mean;
import static io.objscan.model.ColorValues.scaled;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to draw a material, as its author saw it in the program that exported it. Immutable.
 *
 * <p>Each map multiplies the value of its name. Colours are RGB in <b>linear</b> light. The base
 * colour, specular and emissive maps and vertex colours are <b>sRGB</b>; the other maps hold plain
 * numbers. {@link ColorValues} converts. All values are finite, and from 0 to 1 unless said
 * otherwise. A map that is known to be missing is never offered.
 */
public final class Appearance {
  /** The appearance of what has no material: a matte grey. */
  public static final Appearance DEFAULT = Material.undefined(Name.of("default")).appearance();

  private static final MaterialColor WHITE = grey(1);
  private static final MaterialColor BLACK = grey(0);

  /** The greatest {@code Ns} of the MTL specification. */
  private static final float MAX_EXPONENT = 1000;

  /** The index of refraction of glass and most plastics, which renderers assume. */
  private static final float USUAL_INDEX = 1.5f;

  /** Blender's default for both specular and roughness. */
  private static final float BLENDER_DEFAULT = 0.5f;

  /** The share of light that a surface reflects head-on when Blender's specular is 1. */
  private static final float BLENDER_REFLECTANCE = 0.08f;

  /** A {@code Kd} up to this says that glass scatters no light, not that it is black. */
  private static final float NO_SCATTERING = 0.1f;

  /** What is left of clear glass when it is only blended, so that it can still be seen. */
  private static final float GLASS_OPACITY = 0.25f;

  /** How far into a header an exporter names itself. A long one must not slow each material. */
  private static final int FIRST_COMMENT_CHARS = 200;

  // What the surroundings of a material change, as bits.
  private static final int VERTEX_COLORS = 1;
  private static final int MULTIPLIED = 2;
  private static final int FORCED_OPAQUE = 4;

  private final Material material;
  private final List<TextureMap> usable;
  private final int changes;
  private final boolean blender;

  Appearance(Material material) {
    this.material = material;
    usable = new ArrayList<>();
    for (TextureMap map : material.textures()) {
      if (!map.isMissing()) {
        usable.add(map);
      }
    }
    changes = 0;
    blender = namesBlender(material.header().text());
  }

  private Appearance(Appearance from, List<TextureMap> usable, int change) {
    material = from.material;
    blender = from.blender;
    changes = from.changes | change;
    this.usable = usable;
  }

  /** Returns the appearance on a mesh with vertex colours, which replace {@code Kd}. */
  public Appearance withVertexColors() {
    return new Appearance(this, usable, VERTEX_COLORS);
  }

  /** Returns the appearance in which {@code Kd} multiplies the map or the vertex colours. */
  public Appearance multipliedByDiffuse() {
    return new Appearance(this, usable, MULTIPLIED);
  }

  /** Returns the appearance without a map that cannot be used: its plain value is back. */
  public Appearance without(SurfaceMap map) {
    List<TextureMap> rest = new ArrayList<>(usable);
    rest.remove(map.source());
    return new Appearance(this, rest, 0);
  }

  /** Returns the appearance on faces that have no texture coordinates. */
  public Appearance withoutMaps() {
    return new Appearance(this, List.of(), 0);
  }

  Appearance opaque() {
    return new Appearance(this, usable, FORCED_OPAQUE);
  }

  /** Returns the material, with its name and its values as written. */
  public Material material() {
    return material;
  }

  /** Returns whether light plays no part: the surface shows its base colour. */
  public boolean isUnlit() {
    return illumination() == 0;
  }

  /** Returns whether the author set roughness and metal, rather than a Phong highlight. */
  public boolean isPhysicallyBased() {
    return blender
        || material.has(ScalarKey.ROUGHNESS)
        || material.has(ScalarKey.METALLIC)
        || roughnessMap().isPresent()
        || metallicMap().isPresent();
  }

  /** Returns the base colour. It is white under a map or vertex colours. */
  public MaterialColor baseColor() {
    if (has(VERTEX_COLORS) || baseColorMap().isPresent()) {
      return has(MULTIPLIED) ? scaled(material.drawableOr(ColorKey.DIFFUSE, WHITE)) : WHITE;
    }
    MaterialColor plain = scaled(material.plainColor());
    if (!blender && transmission() > 0 && !isMayaFilter() && max(plain) <= NO_SCATTERING) {
      MaterialColor filter = color(ColorKey.TRANSMISSION, WHITE);
      return divided(filter, max(filter));
    }
    return plain;
  }

  /**
   * Returns whether the mesh's vertex colours multiply the base colour. A map takes their place
   * too: exporters leave a default grey, or an earlier painting, under it.
   */
  public boolean usesVertexColors() {
    return has(VERTEX_COLORS) && baseColorMap().isEmpty();
  }

  /** Returns the base colour's map. */
  public Optional<SurfaceMap> baseColorMap() {
    return map(
        material.texture(TextureKey.DIFFUSE).isPresent() ? TextureKey.DIFFUSE : TextureKey.AMBIENT);
  }

  /** Returns the opacity. */
  public float opacity() {
    float written = clamp(material.opacity());
    boolean replaced = opacityMap().isPresent() && (blender || written == 0);
    return replaced || has(FORCED_OPAQUE) ? 1 : written;
  }

  /** Returns the opacity for a renderer that has no {@link #transmission()}, and blends glass. */
  public float opacityWithoutTransmission() {
    return opacity() < 1 ? opacity() : Math.max(GLASS_OPACITY, 1 - transmission());
  }

  /** Returns the opacity's map, whose values {@link #baseColorPixels} takes from its image. */
  public Optional<SurfaceMap> opacityMap() {
    return map(TextureKey.OPACITY);
  }

  /**
   * Returns whether an image can make the surface see-through: the opacity map, or else the base
   * colour map by its alpha. Blender writes {@code map_d} wherever it uses that alpha, so its
   * opaque materials stay so.
   */
  public boolean usesImageAlpha() {
    return opacityMap().isPresent() || (baseColorMap().isPresent() && (!blender || opacity() < 1));
  }

  /** Returns the alpha mode as far as it is known without pixels. */
  public AlphaMode alphaMode() {
    return opacity() < 1 || opacityMap().isPresent() ? AlphaMode.BLEND : AlphaMode.OPAQUE;
  }

  /** Returns the alpha mode, given the result of {@link #baseColorPixels}. */
  public AlphaMode alphaMode(Pixels baseColor) {
    return alphaMode(baseColor.alphaMode());
  }

  /** Returns the alpha mode, given that of the result of {@link #baseColorPixels}. */
  public AlphaMode alphaMode(AlphaMode ofBaseColor) {
    return opacity() < 1 || !usesImageAlpha() ? alphaMode() : ofBaseColor;
  }

  /** Returns the map whose offset, scale and wrapping place {@link #baseColorPixels}. */
  public Optional<SurfaceMap> baseColorPlacement() {
    return either(baseColorMap(), opacityMap());
  }

  /**
   * Returns one image with the base colour and, as alpha, the opacity. It is {@code base} itself if
   * that needs no change. It lies as {@link #baseColorPlacement()} does.
   *
   * @param base the image of {@link #baseColorMap()}; null if there is no such map
   * @param opacity the image of {@link #opacityMap()}; likewise, but not both
   */
  public Pixels baseColorPixels(@Nullable Pixels base, @Nullable Pixels opacity) {
    if (opacity == null) {
      return Objects.requireNonNull(base);
    }
    SurfaceMap mask = opacityMap().orElseThrow();
    SurfaceMap frame = base == null ? mask : baseColorMap().orElseThrow();
    if (base != null && mask.isAlphaOf(frame, base)) {
      return base;
    }
    Pixels merged = Pixels.white(base, opacity, true);
    if (base != null) {
      frame.paintColors(base, merged);
    }
    // Paint programs save an alpha channel that says nothing with many a grey mask.
    boolean alpha =
        (base != null && mask.hasImageOf(frame)) || opacity.alphaMode() != AlphaMode.OPAQUE;
    mask.paintValues(opacity, alpha, frame, merged, Pixels.ALPHA);
    return merged;
  }

  /**
   * Returns the map of normals in tangent space, with green pointing up the image. If {@link
   * #isNormalMapUncertain()}, only {@link #normalPixels} can tell what its image holds.
   */
  public Optional<SurfaceMap> normalMap() {
    return either(map(TextureKey.NORMAL), map(TextureKey.BUMP));
  }

  /** Returns whether the normal map is a {@code bump}, which may hold heights or a picture. */
  public boolean isNormalMapUncertain() {
    return map(TextureKey.NORMAL).isEmpty() && normalMap().isPresent();
  }

  /**
   * Returns the normals for the image of {@link #normalMap()}: that image itself, or a new one if
   * it holds heights, or normals in sRGB. If it holds neither the result is empty: leave the map
   * out, with a warning.
   */
  public Optional<Pixels> normalPixels(Pixels image) {
    return isNormalMapUncertain()
        ? image.asNormals(normalMap().orElseThrow().repeats())
        : Optional.of(image);
  }

  /** Returns the factor on x and y of the normal map's normals. It may be any number. */
  public float normalScale() {
    Optional<SurfaceMap> map = normalMap();
    return map.isPresent() ? map.get().strength() : 1;
  }

  /** Returns the colour of the highlight in Phong shading; black if there is none. */
  public MaterialColor specularColor() {
    if (illumination() < 2) {
      return BLACK;
    }
    MaterialColor written = color(ColorKey.SPECULAR, BLACK);
    return specularMap().isPresent() && (blender || max(written) == 0) ? WHITE : written;
  }

  /**
   * Returns, for physically based shading, the factor on what a surface of this {@link
   * #refractionIndex()} reflects head-on. It may exceed 1.
   */
  public MaterialColor specularFactor() {
    if (hasUsualSpecular()) {
      return WHITE;
    }
    if (!blender) {
      return specularColor();
    }
    float amplitude = (refractionIndex() - 1) / (refractionIndex() + 1);
    float factor = BLENDER_REFLECTANCE * mean(specularColor()) / (amplitude * amplitude);
    return amplitude == 0 ? WHITE : grey(factor + transmission() * (1 - factor));
  }

  /** Returns the map of {@link #specularColor()} and of {@link #specularFactor()}. */
  public Optional<SurfaceMap> specularMap() {
    return illumination() < 2 ? Optional.empty() : map(TextureKey.SPECULAR);
  }

  /** Returns the exponent of the highlight in Phong shading, from 1 to 1,000. */
  public float shininess() {
    boolean written = material.has(ScalarKey.SHININESS) && !blender;
    double exponent = written ? exponent() : 2 / Math.pow(plainRoughness(), 4) - 2;
    return (float) Math.max(1, Math.min(MAX_EXPONENT, exponent));
  }

  /** Returns the roughness, as glTF and Blender mean it. */
  public float roughness() {
    return roughnessMap().isPresent() ? 1 : plainRoughness();
  }

  /** Returns the roughness's map, whose values {@link #roughnessMetallicPixels} takes. */
  public Optional<SurfaceMap> roughnessMap() {
    Optional<SurfaceMap> stated = map(TextureKey.ROUGHNESS);
    return stated.isEmpty() && blender ? map(TextureKey.SHININESS) : stated;
  }

  /** Returns how metallic the surface is. */
  public float metallic() {
    if (metallicMap().isPresent()) {
      return 1;
    }
    boolean reflects = blender && (illumination() == 3 || illumination() == 6);
    return reflects && !material.has(ScalarKey.METALLIC)
        ? mean(color(ColorKey.AMBIENT, WHITE))
        : clamp(material.scalar(ScalarKey.METALLIC));
  }

  /**
   * Returns the map of {@link #metallic()}, whose values {@link #roughnessMetallicPixels} takes.
   */
  public Optional<SurfaceMap> metallicMap() {
    Optional<SurfaceMap> stated = map(TextureKey.METALLIC);
    return stated.isEmpty() && blender ? map(TextureKey.REFLECTION) : stated;
  }

  /** Returns the map whose offset, scale and wrapping place {@link #roughnessMetallicPixels}. */
  public Optional<SurfaceMap> roughnessMetallicPlacement() {
    return either(roughnessMap(), metallicMap());
  }

  /**
   * Returns a new image with the roughness in green and the metallic value in blue, each 255 where
   * it has no map. It lies as {@link #roughnessMetallicPlacement()} does.
   *
   * @param roughness the image of {@link #roughnessMap()}; null if there is no such map
   * @param metallic the image of {@link #metallicMap()}; likewise, but not both
   */
  public Pixels roughnessMetallicPixels(@Nullable Pixels roughness, @Nullable Pixels metallic) {
    SurfaceMap frame = (roughness == null ? metallicMap() : roughnessMap()).orElseThrow();
    Pixels packed = Pixels.white(roughness, metallic, false);
    if (roughness != null) {
      frame.paintValues(roughness, false, frame, packed, Pixels.GREEN);
    }
    if (metallic != null) {
      metallicMap().orElseThrow().paintValues(metallic, false, frame, packed, Pixels.BLUE);
    }
    return packed;
  }

  /** Returns the colour of the light given off, to be multiplied by {@link #emissiveStrength()}. */
  public MaterialColor emissiveColor() {
    return divided(emission(), emissiveStrength());
  }

  /** Returns the factor on the emissive colour: 1 or more. */
  public float emissiveStrength() {
    float greatest = max(emission());
    return greatest > 1 && Float.isFinite(greatest) ? greatest : 1;
  }

  /** Returns the emissive colour's map. */
  public Optional<SurfaceMap> emissiveMap() {
    return map(TextureKey.EMISSIVE);
  }

  /** Returns the share of light that passes through as through glass, tinted by the base colour. */
  public float transmission() {
    int model = illumination();
    boolean glass = model == 4 || model == 6 || model == 7 || model == 9;
    if (material.color(ColorKey.TRANSMISSION).isEmpty() || !(glass || blender)) {
      return 0;
    }
    float filter = mean(color(ColorKey.TRANSMISSION, BLACK));
    return isMayaFilter() ? 1 - filter : filter;
  }

  /** Returns the index of refraction: 1 or more, and 1.5 where the file's has no effect. */
  public float refractionIndex() {
    float index = material.scalar(ScalarKey.REFRACTION_INDEX);
    if (!material.has(ScalarKey.REFRACTION_INDEX) || !Float.isFinite(index) || index < 1) {
      return USUAL_INDEX;
    }
    // Exporters write 1 to say nothing, and as an index it would take the highlight away.
    boolean shapesHighlight = index > 1 && !(blender && hasUsualSpecular());
    return shapesHighlight || transmission() > 0 ? index : USUAL_INDEX;
  }

  /** Returns every map that is drawn. */
  public List<SurfaceMap> maps() {
    List<SurfaceMap> maps = new ArrayList<>();
    for (Optional<SurfaceMap> map :
        List.of(
            baseColorMap(),
            opacityMap(),
            normalMap(),
            specularMap(),
            roughnessMap(),
            metallicMap(),
            emissiveMap())) {
      if (map.isPresent()) {
        maps.add(map.get());
      }
    }
    return List.copyOf(maps);
  }

  /** Returns the maps that are not missing, but whose image plays no part here. */
  public List<TextureMap> unusedMaps() {
    List<SurfaceMap> drawn = maps();
    List<TextureMap> unused = new ArrayList<>();
    for (TextureMap map : usable) {
      boolean used = false;
      for (SurfaceMap other : drawn) {
        used |= other.hasImageOf(new SurfaceMap(map));
      }
      if (!used) {
        unused.add(map);
      }
    }
    return List.copyOf(unused);
  }

  /** Looks at the first comment that has words. */
  private static boolean namesBlender(String header) {
    String start = header.substring(0, Math.min(header.length(), FIRST_COMMENT_CHARS));
    String words = start.replace('#', ' ').trim() + '\n';
    return words.substring(0, words.indexOf('\n')).toLowerCase(Locale.ROOT).contains("blender");
  }

  private static Optional<SurfaceMap> either(
      Optional<SurfaceMap> first, Optional<SurfaceMap> second) {
    return first.isPresent() ? first : second;
  }

  private Optional<SurfaceMap> map(TextureKey key) {
    boolean needsLight =
        key != TextureKey.DIFFUSE && key != TextureKey.AMBIENT && key != TextureKey.OPACITY;
    if (needsLight && isUnlit()) {
      return Optional.empty();
    }
    for (TextureMap map : usable) {
      // A reflection map with a projection shows the surroundings, not the surface.
      if (map.key() == key && !(key == TextureKey.REFLECTION && map.has(TextureOption.TYPE))) {
        return Optional.of(new SurfaceMap(map));
      }
    }
    return Optional.empty();
  }

  private float plainRoughness() {
    if (material.has(ScalarKey.ROUGHNESS)) {
      return clamp(material.scalar(ScalarKey.ROUGHNESS));
    }
    if (blender) {
      return material.has(ScalarKey.SHININESS)
          ? 1 - (float) Math.sqrt(exponent() / MAX_EXPONENT)
          : BLENDER_DEFAULT;
    }
    // A Phong exponent n matches microfacets of width sqrt(2 / (n + 2)) (Walter et al. 2007), and
    // roughness is the square root of that width.
    return max(specularFactor()) == 0 ? 1 : (float) Math.pow(2 / (exponent() + 2), 0.25);
  }

  private float exponent() {
    return MAX_EXPONENT * clamp(material.scalar(ScalarKey.SHININESS) / MAX_EXPONENT);
  }

  /** Returns whether the file leaves the highlight as physically based renderers have it. */
  private boolean hasUsualSpecular() {
    if (illumination() < 2 || specularMap().isPresent()) {
      return false;
    }
    return material.color(ColorKey.SPECULAR).isEmpty()
        || (blender && mean(specularColor()) == BLENDER_DEFAULT);
  }

  private MaterialColor emission() {
    MaterialColor written = isUnlit() ? BLACK : material.drawableOr(ColorKey.EMISSIVE, BLACK);
    return emissiveMap().isPresent() && (blender || max(written) <= 0) ? WHITE : written;
  }

  /** Maya gives every material {@code illum 4} and {@code Ni 1}, and its opacity as {@code Tf}. */
  private boolean isMayaFilter() {
    return !blender
        && illumination() == 4
        && material.has(ScalarKey.REFRACTION_INDEX)
        && material.scalar(ScalarKey.REFRACTION_INDEX) <= 1;
  }

  private int illumination() {
    int model = (int) material.scalar(ScalarKey.ILLUMINATION);
    return model < 0 ? (int) ScalarKey.ILLUMINATION.defaultValue() : model;
  }

  private boolean has(int change) {
    return (changes & change) != 0;
  }

  private MaterialColor color(ColorKey key, MaterialColor fallback) {
    return scaled(material.drawableOr(key, fallback));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Appearance look
        && material.equals(look.material)
        && usable.equals(look.usable)
        && changes == look.changes
        && blender == look.blender;
  }

  @Override
  public int hashCode() {
    return 31 * material.hashCode() + changes;
  }

  @Override
  public String toString() {
    return material.name() + " " + baseColor() + " " + alphaMode() + " " + maps();
  }
}

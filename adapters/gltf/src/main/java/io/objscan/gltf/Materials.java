package io.objscan.cli.gltf;

import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import io.objscan.cli.gltf.Layer.Slot;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Maps MTL materials to glTF's metallic-roughness ones. */
final class Materials {
  /** Stands in where there is no material, since glTF's own default is bare metal. */
  private static final Material NONE = Material.undefined(Name.of("default"));

  private static final Set<TextureKey> EMBEDDED =
      Set.of(
          TextureKey.DIFFUSE,
          TextureKey.OPACITY,
          TextureKey.ROUGHNESS,
          TextureKey.METALLIC,
          TextureKey.EMISSIVE,
          TextureKey.NORMAL);

  final List<de.javagl.jgltf.impl.v2.Material> converted = new ArrayList<>();
  private final Map<Use, Integer> indexOfUse = new HashMap<>();
  private final Textures textures;
  private final Omissions omissions;

  /** What the vertices of a primitive have, which decides how its material can be drawn. */
  record Surface(boolean texCoords, boolean colors, boolean translucent) {}

  private record Use(Material material, Surface surface) {}

  Materials(Textures textures, Omissions omissions) {
    this.textures = textures;
    this.omissions = omissions;
  }

  /** Returns the index of the glTF material, which is added on first use. */
  int indexOf(@Nullable Material material, Surface surface) throws IOException {
    Use use = new Use(material == null ? NONE : material, surface);
    Integer index = indexOfUse.get(use);
    if (index == null) {
      index = converted.size();
      converted.add(convert(use.material(), surface));
      indexOfUse.put(use, index);
    }
    return index;
  }

  private de.javagl.jgltf.impl.v2.Material convert(Material source, Surface surface)
      throws IOException {
    Map<TextureKey, TextureMap> maps = usableMaps(source, surface);
    MaterialPbrMetallicRoughness pbr = new MaterialPbrMetallicRoughness();
    boolean blended = setBaseColor(pbr, source, surface, maps);
    setMetalAndRoughness(pbr, source, maps);

    var target = new de.javagl.jgltf.impl.v2.Material();
    target.setName(source.name());
    target.setDoubleSided(true); // OBJ has no culling, and open surfaces are common.
    target.setPbrMetallicRoughness(pbr);
    target.setAlphaMode(blended ? "BLEND" : null);
    TextureMap glowMap = maps.get(TextureKey.EMISSIVE);
    if (glowMap != null) {
      target.setEmissiveTexture(textures.embed(glowMap, new TextureInfo()));
      target.setEmissiveFactor(white());
    }
    Optional<MaterialColor> glow = source.color(ColorKey.EMISSIVE);
    if (!isBlackOrUnset(glow)) {
      target.setEmissiveFactor(rgb(glow.orElseThrow()));
    }
    TextureMap normalMap = maps.get(TextureKey.NORMAL);
    if (normalMap != null) {
      MaterialNormalTextureInfo normals = new MaterialNormalTextureInfo();
      float strength = normalMap.numbers(TextureOption.BUMP_MULTIPLIER)[0];
      normals.setScale(Float.isFinite(strength) ? strength : 1);
      target.setNormalTexture(textures.embed(normalMap, normals));
    }
    return target;
  }

  private Map<TextureKey, TextureMap> usableMaps(Material source, Surface surface) {
    Map<TextureKey, TextureMap> maps = new EnumMap<>(TextureKey.class);
    for (TextureMap map : source.textures()) {
      if (!EMBEDDED.contains(map.key())) {
        omissions.addTexture("texture-kind", map, "glTF's core materials have no such map");
      } else if (!surface.texCoords()) {
        omissions.addTexture("texture-unmapped", map, "the model has no texture coordinates");
      } else if (textures.accepts(map)) {
        maps.put(map.key(), map);
      }
    }
    return maps;
  }

  /** Returns whether the colour needs blending. */
  private boolean setBaseColor(
      MaterialPbrMetallicRoughness pbr,
      Material source,
      Surface surface,
      Map<TextureKey, TextureMap> maps)
      throws IOException {
    TextureMap diffuse = maps.get(TextureKey.DIFFUSE);
    TextureMap mask = maps.get(TextureKey.OPACITY);
    // Exporters name one image twice to say that its own alpha channel counts.
    boolean ownAlpha = mask != null && diffuse != null && mask.path().equals(diffuse.path());
    TextureInfo packed =
        mask == null || ownAlpha ? null : pack(Slot.COLOR, diffuse, Slot.OPACITY, mask);
    pbr.setBaseColorTexture(
        packed == null && diffuse != null ? textures.embed(diffuse, new TextureInfo()) : packed);
    float[] base = tint(source, diffuse != null, surface);
    float opacity = unit(source.opacity());
    pbr.setBaseColorFactor(new float[] {base[0], base[1], base[2], opacity});
    return opacity < 1 || surface.translucent() || ownAlpha || packed != null;
  }

  /** A map takes the place of its number. */
  private void setMetalAndRoughness(
      MaterialPbrMetallicRoughness pbr, Material source, Map<TextureKey, TextureMap> maps)
      throws IOException {
    TextureMap rough = maps.get(TextureKey.ROUGHNESS);
    TextureMap metal = maps.get(TextureKey.METALLIC);
    TextureInfo packed = pack(Slot.ROUGHNESS, rough, Slot.METAL, metal);
    pbr.setMetallicRoughnessTexture(packed);
    pbr.setRoughnessFactor(packed != null && rough != null ? 1 : roughness(source));
    pbr.setMetallicFactor(
        packed != null && metal != null ? 1 : unit(source.scalar(ScalarKey.METALLIC)));
  }

  private @Nullable TextureInfo pack(
      Slot firstSlot, @Nullable TextureMap first, Slot secondSlot, @Nullable TextureMap second)
      throws IOException {
    SortedMap<Slot, TextureMap> present = new TreeMap<>();
    if (first != null) {
      present.put(firstSlot, first);
    }
    if (second != null) {
      present.put(secondSlot, second);
    }
    return present.isEmpty() ? null : textures.pack(present);
  }

  /**
   * Returns the factor on the texture and the vertex colours. Exporters write a black {@code Kd}
   * where a texture replaces it, and a product with that would hide the texture.
   */
  private static float[] tint(Material source, boolean textured, Surface surface) {
    Optional<MaterialColor> diffuse = source.color(ColorKey.DIFFUSE);
    boolean replaced = textured ? isBlackOrUnset(diffuse) : surface.colors() && diffuse.isEmpty();
    return replaced ? white() : rgb(source.drawColor());
  }

  /**
   * A Phong exponent n matches microfacets of width sqrt(2 / (n + 2)) (Walter et al. 2007), and
   * glTF's roughness is the square root of that width.
   */
  private static float roughness(Material material) {
    if (material.has(ScalarKey.ROUGHNESS)) {
      return unit(material.scalar(ScalarKey.ROUGHNESS));
    }
    double exponent = Math.max(0, material.scalar(ScalarKey.SHININESS));
    return unit((float) Math.pow(2 / (exponent + 2), 0.25));
  }

  private static boolean isBlackOrUnset(Optional<MaterialColor> color) {
    return color.map(c -> c.red() <= 0 && c.green() <= 0 && c.blue() <= 0).orElse(true);
  }

  private static float[] white() {
    return new float[] {1, 1, 1};
  }

  private static float[] rgb(MaterialColor color) {
    return new float[] {unit(color.red()), unit(color.green()), unit(color.blue())};
  }

  /** Returns the value clamped to between 0 and 1, and 1 for NaN. */
  static float unit(float value) {
    return value < 1 ? Math.max(0, value) : 1;
  }
}

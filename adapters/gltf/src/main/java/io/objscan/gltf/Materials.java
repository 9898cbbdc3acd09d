package io.objscan.gltf;

import io.objscan.diagnostic.Code;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.MaterialColor;
import io.objscan.model.SurfaceMap;
import io.objscan.model.TextureMap;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Translates appearances into glTF's materials. */
final class Materials {
  private static final MaterialColor WHITE = MaterialColor.rgb(1, 1, 1);
  private static final float DEFAULT_REFRACTION_INDEX = 1.5f;

  private final List<String> converted = new ArrayList<>();
  private final Set<String> extensionsUsed = new LinkedHashSet<>();
  private final Textures textures = new Textures();
  private final Images images;
  private final Omissions omissions;
  private final BitSet colored = new BitSet();

  /** Converts the surfaces, and reads their images. */
  Materials(List<Surface> surfaces, boolean singleSided, boolean multiplyByKd, Omissions omissions)
      throws IOException {
    this.omissions = omissions;
    images = new Images(surfaces, omissions);
    for (Surface surface : surfaces) {
      BinaryChunk.checkInterrupt();
      Appearance look = usable(surface);
      Json json = new Json().object().put("name", look.material().name());
      json.put("doubleSided", !singleSided);
      boolean translucent = surface.translucent() && look.usesVertexColors();
      convert(multiplyByKd ? look.multipliedByDiffuse() : look, translucent, json);
      colored.set(converted.size(), look.usesVertexColors());
      images.finish(look, converted.size());
      converted.add(json.endObject().toString());
    }
  }

  boolean usesVertexColors(int material) {
    return colored.get(material);
  }

  List<EmbeddedImage> images() {
    return images.embedded();
  }

  void describe(Json json, int firstView, OutputStream out) throws IOException {
    json.array("materials");
    for (String material : converted) {
      json.addText(material).spill(out);
    }
    json.endArray();
    textures.describe(json, images(), firstView, out);
    if (!extensionsUsed.isEmpty()) {
      json.array("extensionsUsed");
      for (String extension : extensionsUsed) {
        json.add(extension);
      }
      json.endArray();
    }
  }

  /** Returns what can be drawn of the surface, and names each map that cannot. */
  private Appearance usable(Surface surface) throws IOException {
    Appearance look = surface.appearance();
    boolean unmapped = look.maps().isEmpty() && look.unusedMaps().isEmpty();
    for (TextureMap map : look.material().textures()) {
      if (map.isMissing()) {
        omissions.addMissing(map);
      } else if (unmapped) {
        omissions.addMap(Code.TEXTURE_UNMAPPED, map, "its faces have no texture coordinates");
      }
    }
    look = images.usable(look);
    for (TextureMap map : look.unusedMaps()) {
      omissions.addMap(Code.TEXTURE_KIND, map, "the glTF material has no place for it");
    }
    return look;
  }

  private void convert(Appearance look, boolean translucent, Json json) throws IOException {
    json.object("pbrMetallicRoughness");
    MaterialColor base = look.baseColor();
    json.putFloats("baseColorFactor", base.red(), base.green(), base.blue(), look.opacity());
    AlphaMode alphaMode = look.alphaMode();
    SurfaceMap colorFrame = look.baseColorPlacement().orElse(null);
    if (colorFrame != null) {
      Images.Made image = images.baseColor(look, colorFrame);
      startTexture(json, "baseColorTexture", image.index(), colorFrame).endObject();
      alphaMode = look.alphaMode(image.alphaMode());
    }
    json.put("metallicFactor", look.metallic()).put("roughnessFactor", look.roughness());
    SurfaceMap finishFrame = look.roughnessMetallicPlacement().orElse(null);
    if (finishFrame != null) {
      int image = images.roughnessMetallic(look, finishFrame);
      startTexture(json, "metallicRoughnessTexture", image, finishFrame).endObject();
    }
    json.endObject();

    if (translucent || alphaMode != AlphaMode.OPAQUE) {
      json.put("alphaMode", (translucent ? AlphaMode.BLEND : alphaMode).name());
    }
    SurfaceMap normals = look.normalMap().orElse(null);
    if (normals != null) {
      startTexture(json, "normalTexture", images.normals(look, normals), normals);
      json.put("scale", look.normalScale()).endObject();
    }
    MaterialColor glow = look.emissiveColor();
    if (glow.red() + glow.green() + glow.blue() > 0) {
      json.putFloats("emissiveFactor", glow.toRgb());
    }
    SurfaceMap glowMap = look.emissiveMap().orElse(null);
    if (glowMap != null) {
      startTexture(json, "emissiveTexture", images.unchanged(glowMap), glowMap).endObject();
    }
    Json extensions = extensionsOf(look);
    if (!extensions.isEmpty()) {
      json.object("extensions").addText(extensions.toString()).endObject();
    }
  }

  private Json extensionsOf(Appearance look) throws IOException {
    Json json = new Json();
    if (look.isUnlit()) {
      return startExtension(json, "KHR_materials_unlit").endObject(); // It allows no other.
    }
    if (look.emissiveStrength() > 1) {
      startExtension(json, "KHR_materials_emissive_strength");
      json.put("emissiveStrength", look.emissiveStrength()).endObject();
    }
    SurfaceMap specularMap = look.specularMap().orElse(null);
    if (specularMap != null || !look.specularFactor().equals(WHITE)) {
      startExtension(json, "KHR_materials_specular");
      json.putFloats("specularColorFactor", look.specularFactor().toRgb());
      if (specularMap != null) {
        int image = images.unchanged(specularMap);
        startTexture(json, "specularColorTexture", image, specularMap).endObject();
      }
      json.endObject();
    }
    if (look.transmission() > 0) {
      startExtension(json, "KHR_materials_transmission");
      json.put("transmissionFactor", look.transmission()).endObject();
    }
    if (look.refractionIndex() != DEFAULT_REFRACTION_INDEX) {
      startExtension(json, "KHR_materials_ior").put("ior", look.refractionIndex()).endObject();
    }
    return json;
  }

  private Json startTexture(Json json, String key, int image, SurfaceMap map) {
    json.object(key).put("index", textures.indexOf(image, map));
    if (map.isTransformed()) {
      startExtension(json.object("extensions"), "KHR_texture_transform");
      json.putFloats("offset", map.offsetU(), map.flippedOffsetV());
      json.putFloats("scale", map.scaleU(), map.scaleV()).endObject().endObject();
    }
    return json;
  }

  private Json startExtension(Json json, String name) {
    extensionsUsed.add(name);
    return json.object(name);
  }
}

package io.objscan.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMaterial;
import com.badlogic.gdx.graphics.g3d.model.data.ModelTexture;
import com.badlogic.gdx.graphics.g3d.utils.TextureDescriptor;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.ColorValues;
import io.objscan.model.MaterialColor;
import io.objscan.model.SurfaceMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An appearance as the engine's material data, and then, with its images, as its material. */
final class ObjMaterial extends ModelMaterial {
  /** Blended pixels below this are dropped, so that they hide nothing through the depth buffer. */
  private static final float CLEAR = 0.01f;

  private final Appearance written;
  private final List<Slot> slots = new ArrayList<>();

  /** A texture in one attribute of the material, and the map that says how it lies. */
  private record Slot(long attribute, SurfaceMap map, MapTexture texture) {}

  /** Creates the data, and adds the textures that are new to those of the model. */
  ObjMaterial(String name, Appearance look, Assets assets, Map<String, MapTexture> shared) {
    written = look;
    id = name;
    type = MaterialType.Phong;
    setValues(look);
    if (!look.material().textures().isEmpty()) {
      add(ModelTexture.USAGE_DIFFUSE, look.baseColorPlacement(), assets, shared);
      add(ModelTexture.USAGE_NORMAL, look.normalMap(), assets, shared);
      add(ModelTexture.USAGE_SPECULAR, look.specularMap(), assets, shared);
      add(ModelTexture.USAGE_EMISSIVE, look.emissiveMap(), assets, shared);
    }
  }

  /** Returns the material, with what only the images can tell. */
  Material toMaterial(Textures source) {
    Material material = new Material(id);
    Appearance look = written;
    AlphaMode mode = AlphaMode.OPAQUE;
    for (Slot slot : slots) {
      Texture texture = source.get(slot.texture());
      MapTexture loaded = texture.getTextureData() instanceof MapTexture own ? own : slot.texture();
      if (loaded.isFileUnusable()) {
        look = look.without(slot.map());
      }
      if (!loaded.isBlank()) {
        material.set(attribute(slot, texture));
        if (slot.attribute() == TextureAttribute.Diffuse && look.usesImageAlpha()) {
          mode = loaded.alphaOf(texture);
        }
      }
    }
    setValues(look);
    material.set(ColorAttribute.createDiffuse(diffuse));
    if (specular != null) {
      material.set(ColorAttribute.createSpecular(specular));
      material.set(FloatAttribute.createShininess(shininess));
    }
    if (emissive != null) {
      material.set(ColorAttribute.createEmissive(emissive));
    }
    setTransparency(material, opacity < 1 ? AlphaMode.BLEND : mode);
    return material;
  }

  private void setValues(Appearance look) {
    diffuse = srgb(look.baseColor());
    // The shader adds the highlight to sRGB values, where an encoded one would be far too bright.
    MaterialColor highlight = look.specularColor();
    specular =
        isBlack(highlight)
            ? null
            : new Color(highlight.red(), highlight.green(), highlight.blue(), 1);
    emissive = isBlack(look.emissiveColor()) ? null : srgb(look.emissiveColor());
    shininess = look.shininess();
    opacity = look.opacityWithoutTransmission();
  }

  private void setTransparency(Material material, AlphaMode mode) {
    if (mode == AlphaMode.OPAQUE) {
      return;
    }
    // The shader tests alpha only under a blending attribute, so a mask gets one that does nothing.
    material.set(
        mode == AlphaMode.MASK
            ? new BlendingAttribute(false, GL20.GL_ONE, GL20.GL_ZERO, 1)
            : new BlendingAttribute(opacity));
    material.set(FloatAttribute.createAlphaTest(mode == AlphaMode.MASK ? AlphaMode.CUTOFF : CLEAR));
    material.set(IntAttribute.createCullFace(GL20.GL_NONE));
    if (opacity < 1) {
      material.set(new DepthTestAttribute(false));
    }
  }

  private void add(
      int usage, Optional<SurfaceMap> optional, Assets assets, Map<String, MapTexture> shared) {
    if (optional.isEmpty()) {
      return;
    }
    SurfaceMap map = optional.get();
    MapTexture texture = new MapTexture(written, usage, map, assets);
    MapTexture earlier = shared.putIfAbsent(texture.name(), texture);
    slots.add(new Slot(attributeOf(usage), map, earlier == null ? texture : earlier));

    ModelTexture data = new ModelTexture();
    data.id = texture.name();
    data.fileName = texture.file().path();
    boolean onlyMask = usage == ModelTexture.USAGE_DIFFUSE && written.baseColorMap().isEmpty();
    data.usage = onlyMask ? ModelTexture.USAGE_TRANSPARENCY : usage;
    data.uvTranslation = new Vector2(map.offsetU(), map.flippedOffsetV());
    data.uvScaling = new Vector2(map.scaleU(), map.scaleV());
    textures = textures == null ? new Array<>() : textures;
    textures.add(data);
  }

  private static long attributeOf(int usage) {
    return switch (usage) {
      case ModelTexture.USAGE_DIFFUSE -> TextureAttribute.Diffuse;
      case ModelTexture.USAGE_NORMAL -> TextureAttribute.Normal;
      case ModelTexture.USAGE_SPECULAR -> TextureAttribute.Specular;
      default -> TextureAttribute.Emissive;
    };
  }

  private static TextureAttribute attribute(Slot slot, Texture texture) {
    SurfaceMap map = slot.map();
    TextureWrap wrap = map.repeats() ? TextureWrap.Repeat : TextureWrap.ClampToEdge;
    return new TextureAttribute(
        slot.attribute(),
        new TextureDescriptor<>(
            texture, texture.getMinFilter(), texture.getMagFilter(), wrap, wrap),
        map.offsetU(),
        map.flippedOffsetV(),
        map.scaleU(),
        map.scaleV());
  }

  private static boolean isBlack(MaterialColor color) {
    return color.red() + color.green() + color.blue() == 0;
  }

  private static Color srgb(MaterialColor linear) {
    return new Color(
        ColorValues.toSrgb(linear.red()),
        ColorValues.toSrgb(linear.green()),
        ColorValues.toSrgb(linear.blue()),
        1);
  }
}

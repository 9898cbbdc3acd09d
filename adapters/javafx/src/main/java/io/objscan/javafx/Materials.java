package io.objscan.javafx;

import io.objscan.mesh.MeshNode;
import io.objscan.mesh.PrimitiveType;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.ColorValues;
import io.objscan.model.MaterialColor;
import io.objscan.model.Pixels;
import java.util.IdentityHashMap;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import org.jspecify.annotations.Nullable;

/** Turns the appearances of one model into Phong materials. */
final class Materials {
  private final Images images;
  private final IdentityHashMap<Appearance, Surface> ofFaces = new IdentityHashMap<>();
  private final IdentityHashMap<Appearance, Surface> ofLinesAndPoints = new IdentityHashMap<>();

  /**
   * A material, and what it asks of its meshes.
   *
   * @param transparent whether what lies behind it must be drawn first
   * @param takesVertexColors whether a palette of the vertex colours is to be its image
   */
  record Surface(PhongMaterial material, boolean transparent, boolean takesVertexColors) {}

  Materials(Images images) {
    this.images = images;
  }

  Surface of(MeshNode.Draw draw) {
    Appearance look = draw.submesh().appearance();
    boolean faces = draw.type() == PrimitiveType.TRIANGLES;
    IdentityHashMap<Appearance, Surface> known = faces ? ofFaces : ofLinesAndPoints;
    Surface surface = known.get(look);
    if (surface == null) {
      Appearance drawn = faces ? look : look.withoutMaps();
      surface = create(drawn, images.baseColor(drawn), isLit(draw));
      known.put(look, surface);
    }
    return surface;
  }

  /** Returns a surface of its own for a mesh whose vertex colours are in a palette. */
  Surface painted(MeshNode.Draw draw, Pixels palette) {
    Appearance look = draw.submesh().appearance().withoutMaps();
    return create(look, images.create(palette), isLit(draw));
  }

  private static boolean isLit(MeshNode.Draw draw) {
    return draw.type() == PrimitiveType.TRIANGLES && !draw.submesh().appearance().isUnlit();
  }

  private Surface create(Appearance written, @Nullable Image base, boolean lit) {
    PhongMaterial material = new PhongMaterial();
    material.setDiffuseMap(base);
    if (lit) {
      material.setBumpMap(images.bumpMap(written));
      material.setSpecularMap(images.opaque(images.image(written.specularMap())));
      material.setSelfIlluminationMap(images.opaque(images.image(written.emissiveMap())));
    }
    Appearance look = images.withoutUnreadable(written);
    float opacity = look.opacityWithoutTransmission();
    if (lit) {
      material.setDiffuseColor(srgb(look.baseColor(), opacity));
      setHighlight(material, look);
      if (material.getSelfIlluminationMap() == null && !isBlack(look.emissiveColor())) {
        material.setSelfIlluminationMap(pixel(look.emissiveColor()));
      }
    } else {
      // Only self-illumination is free of the lights. The diffuse map stays for its alpha.
      material.setDiffuseColor(Color.color(0, 0, 0, opacity));
      material.setSelfIlluminationMap(base == null ? pixel(look.baseColor()) : base);
    }
    return new Surface(
        material,
        opacity < 1 || images.alphaOf(base) != AlphaMode.OPAQUE,
        look.usesVertexColors() && base == null);
  }

  /** JavaFX adds the highlight to sRGB values, where an encoded one would be far too bright. */
  private static void setHighlight(PhongMaterial material, Appearance look) {
    MaterialColor color = look.specularColor();
    if (!isBlack(color)) {
      material.setSpecularColor(Color.color(color.red(), color.green(), color.blue()));
      material.setSpecularPower(look.shininess());
    }
  }

  /** JavaFX has a map for the light that is given off, but no colour. */
  private Image pixel(MaterialColor linear) {
    int argb = Palette.toByte(1);
    for (float channel : linear.toRgb()) {
      argb = argb << Byte.SIZE | Palette.toByte(ColorValues.toSrgb(channel));
    }
    return images.create(new Pixels(1, 1, new int[] {argb}, false));
  }

  private static boolean isBlack(MaterialColor color) {
    return color.red() + color.green() + color.blue() == 0;
  }

  /** JavaFX blends in 3D as if a colour were already multiplied by its opacity. */
  private static Color srgb(MaterialColor linear, float opacity) {
    return Color.color(
        opacity * ColorValues.toSrgb(linear.red()),
        opacity * ColorValues.toSrgb(linear.green()),
        opacity * ColorValues.toSrgb(linear.blue()),
        opacity);
  }
}

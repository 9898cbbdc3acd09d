package io.objscan.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.texture.Texture;
import io.objscan.mesh.MeshNode;
import io.objscan.mesh.PrimitiveType;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.MaterialColor;
import io.objscan.model.ScalarKey;
import io.objscan.model.SurfaceMap;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the appearances of one model into the engine's stock materials. */
final class Materials {
  private static final String UNSHADED = "Common/MatDefs/Misc/Unshaded.j3md";
  private static final String PHONG = "Common/MatDefs/Light/Lighting.j3md";
  private static final String PBR = "Common/MatDefs/Light/PBRLighting.j3md";

  /** The {@code NormalType} of a map whose green points up the image. */
  private static final float GREEN_UP = 1;

  /** Blended pixels below this are dropped, so that they hide nothing through the depth buffer. */
  private static final float CLEAR = 0.01f;

  private final AssetManager manager;
  private final ObjKey.Shading shading;
  private final Textures textures;
  private final IdentityHashMap<Appearance, Surface> ofFaces = new IdentityHashMap<>();
  private final IdentityHashMap<Appearance, Surface> ofLinesAndPoints = new IdentityHashMap<>();

  /** A material, and the bucket of its geometries. */
  record Surface(Material material, Bucket bucket) {}

  Materials(AssetManager manager, Textures textures, ObjKey.Shading shading) {
    this.manager = manager;
    this.textures = textures;
    this.shading = shading;
  }

  Surface of(MeshNode.Draw draw) {
    Appearance look = draw.submesh().appearance();
    boolean faces = draw.type() == PrimitiveType.TRIANGLES;
    IdentityHashMap<Appearance, Surface> known = faces ? ofFaces : ofLinesAndPoints;
    Surface surface = known.get(look);
    if (surface == null) {
      surface = create(look, faces && !look.isUnlit());
      known.put(look, surface);
    }
    return surface;
  }

  private Surface create(Appearance written, boolean lit) {
    Texture base = textures.baseColor(written);
    Appearance look = textures.withoutUnreadable(written);
    float opacity = look.opacityWithoutTransmission();
    ColorRGBA color = color(look.baseColor());
    color.a = opacity;

    Material material =
        !lit ? unshaded(color) : isPbr(look) ? pbr(look, color) : phong(look, color);
    material.setName(look.material().name());
    String baseParameter = !lit ? "ColorMap" : isPbr(look) ? "BaseColorMap" : "DiffuseMap";
    setTexture(material, baseParameter, base, look.baseColorPlacement());
    if (look.usesVertexColors()) {
      material.setBoolean(lit ? "UseVertexColor" : "VertexColor", true);
    }
    if (lit && setTexture(material, "NormalMap", textures.normals(look), look.normalMap())) {
      material.setFloat("NormalType", GREEN_UP);
    }

    AlphaMode mode = opacity < 1 ? AlphaMode.BLEND : look.alphaMode(textures.alphaOf(base));
    RenderState state = material.getAdditionalRenderState();
    if (mode != AlphaMode.OPAQUE) {
      material.setFloat("AlphaDiscardThreshold", mode == AlphaMode.MASK ? AlphaMode.CUTOFF : CLEAR);
      material.setTransparent(true);
      state.setFaceCullMode(RenderState.FaceCullMode.Off);
    }
    if (mode == AlphaMode.BLEND) {
      state.setBlendMode(RenderState.BlendMode.Alpha);
      state.setDepthWrite(opacity == 1);
    }
    return new Surface(material, mode == AlphaMode.OPAQUE ? Bucket.Inherit : Bucket.Transparent);
  }

  /** Without a light probe PBR has black shadows, so it is not forced on a plain material. */
  private boolean isPbr(Appearance look) {
    if (shading != ObjKey.Shading.AS_WRITTEN) {
      return shading == ObjKey.Shading.PBR;
    }
    return look.material().has(ScalarKey.ROUGHNESS)
        || look.material().has(ScalarKey.METALLIC)
        || look.roughnessMap().isPresent()
        || look.metallicMap().isPresent();
  }

  private Material unshaded(ColorRGBA color) {
    Material material = new Material(manager, UNSHADED);
    material.setColor("Color", color);
    return material;
  }

  private Material phong(Appearance written, ColorRGBA color) {
    Material material = new Material(manager, PHONG);
    setTexture(material, "SpecularMap", written.specularMap());
    setTexture(material, "GlowMap", written.emissiveMap());
    Appearance look = textures.withoutUnreadable(written);
    material.setBoolean("UseMaterialColors", true);
    material.setColor("Diffuse", color);
    material.setColor("Ambient", color.clone());
    material.setColor("Specular", color(look.specularColor()));
    material.setFloat("Shininess", look.shininess());
    setEmission(material, "GlowColor", look);
    return material;
  }

  private Material pbr(Appearance written, ColorRGBA color) {
    Material material = new Material(manager, PBR);
    Texture packed = textures.roughnessMetallic(written);
    setTexture(material, "MetallicRoughnessMap", packed, written.roughnessMetallicPlacement());
    setTexture(material, "EmissiveMap", written.emissiveMap());
    Appearance look = textures.withoutUnreadable(written);
    material.setColor("BaseColor", color);
    material.setFloat("Roughness", look.roughness());
    material.setFloat("Metallic", look.metallic());
    material.setFloat("NormalScale", look.normalScale());
    material.setFloat("EmissiveIntensity", look.emissiveStrength());
    setEmission(material, "Emissive", look);
    return material;
  }

  private static void setEmission(Material material, String parameter, Appearance look) {
    ColorRGBA emission = color(look.emissiveColor());
    if (!emission.equals(ColorRGBA.Black)) {
      material.setColor(parameter, emission);
    }
  }

  private void setTexture(Material material, String parameter, Optional<SurfaceMap> map) {
    setTexture(material, parameter, textures.image(map), map);
  }

  private static boolean setTexture(
      Material material, String parameter, @Nullable Texture shared, Optional<SurfaceMap> map) {
    if (shared != null) {
      Texture texture = shared.clone();
      texture.setWrap(
          map.orElseThrow().repeats() ? Texture.WrapMode.Repeat : Texture.WrapMode.EdgeClamp);
      material.setTexture(parameter, texture);
    }
    return shared != null;
  }

  private static ColorRGBA color(MaterialColor color) {
    return new ColorRGBA(color.red(), color.green(), color.blue(), 1);
  }
}

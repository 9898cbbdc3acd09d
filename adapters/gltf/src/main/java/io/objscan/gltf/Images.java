package io.objscan.gltf;

import io.objscan.diagnostic.Code;
import io.objscan.gltf.ImageFile.Unusable;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceMap;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds or makes the images that materials need, each once. An image's pixels are kept only until
 * the last material that names it is done.
 */
final class Images {
  private final Map<Object, ImageFile> files = new HashMap<>();
  private final Map<Object, Made> made = new HashMap<>();
  private final List<EmbeddedImage> embedded = new ArrayList<>();
  private final Omissions omissions;

  /** An image's index, and what its alpha channel asks for if it is a base colour. */
  record Made(int index, AlphaMode alphaMode) {}

  /** Learns which files the materials name, in the order in which they will be converted. */
  Images(List<Surface> surfaces, Omissions omissions) {
    this.omissions = omissions;
    for (int i = 0; i < surfaces.size(); i++) {
      Appearance look = surfaces.get(i).appearance();
      for (TextureMap map : look.material().textures()) {
        ImageFile file = fileOf(map);
        file.lastUser = i;
        file.needsEveryPixel |=
            look.opacityMap().isPresent()
                || !(map.key() == TextureKey.DIFFUSE || map.key() == TextureKey.AMBIENT);
      }
    }
  }

  List<EmbeddedImage> embedded() {
    return embedded;
  }

  /** Returns the appearance without the maps whose images will not do, and names each of those. */
  Appearance usable(Appearance look) throws IOException {
    for (SurfaceMap map : look.maps()) {
      try {
        check(look, map);
      } catch (Unusable e) {
        omissions.addMap(e.code, map.source(), Objects.requireNonNull(e.getMessage()));
        return usable(look.without(map));
      }
    }
    return look;
  }

  private void check(Appearance look, SurfaceMap map) throws IOException {
    if (!map.source().isFound()) {
      throw new Unusable(Code.TEXTURE_MISSING, "it was not found");
    }
    ImageFile file = fileOf(map.source());
    file.check();
    if (is(map, look.normalMap())) {
      if (look.isNormalMapUncertain()) {
        makeNormals(look, map, file);
      }
    } else if (is(map, look.baseColorMap())) {
      if (needsAlphas(look, map)) {
        file.pixels();
      }
    } else if (!is(map, look.emissiveMap()) && !is(map, look.specularMap())) {
      file.pixels();
    }
  }

  private boolean needsAlphas(Appearance look, SurfaceMap base) {
    return look.opacityMap().isPresent()
        || (look.usesImageAlpha() && fileOf(base.source()).mayHaveAlpha());
  }

  private static boolean is(SurfaceMap map, Optional<SurfaceMap> role) {
    return map.equals(role.orElse(null));
  }

  private void makeNormals(Appearance look, SurfaceMap map, ImageFile file) throws IOException {
    Object key = normalsKey(map);
    if (!made.containsKey(key)) {
      Optional<Pixels> normals = look.normalPixels(file.pixels());
      if (normals.isEmpty()) {
        throw new Unusable(Code.TEXTURE_KIND, "it holds neither normals nor heights");
      }
      made.put(key, new Made(add(map, normals.get()), AlphaMode.OPAQUE));
    }
  }

  private Object normalsKey(SurfaceMap map) {
    return List.of(fileOf(map.source()), map.repeats());
  }

  /** Returns the index of the image of a usable appearance's normal map. */
  int normals(Appearance look, SurfaceMap map) throws IOException {
    return look.isNormalMapUncertain()
        ? Objects.requireNonNull(made.get(normalsKey(map))).index()
        : unchanged(map);
  }

  /** Returns the image of a usable appearance's base colour and opacity, placed as the frame. */
  Made baseColor(Appearance look, SurfaceMap frame) throws IOException {
    SurfaceMap base = look.baseColorMap().orElse(null);
    SurfaceMap opacity = look.opacityMap().orElse(null);
    if (!needsAlphas(look, frame)) {
      return new Made(unchanged(frame), AlphaMode.OPAQUE);
    }
    Object key = pairKey(TextureKey.DIFFUSE, base, opacity);
    Made image = made.get(key);
    if (image == null) {
      Pixels merged = look.baseColorPixels(pixels(base), pixels(opacity));
      image = new Made(add(frame, merged), merged.alphaMode());
      made.put(key, image);
    }
    return image;
  }

  /** Returns the index of the image of a usable appearance's roughness and metal. */
  int roughnessMetallic(Appearance look, SurfaceMap frame) throws IOException {
    SurfaceMap roughness = look.roughnessMap().orElse(null);
    SurfaceMap metallic = look.metallicMap().orElse(null);
    Object key = pairKey(TextureKey.ROUGHNESS, roughness, metallic);
    Made image = made.get(key);
    if (image == null) {
      Pixels packed = look.roughnessMetallicPixels(pixels(roughness), pixels(metallic));
      image = new Made(add(frame, packed), AlphaMode.OPAQUE);
      made.put(key, image);
    }
    return image.index();
  }

  /** Returns the index of a usable map's own image. */
  int unchanged(SurfaceMap map) throws IOException {
    ImageFile file = fileOf(map.source());
    Made image = made.get(file);
    if (image == null) {
      embedded.add(file.embed());
      image = new Made(embedded.size() - 1, AlphaMode.OPAQUE);
      made.put(file, image);
    }
    return image.index();
  }

  /** Lets go of the pixels that no later material needs. */
  void finish(Appearance look, int material) {
    for (TextureMap map : look.material().textures()) {
      ImageFile file = fileOf(map);
      if (file.lastUser == material) {
        file.releasePixels();
      }
    }
  }

  /** Embeds pixels that were made from the map, or are its own. */
  private int add(SurfaceMap map, Pixels pixels) throws IOException {
    if (pixels == pixels(map)) {
      return unchanged(map);
    }
    embedded.add(new EmbeddedImage(map.source(), ImageCodec.encodePng(pixels)));
    return embedded.size() - 1;
  }

  private @Nullable Pixels pixels(@Nullable SurfaceMap map) throws IOException {
    return map == null ? null : fileOf(map.source()).pixels();
  }

  /** Equal statements of two libraries may name different files. */
  private Object pairKey(TextureKey kind, @Nullable SurfaceMap first, @Nullable SurfaceMap second) {
    return Arrays.asList(
        kind,
        first,
        second,
        first == null ? null : fileOf(first.source()),
        second == null ? null : fileOf(second.source()));
  }

  private ImageFile fileOf(TextureMap map) {
    Object identity = map.path().isPresent() ? map.path() : map.foundName();
    return files.computeIfAbsent(identity, key -> new ImageFile(map));
  }
}

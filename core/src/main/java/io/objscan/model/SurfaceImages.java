package io.objscan.model;

import io.objscan.diagnostic.Printable;
import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the images that the appearances of one model are drawn with, in an engine's own type. Each
 * file is decoded once, and its pixels are read only if {@link Appearance} has a question for them.
 * An image that cannot be used is left out with a warning. For one thread.
 *
 * @param <T> the engine's image or texture
 */
public abstract class SurfaceImages<T> {
  private final Map<String, Optional<T>> decoded = new HashMap<>();
  private final Map<String, Optional<T>> derived = new HashMap<>();
  private final IdentityHashMap<T, T> opaqueCopies = new IdentityHashMap<>();
  private final IdentityHashMap<T, AlphaMode> alphaModes = new IdentityHashMap<>();
  private final IdentityHashMap<Appearance, List<SurfaceMap>> drawnMaps = new IdentityHashMap<>();

  /** Starts with no image. */
  protected SurfaceImages() {}

  /** Returns the image of a map's file. */
  protected abstract T decode(SurfaceMap map) throws IOException;

  /** Returns whether an image has an alpha channel. */
  protected abstract boolean hasAlpha(T image);

  /** Returns an image's pixels, or null if they are compressed, or too many. */
  protected abstract @Nullable Pixels read(T image);

  /** Returns a new image. */
  protected abstract T create(Pixels pixels);

  /** Tells the user of an image that is left out. */
  protected abstract void warn(String message);

  /** Returns a map's image as it is stored; null if there is no map or it cannot be decoded. */
  public final @Nullable T image(Optional<SurfaceMap> map) {
    if (map.isEmpty()) {
      return null;
    }
    Optional<T> image = decoded.get(file(map.get()));
    if (image == null) {
      try {
        image = Optional.of(decode(map.get()));
      } catch (IOException e) {
        leaveOut(map.get(), "cannot be decoded: " + e.getMessage());
        image = Optional.empty();
      }
      decoded.put(file(map.get()), image);
    }
    return image.orElse(null);
  }

  /** Returns the base colour's image with the opacity as its alpha; null if there is neither. */
  public final @Nullable T baseColor(Appearance look) {
    T base = image(look.baseColorMap());
    T opacity = image(look.opacityMap());
    if (opacity == null) {
      return look.usesImageAlpha() ? base : opaque(base);
    }
    String key = key(look.baseColorMap(), look.opacityMap());
    Optional<T> result = derived.get(key);
    if (result == null) {
      Pixels colors = base == null ? null : read(base);
      Pixels mask = opacity.equals(base) ? colors : read(opacity);
      result = Optional.ofNullable(base);
      if (mask != null && (colors != null || base == null)) {
        Pixels merged = look.baseColorPixels(colors, mask);
        result = merged == colors ? result : Optional.of(create(merged));
        alphaModes.put(result.orElseThrow(), merged.alphaMode());
      }
      derived.put(key, result);
    }
    return result.orElse(null);
  }

  /** Returns what an image's alpha asks for, whatever the material's opacity. None is opaque. */
  public final AlphaMode alphaOf(@Nullable T image) {
    if (image == null || !hasAlpha(image)) {
      return AlphaMode.OPAQUE;
    }
    AlphaMode mode = alphaModes.get(image);
    if (mode == null) {
      Pixels pixels = read(image);
      mode = pixels == null ? AlphaMode.MASK : pixels.alphaMode();
      alphaModes.put(image, mode);
    }
    return mode;
  }

  /** Returns the normal map's image, made from heights if need be; null if there is none. */
  public final @Nullable T normals(Appearance look) {
    T image = image(look.normalMap());
    if (image == null || !look.isNormalMapUncertain()) {
      return image;
    }
    String key = key(look.normalMap(), Optional.empty());
    Optional<T> result = derived.get(key);
    if (result == null) {
      Pixels stored = read(image);
      Pixels normals = stored == null ? null : look.normalPixels(stored).orElse(null);
      if (normals == null) {
        leaveOut(look.normalMap().get(), "is not seen to hold normals or heights");
        result = Optional.empty();
      } else {
        result = Optional.of(normals == stored ? image : create(normals));
      }
      derived.put(key, result);
    }
    return result.orElse(null);
  }

  /** Returns the image of {@link Appearance#roughnessMetallicPixels}; null if there is none. */
  public final @Nullable T roughnessMetallic(Appearance look) {
    T roughness = image(look.roughnessMap());
    T metallic = image(look.metallicMap());
    String key = key(look.roughnessMap(), look.metallicMap());
    Optional<T> result = derived.get(key);
    if (result == null) {
      Pixels rough = roughness == null ? null : read(roughness);
      Pixels metal = metallic == null ? null : read(metallic);
      result =
          rough == null && metal == null
              ? Optional.empty()
              : Optional.of(create(look.roughnessMetallicPixels(rough, metal)));
      derived.put(key, result);
    }
    return result.orElse(null);
  }

  /** Returns the appearance without the maps that the calls so far have failed to decode. */
  public final Appearance withoutUnreadable(Appearance look) {
    Appearance rest = look;
    for (SurfaceMap map : look.maps()) {
      Optional<T> image = decoded.get(file(map));
      if (image != null && image.isEmpty()) {
        rest = rest.without(map);
      }
    }
    return rest;
  }

  /**
   * For an engine that cannot move or scale a texture, returns the coordinates with the offset and
   * scale of the first map that is drawn; the same array if it has none. Ask for the images first.
   *
   * @param flippedV whether v runs down the image
   */
  public final float[] place(Appearance look, float[] texCoords, boolean flippedV) {
    List<SurfaceMap> maps = drawnMaps.get(look);
    if (maps == null) {
      maps = withoutUnreadable(look).maps();
      drawnMaps.put(look, maps);
    }
    if (maps.isEmpty() || !maps.get(0).isTransformed()) {
      return texCoords;
    }
    SurfaceMap map = maps.get(0);
    float offsetV = flippedV ? map.flippedOffsetV() : map.offsetV();
    float[] placed = new float[texCoords.length];
    for (int i = 0; i < placed.length; i += 2) {
      placed[i] = map.offsetU() + map.scaleU() * texCoords[i];
      placed[i + 1] = offsetV + map.scaleV() * texCoords[i + 1];
    }
    return placed;
  }

  /** Returns an image with its colours but no transparency; null for none. */
  public final @Nullable T opaque(@Nullable T image) {
    if (image == null) {
      return null;
    }
    T known = opaqueCopies.get(image);
    if (known == null) {
      Pixels stored = alphaOf(image) == AlphaMode.OPAQUE ? null : read(image);
      known = image;
      if (stored != null) {
        int[] argb = stored.argb().clone();
        for (int i = 0; i < argb.length; i++) {
          argb[i] |= Pixels.FULL << Pixels.ALPHA;
        }
        known = create(new Pixels(stored.width(), stored.height(), argb, false));
        alphaModes.put(known, AlphaMode.OPAQUE);
      }
      opaqueCopies.put(image, known);
    }
    return known;
  }

  private void leaveOut(SurfaceMap map, String cause) {
    warn("the texture " + Printable.quote(file(map)) + " " + Printable.escape(cause));
  }

  private static String file(SurfaceMap map) {
    return map.source().foundName().orElse(map.source().name());
  }

  /** Names an image by the files and statements that it is made from. */
  private static String key(Optional<SurfaceMap> first, Optional<SurfaceMap> second) {
    return key(first) + '\n' + key(second);
  }

  private static String key(Optional<SurfaceMap> map) {
    return map.isEmpty() ? "" : file(map.get()) + '\n' + map.get();
  }
}

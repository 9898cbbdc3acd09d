package io.objscan.cli.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Embeds images, each once. It opens only paths that the reader found inside its root. */
final class Textures {
  private static final String TRANSFORM_EXTENSION = "KHR_texture_transform";

  private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final byte[] JPEG = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};

  private final List<Image> images = new ArrayList<>();
  private final List<Texture> textures = new ArrayList<>();
  private final List<Sampler> samplers = new ArrayList<>();
  private final Map<Path, Integer> imageOfFile = new HashMap<>();
  private final Map<List<Layer>, OptionalInt> imageOfLayers = new HashMap<>();
  private final Map<Use, Integer> textureOfUse = new HashMap<>();
  private final BinaryChunk chunk;
  private final Omissions omissions;
  private boolean transformed;

  private record Use(int image, boolean clamped) {}

  Textures(BinaryChunk chunk, Omissions omissions) {
    this.chunk = chunk;
    this.omissions = omissions;
  }

  /** Lists what was embedded. glTF allows no empty list. */
  void addTo(GlTF gltf) {
    gltf.setImages(images.isEmpty() ? null : images);
    gltf.setTextures(textures.isEmpty() ? null : textures);
    gltf.setSamplers(samplers.isEmpty() ? null : samplers);
    gltf.setExtensionsUsed(transformed ? List.of(TRANSFORM_EXTENSION) : null);
  }

  /** Returns whether the map has a PNG or JPEG image that may be opened, and warns if not. */
  boolean accepts(TextureMap map) {
    Path file = map.path().orElse(null);
    if (file == null) {
      omissions.addTexture("texture-missing", map, "it was not found inside the root");
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (mimeType(in.readNBytes(PNG.length)) != null) {
        return true;
      }
      omissions.addTexture("texture-format", map, "it is neither PNG nor JPEG");
    } catch (IOException e) {
      omissions.addTexture("texture-missing", map, "it cannot be read");
    }
    return false;
  }

  /** Points the reference at the unchanged image of a map that was accepted, and returns it. */
  <T extends TextureInfo> T embed(TextureMap map, T reference) throws IOException {
    Path file = map.path().orElseThrow();
    Integer image = imageOfFile.get(file);
    if (image == null) {
      chunk.requireRoom(Files.size(file));
      image = addImage(Files.readAllBytes(file), file);
      imageOfFile.put(file, image);
    }
    return refer(reference, image, map);
  }

  /**
   * Returns a reference to one image with each accepted map in its slot, placed as the first map
   * is. Returns null with a warning if an image cannot be decoded.
   */
  @Nullable TextureInfo pack(SortedMap<Layer.Slot, TextureMap> maps) throws IOException {
    List<Layer> layers = new ArrayList<>();
    maps.forEach(
        (slot, map) ->
            layers.add(
                new Layer(map.path().orElseThrow(), map.word(TextureOption.CHANNEL).text(), slot)));
    OptionalInt image = imageOfLayers.get(layers);
    if (image == null) {
      byte[] png = tryPack(layers, Objects.requireNonNull(maps.get(maps.lastKey())));
      image =
          png == null ? OptionalInt.empty() : OptionalInt.of(addImage(png, layers.get(0).file()));
      imageOfLayers.put(layers, image);
    }
    TextureMap first = maps.values().iterator().next();
    return image.isEmpty() ? null : refer(new TextureInfo(), image.getAsInt(), first);
  }

  private byte @Nullable [] tryPack(List<Layer> layers, TextureMap blamed) {
    try {
      return Layer.pack(layers);
    } catch (IOException e) {
      omissions.addTexture(
          "texture-format", blamed, "it or its partner cannot be decoded: " + e.getMessage());
      return null;
    }
  }

  private <T extends TextureInfo> T refer(T reference, int image, TextureMap map) {
    Use use = new Use(image, map.isOn(TextureOption.CLAMP));
    reference.setIndex(textureOfUse.computeIfAbsent(use, this::addTexture));
    addTransform(map, reference);
    return reference;
  }

  private int addImage(byte[] bytes, Path source) throws IOException {
    Image image = new Image();
    image.setName(source.getFileName().toString());
    image.setMimeType(mimeType(bytes));
    image.setBufferView(chunk.addImage(bytes));
    images.add(image);
    return images.size() - 1;
  }

  private static @Nullable String mimeType(byte[] start) {
    if (Arrays.equals(Arrays.copyOf(start, PNG.length), PNG)) {
      return "image/png";
    }
    return Arrays.equals(Arrays.copyOf(start, JPEG.length), JPEG) ? "image/jpeg" : null;
  }

  private int addTexture(Use use) {
    Texture texture = new Texture();
    texture.setSource(use.image());
    if (use.clamped()) {
      if (samplers.isEmpty()) {
        Sampler clamping = new Sampler();
        clamping.setWrapS(GltfConstants.GL_CLAMP_TO_EDGE);
        clamping.setWrapT(GltfConstants.GL_CLAMP_TO_EDGE);
        samplers.add(clamping);
      }
      texture.setSampler(0);
    }
    textures.add(texture);
    return textures.size() - 1;
  }

  /** MTL maps v to o + s v. In glTF, where V = 1 - v, that is V to (1 - o - s) + s V. */
  private void addTransform(TextureMap map, TextureInfo reference) {
    float[] offset = map.numbers(TextureOption.OFFSET);
    float[] scale = map.numbers(TextureOption.SCALE);
    float offsetV = 1 - offset[1] - scale[1];
    boolean identity = offset[0] == 0 && offset[1] == 0 && scale[0] == 1 && scale[1] == 1;
    if (identity || !Float.isFinite(offset[0] + scale[0] + offsetV)) {
      return;
    }
    Map<String, List<Float>> transform = new LinkedHashMap<>();
    transform.put("offset", List.of(offset[0], offsetV));
    transform.put("scale", List.of(scale[0], scale[1]));
    reference.addExtensions(TRANSFORM_EXTENSION, transform);
    transformed = true;
  }
}

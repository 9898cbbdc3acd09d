package io.objscan.gltf;

import io.objscan.model.SurfaceMap;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** glTF's textures: each is an image and a way to wrap it. */
final class Textures {
  private static final int CLAMP_TO_EDGE = 33071;

  /** Each texture's index, by twice its image's, plus 1 if it is clamped. */
  private final Map<Integer, Integer> indices = new LinkedHashMap<>();

  private boolean anyClamped;

  int indexOf(int image, SurfaceMap map) {
    anyClamped |= !map.repeats();
    return indices.computeIfAbsent(2 * image + (map.repeats() ? 0 : 1), key -> indices.size());
  }

  /** Lists the textures and their images, whose buffer views follow one another. */
  void describe(Json json, List<EmbeddedImage> images, int firstView, OutputStream out)
      throws IOException {
    if (images.isEmpty()) {
      return;
    }
    json.array("textures");
    for (int texture : indices.keySet()) {
      json.object().put("source", texture / 2);
      if (texture % 2 == 1) {
        json.put("sampler", 0);
      }
      json.endObject().spill(out);
    }
    json.endArray().array("images");
    for (int i = 0; i < images.size(); i++) {
      images.get(i).describe(json, firstView + i);
      json.spill(out);
    }
    json.endArray();
    if (anyClamped) {
      json.array("samplers").object().put("wrapS", CLAMP_TO_EDGE).put("wrapT", CLAMP_TO_EDGE);
      json.endObject().endArray();
    }
  }
}

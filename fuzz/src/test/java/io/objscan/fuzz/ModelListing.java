package io.objscan.fuzz;

import io.objscan.model.ColorKey;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import io.objscan.model.UnknownKey;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Lists in ASCII all that a model of release 0.1.0 could hold. It calls only that release's API, so
 * that the release could list the models that it wrote.
 */
final class ModelListing {
  private final List<String> lines = new ArrayList<>();

  private ModelListing() {}

  static List<String> of(ObjModel model) {
    ModelListing listing = new ModelListing();
    listing.addVertices(model);
    listing.addElements("faces", model.faces());
    listing.add("smoothing", model.faces().smoothingStarts(), model.faces().smoothingGroups());
    listing.addElements("polylines", model.polylines());
    listing.addElements("points", model.points());
    model.materials().forEach(listing::addMaterial);
    return listing.lines;
  }

  private void addVertices(ObjModel model) {
    add("positions", model.positions());
    add("doubles", model.positionsAsDoubles());
    add("weights", model.weights());
    add("colors", model.colors());
    add("alphas", model.alphas());
    add("texCoords", model.texCoords());
    add("depths", model.texCoordDepths());
    add("normals", model.normals());
  }

  private void addElements(String kind, Elements elements) {
    add(kind, IntStream.range(0, elements.count()).map(elements::size).toArray());
    add("  v", elements.positionIndices());
    add("  vt", elements.texCoordIndices());
    add("  vn", elements.normalIndices());
    for (Part part : elements.parts()) {
      Material material = part.material();
      Name used = material == null ? Name.EMPTY : material.rawName();
      add("  part", part.first(), part.count(), part.rawObject(), part.rawGroups(), used);
    }
  }

  private void addMaterial(Material material) {
    add("material", material.rawName(), material.isDefined() ? "defined" : "undefined");
    for (ColorKey key : ColorKey.values()) {
      material.color(key).ifPresent(color -> addColor(key, color));
    }
    for (ScalarKey key : ScalarKey.values()) {
      if (material.has(key)) {
        boolean halo = key == ScalarKey.DISSOLVE && material.isHalo();
        add("  " + key + (halo ? " halo" : ""), material.scalar(key));
      }
    }
    material.textures().forEach(this::addTexture);
    for (UnknownKey unknown : material.unknownKeys()) {
      add("  unknown", unknown.key(), unknown.value());
    }
  }

  private void addColor(ColorKey key, MaterialColor color) {
    add("  " + key, color.form(), color.values(), color.spectralFile());
  }

  private void addTexture(TextureMap map) {
    add("  map", map.key(), map.keyword(), map.rawName());
    for (TextureOption option : TextureOption.values()) {
      if (map.has(option)) {
        add(
            "    " + option,
            switch (option.kind()) {
              case SWITCH -> map.isOn(option);
              case NUMBERS -> map.numbers(option);
              case WORD -> map.word(option);
            });
      }
    }
  }

  private void add(String label, Object... values) {
    StringJoiner line = new StringJoiner(" ").add(label);
    for (Object value : values) {
      line.add(spelled(value));
    }
    lines.add(line.toString());
  }

  private static String spelled(Object value) {
    return switch (value) {
      case int[] ints -> Arrays.toString(ints);
      case float[] floats -> Arrays.toString(floats);
      case double[] doubles -> Arrays.toString(doubles);
      case Name name -> Literal.of(new String(name.bytes(), StandardCharsets.ISO_8859_1));
      case List<?> list -> list.stream().map(ModelListing::spelled).toList().toString();
      default -> value.toString();
    };
  }
}

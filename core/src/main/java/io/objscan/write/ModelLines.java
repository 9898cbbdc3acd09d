package io.objscan.write;

import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks a model and lays out its file: libraries, vertex data, faces, polylines and points. */
final class ModelLines {
  private static final Part NO_NAMES = new Part(Name.EMPTY, List.of(), null, 0, 0);

  private ModelLines() {}

  static OutputBlocks of(ObjModel model, List<Name> libraries, boolean doublePrecision)
      throws UnwritableException {
    OutputBlocks blocks = new OutputBlocks();
    addNamed(blocks, "mtllib", "library name", libraries);
    PositionLines.addTo(blocks, model, doublePrecision);
    blocks.add((from, to, text) -> putTexCoords(model, from, to, text), 0, model.texCoordCount());
    blocks.add((from, to, text) -> putNormals(model, from, to, text), 0, model.normalCount());
    Part state = declareUndefinedMaterials(blocks, model);
    state = new ElementLines('f', model.faces(), state).addTo(blocks);
    state = new ElementLines('l', model.polylines(), state).addTo(blocks);
    new ElementLines('p', model.points(), state).addTo(blocks);
    return blocks;
  }

  /**
   * A reader lists undefined materials in the order of their first {@code usemtl}. Where the parts
   * would give another list, this names them all first. Returns the names then in force.
   */
  private static Part declareUndefinedMaterials(OutputBlocks blocks, ObjModel model)
      throws UnwritableException {
    List<Material> undefined = model.materials().stream().filter(m -> !m.isDefined()).toList();
    if (undefined.isEmpty() || undefined.equals(undefinedInUse(model))) {
      return NO_NAMES;
    }
    addNamed(blocks, "usemtl", "material name", undefined.stream().map(Material::rawName).toList());
    return new Part(Name.EMPTY, List.of(), undefined.get(undefined.size() - 1), 0, 0);
  }

  private static List<Material> undefinedInUse(ObjModel model) {
    Set<Name> used = new LinkedHashSet<>();
    for (Elements elements : List.of(model.faces(), model.polylines(), model.points())) {
      for (Part part : elements.parts()) {
        Material material = part.material();
        if (material != null && !material.isDefined()) {
          used.add(material.rawName());
        }
      }
    }
    return used.stream().map(Material::undefined).toList();
  }

  private static void addNamed(OutputBlocks blocks, String keyword, String kind, List<Name> names)
      throws UnwritableException {
    for (Name name : names) {
      NameRules.requireNotEmpty(kind, name);
    }
    blocks.add(
        (from, to, text) ->
            names.subList(from, to).forEach(n -> NameRules.putLine(keyword, n, text)),
        0,
        names.size());
  }

  private static void putTexCoords(ObjModel model, int from, int to, TextBuffer text) {
    float[] texCoords = model.texCoords();
    float[] depths = model.texCoordDepths();
    for (int i = from; i < to; i++) {
      text.put('v').put('t').putValue(texCoords[2 * i]).putValue(texCoords[2 * i + 1]);
      if (depths.length > 0) {
        text.putValue(depths[i]);
      }
      text.put('\n');
    }
  }

  private static void putNormals(ObjModel model, int from, int to, TextBuffer text) {
    float[] normals = model.normals();
    for (int i = 3 * from; i < 3 * to; i += 3) {
      text.put('v').put('n').putValue(normals[i]).putValue(normals[i + 1]).putValue(normals[i + 2]);
      text.put('\n');
    }
  }
}

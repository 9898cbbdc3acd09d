package io.objscan.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.objscan.model.Elements;
import io.objscan.model.FreeForm;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.model.Parts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Checks a model and lays out its file: comments, libraries, vertex data, faces, polylines, points
 * and free-form statements.
 */
final class ModelLines {
  private ModelLines() {}

  /** Returns the comments at the top, and the {@code mtllib} lines. */
  static byte[] head(ObjModel model, List<Name> libraries) throws UnwritableException {
    TextBuffer text = new TextBuffer().put(HeaderLines.encode(model.header()));
    for (Name library : libraries) {
      NameRules.requireNotEmpty("library name", library);
      NameRules.putLine("mtllib", library, text);
    }
    return text.toBytes();
  }

  /** Returns all that follows the head. */
  static OutputBlocks body(ObjModel model, boolean doublePrecision) throws UnwritableException {
    OutputBlocks blocks = new OutputBlocks();
    PositionLines.addTo(blocks, model, doublePrecision);
    blocks.add((from, to, text) -> putTexCoords(model, from, to, text), 0, model.texCoordCount());
    blocks.add((from, to, text) -> putNormals(model, from, to, text), 0, model.normalCount());
    Part state = declareUndefinedMaterials(blocks, model);
    state = new ElementLines('f', model.faces(), state).addTo(blocks);
    state = new ElementLines('l', model.polylines(), state).addTo(blocks);
    state = new ElementLines('p', model.points(), state).addTo(blocks);
    addFreeForm(blocks, model.freeForm(), state);
    return blocks;
  }

  private static void addFreeForm(OutputBlocks blocks, FreeForm freeForm, Part stateBefore)
      throws UnwritableException {
    List<String> statements = freeForm.statements();
    for (String statement : statements) {
      NameRules.requireNotEmpty("free-form statement", Name.of(statement));
    }
    PartLines parts = new PartLines(freeForm.parts(), stateBefore);
    OutputBlocks.Section names = (part, next, text) -> parts.put(part, text);
    OutputBlocks.Section lines =
        (from, to, text) -> {
          for (String statement : statements.subList(from, to)) {
            NameRules.endLine(text.put(statement.getBytes(UTF_8)));
          }
        };
    for (int part = 0; part < parts.count(); part++) {
      parts.check(part);
      blocks.add(names, part, part + 1);
      blocks.add(lines, parts.start(part), parts.start(part + 1));
    }
    blocks.add(lines, parts.start(parts.count()), statements.size());
  }

  /**
   * A reader lists undefined materials in the order of their first {@code usemtl}. Where the parts
   * would give another list, this names them all first. Returns the names then in force.
   */
  private static Part declareUndefinedMaterials(OutputBlocks blocks, ObjModel model)
      throws UnwritableException {
    List<Name> undefined = new ArrayList<>();
    for (Material material : model.materials()) {
      if (!material.isDefined()) {
        undefined.add(material.rawName());
      }
    }
    if (undefined.isEmpty() || undefined.equals(undefinedInUse(model))) {
      return PartLines.NO_NAMES;
    }
    for (Name name : undefined) {
      NameRules.requireNotEmpty("material name", name);
    }
    blocks.add(
        (from, to, text) ->
            undefined.subList(from, to).forEach(name -> NameRules.putLine("usemtl", name, text)),
        0,
        undefined.size());
    Material last = Material.undefined(undefined.get(undefined.size() - 1));
    return new Part(Name.EMPTY, List.of(), last, 0, 0);
  }

  private static List<Name> undefinedInUse(ObjModel model) {
    Set<Name> used = new LinkedHashSet<>();
    for (Elements elements : List.of(model.faces(), model.polylines(), model.points())) {
      addUndefined(Parts.of(elements.parts()), used);
    }
    addUndefined(Parts.of(model.freeForm().parts()), used);
    return new ArrayList<>(used);
  }

  private static void addUndefined(Parts parts, Set<Name> used) {
    BitSet seen = new BitSet();
    for (int part = 0; part < parts.size(); part++) {
      int number = parts.materialNumber(part);
      if (number != Parts.NO_MATERIAL && !seen.get(number)) {
        seen.set(number);
        Material material = parts.materials().get(number);
        if (!material.isDefined()) {
          used.add(material.rawName());
        }
      }
    }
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

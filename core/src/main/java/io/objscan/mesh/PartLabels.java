package io.objscan.mesh;

import io.objscan.model.Appearance;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.ModelAppearance;
import io.objscan.model.Name;
import io.objscan.model.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names and looks of the parts of one kind of elements, which their submeshes share. */
final class PartLabels {
  final PrimitiveType type;
  final Parts parts;

  /** Whether the parts of a submesh have one object. */
  final boolean byObject;

  /** Whether the parts of a submesh have the same groups. */
  final boolean byGroup;

  /** Whether a submesh takes its name from its groups, even if it has an object. */
  final boolean namedByGroups;

  private final ModelAppearance rules;
  private @Nullable Map<Integer, Appearance> appearances;

  /** In a model with no objects, the groups stand in for them. */
  PartLabels(
      PrimitiveType type,
      Parts parts,
      ModelAppearance rules,
      MeshOptions options,
      boolean modelHasObjects) {
    this.type = type;
    this.parts = parts;
    this.rules = rules;
    byObject = options.byObject;
    byGroup = options.byGroup || (byObject && !modelHasObjects);
    namedByGroups = !modelHasObjects || (byGroup && !byObject);
  }

  /** Returns whether some element lies in an object. */
  static boolean hasObjects(Elements[] kinds) {
    for (Elements elements : kinds) {
      Parts parts = Parts.of(elements.parts());
      for (int part = 0; part < parts.size(); part++) {
        if (!parts.objects().get(parts.objectNumber(part)).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  Name object(int part) {
    return parts.objects().get(parts.objectNumber(part));
  }

  List<Name> groups(int part) {
    return parts.groupLists().get(parts.groupsNumber(part));
  }

  /** Returns whether two parts give a submesh the same name. */
  boolean areNamedAlike(int a, int b) {
    return namedByGroups
        ? parts.groupsNumber(a) == parts.groupsNumber(b)
        : parts.objectNumber(a) == parts.objectNumber(b);
  }

  @Nullable Material material(int part) {
    return rules.material(ownMaterial(part));
  }

  boolean isTransparent(int part) {
    return rules.isTransparent(ownMaterial(part));
  }

  /** Returns one instance for each material, with and without texture coordinates. */
  synchronized Appearance appearance(int part, boolean hasTexCoords) {
    if (appearances == null) {
      appearances = new HashMap<>();
    }
    int key = 2 * parts.materialNumber(part) + (hasTexCoords ? 1 : 0);
    Appearance known = appearances.get(key);
    if (known == null) {
      known = rules.appearance(ownMaterial(part), hasTexCoords);
      appearances.put(key, known);
    }
    return known;
  }

  private @Nullable Material ownMaterial(int part) {
    int number = parts.materialNumber(part);
    return number == Parts.NO_MATERIAL ? null : parts.materials().get(number);
  }
}

package io.objscan.mesh;

import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.RowMap;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.Parts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the parts of some elements into submeshes, and gives each its place in the index array. It
 * looks only at the parts' numbers, never at their names.
 */
final class SubmeshPlan {
  final Elements elements;
  final PartLabels labels;
  final int indexCount;

  /** The submesh of each part, numbered in order of first use. */
  final int[] partSubmeshes;

  /** Where each part's indices start. */
  final int[] partOffsets;

  /** Whether the parts keep their order. */
  final boolean inFileOrder;

  private final Parts parts;
  private final int arity;

  // For each submesh. There is room for one a part.
  private final int[] firstParts;
  private final int[] indexCounts;
  private final byte[] traits;

  private int submeshCount;
  private @Nullable RowMap combinations;

  SubmeshPlan(Elements elements, PartLabels labels) {
    this.elements = elements;
    this.labels = labels;
    parts = labels.parts;
    arity = labels.type.indexCount();
    indexCount = VertexData.checkLength(indicesOf(0, elements.count()), "indices");
    partSubmeshes = new int[parts.size()];
    partOffsets = new int[parts.size()];
    boolean byName = labels.byObject || labels.byGroup;
    int most = byName ? parts.size() : Math.min(parts.size(), parts.materials().size() + 1);
    firstParts = new int[most];
    indexCounts = new int[most];
    traits = new byte[most];
    group();
    inFileOrder = place();
  }

  /**
   * Returns the indices that a range of elements needs; n corners give n - arity + 1 primitives.
   */
  long indicesOf(int from, int to) {
    long corners = (long) elements.start(to) - elements.start(from);
    return arity * (corners - (long) (arity - 1) * (to - from));
  }

  int submeshCount() {
    return submeshCount;
  }

  /** Returns the submeshes in drawing order, given their stored boxes in order of first use. */
  List<Submesh> submeshes(float[] boxes) {
    Submesh[] ordered = new Submesh[submeshCount];
    int count = 0;
    for (int wanted : new int[] {0, Submesh.TRANSPARENT}) {
      for (int i = 0; i < submeshCount; i++) {
        if ((traits[i] & Submesh.TRANSPARENT) == wanted) {
          int part = firstParts[i];
          Bounds bounds = Bounds.stored(boxes, i);
          ordered[count++] =
              new Submesh(labels, part, traits[i], partOffsets[part], indexCounts[i], bounds);
        }
      }
    }
    return List.of(ordered);
  }

  private void group() {
    // Most submeshes are the first with their value of the most varied number, and need no map.
    int objects = labels.byObject ? parts.objects().size() : 0;
    int groupLists = labels.byGroup ? parts.groupLists().size() : 0;
    int materials = parts.materials().size() + 1;
    int[] firstPlusOne = new int[Math.max(materials, Math.max(objects, groupLists))];
    for (int part = 0; part < partSubmeshes.length; part++) {
      if (part % ParallelRange.CHUNK == 0) {
        Workers.checkInterrupt();
      }
      int key = parts.materialNumber(part) + 1;
      if (materials < firstPlusOne.length) {
        key = objects > groupLists ? object(part) : groups(part);
      }
      if (firstPlusOne[key] == 0) {
        firstPlusOne[key] = submeshCount + 1;
      }
      int first = firstPlusOne[key] - 1;
      add(part, first == submeshCount || areAlike(part, firstParts[first]) ? first : find(part));
    }
  }

  private boolean areAlike(int a, int b) {
    return parts.materialNumber(a) == parts.materialNumber(b)
        && object(a) == object(b)
        && groups(a) == groups(b);
  }

  private int find(int part) {
    if (combinations == null) {
      combinations = new RowMap();
    }
    int[] row = {parts.materialNumber(part), object(part), groups(part)};
    return combinations.putIfAbsent(row, submeshCount);
  }

  private int object(int part) {
    return labels.byObject ? parts.objectNumber(part) : 0;
  }

  private int groups(int part) {
    return labels.byGroup ? parts.groupsNumber(part) : 0;
  }

  private void add(int part, int submesh) {
    int found = traits[submesh];
    if (submesh == submeshCount) {
      firstParts[submeshCount++] = part;
      found = labels.isTransparent(part) ? Submesh.TRANSPARENT : 0;
    } else if (!labels.areNamedAlike(part, firstParts[submesh])) {
      found |= Submesh.SEVERAL_NAMES;
    }
    if ((found & Submesh.HAS_TEX_COORDS) == 0 && hasTexCoords(part)) {
      found |= Submesh.HAS_TEX_COORDS;
    }
    traits[submesh] = (byte) found;
    partSubmeshes[part] = submesh;
    partOffsets[part] = indexCounts[submesh];
    indexCounts[submesh] += (int) indicesOf(parts.start(part), parts.start(part + 1));
  }

  private boolean hasTexCoords(int part) {
    int[] indices = elements.texCoordIndices();
    int end = Math.min(indices.length, elements.start(parts.start(part + 1)));
    for (int corner = elements.start(parts.start(part)); corner < end; corner++) {
      if (indices[corner] != Elements.ABSENT) {
        return true;
      }
    }
    return false;
  }

  /** Lays the submeshes end to end, opaque ones first, and returns whether no part has moved. */
  private boolean place() {
    int nextOpaque = 0;
    int nextTransparent = 0;
    for (int i = 0; i < submeshCount; i++) {
      nextTransparent += (traits[i] & Submesh.TRANSPARENT) == 0 ? indexCounts[i] : 0;
    }
    boolean ascending = true;
    for (int part = 0; part < partOffsets.length; part++) {
      int submesh = partSubmeshes[part];
      if (firstParts[submesh] != part) {
        partOffsets[part] += partOffsets[firstParts[submesh]];
      } else if ((traits[submesh] & Submesh.TRANSPARENT) == 0) {
        partOffsets[part] = nextOpaque;
        nextOpaque += indexCounts[submesh];
      } else {
        partOffsets[part] = nextTransparent;
        nextTransparent += indexCounts[submesh];
      }
      ascending &= part == 0 || partOffsets[part] > partOffsets[part - 1];
    }
    return ascending;
  }
}

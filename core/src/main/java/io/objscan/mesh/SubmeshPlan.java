package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts the parts of some elements into submeshes, and gives each its place in the index array. */
final class SubmeshPlan {
  private final Elements elements;
  private final int arity;
  private final List<Key> keys = new ArrayList<>();

  /** The first element of each part, then the number of elements. */
  final int[] partStarts;

  /** The submesh of each part, numbered in order of first use. */
  final int[] partSubmeshes;

  /** Where each part's indices start. */
  final int[] partOffsets;

  final int indexCount;

  /** Whether the parts keep their order. */
  final boolean inFileOrder;

  /** Plans for primitives of {@code arity} corners: 3, 2 or 1. */
  SubmeshPlan(Elements elements, int arity, Grouping grouping) {
    this.elements = elements;
    this.arity = arity;
    indexCount = MeshTooLargeException.check(indicesOf(0, elements.count()), "indices");
    int parts = elements.parts().size();
    partStarts = new int[parts + 1];
    partStarts[parts] = elements.count();
    partSubmeshes = new int[parts];
    partOffsets = new int[parts];
    group(grouping);
    inFileOrder = place();
  }

  /**
   * Returns the number of indices for a range of elements; n corners give n - arity + 1 primitives.
   */
  long indicesOf(int from, int to) {
    long corners = (long) elements.start(to) - elements.start(from);
    return arity * (corners - (long) (arity - 1) * (to - from));
  }

  int submeshCount() {
    return keys.size();
  }

  /** Returns the submeshes in drawing order, given their bounds in order of first use. */
  List<Submesh> submeshes(Bounds[] bounds) {
    List<Submesh> opaque = new ArrayList<>(keys.size());
    List<Submesh> transparent = new ArrayList<>();
    for (Key key : keys) {
      Submesh submesh =
          new Submesh(key.object, key.groups, key.material, key.first, key.count, bounds[key.id]);
      (key.isTransparent() ? transparent : opaque).add(submesh);
    }
    opaque.addAll(transparent);
    return List.copyOf(opaque);
  }

  private void group(Grouping grouping) {
    boolean byObject = grouping == Grouping.OBJECT || grouping == Grouping.OBJECT_AND_GROUP;
    boolean byGroup = grouping == Grouping.GROUP || grouping == Grouping.OBJECT_AND_GROUP;
    Map<Key, Key> known = new HashMap<>();
    List<Part> parts = elements.parts();
    for (int i = 0; i < parts.size(); i++) {
      if (i % Pass.CHUNK == 0) {
        Workers.checkInterrupt();
      }
      Part part = parts.get(i);
      Name object = byObject ? part.rawObject() : Name.EMPTY;
      Key fresh = new Key(object, byGroup ? part.rawGroups() : List.of(), part.material());
      Key key = known.putIfAbsent(fresh, fresh);
      if (key == null) {
        key = fresh;
        key.id = keys.size();
        keys.add(key);
      }
      partStarts[i] = part.first();
      partSubmeshes[i] = key.id;
      partOffsets[i] = key.count;
      key.count += (int) indicesOf(part.first(), part.first() + part.count());
    }
  }

  /** Lays the submeshes end to end, opaque ones first, and returns whether no part has moved. */
  private boolean place() {
    int nextOpaque = 0;
    int nextTransparent = 0;
    for (Key key : keys) {
      nextTransparent += key.isTransparent() ? 0 : key.count;
    }
    for (Key key : keys) {
      if (key.isTransparent()) {
        key.first = nextTransparent;
        nextTransparent += key.count;
      } else {
        key.first = nextOpaque;
        nextOpaque += key.count;
      }
    }
    boolean ascending = true;
    for (int part = 0; part < partOffsets.length; part++) {
      partOffsets[part] += keys.get(partSubmeshes[part]).first;
      ascending &= part == 0 || partOffsets[part] > partOffsets[part - 1];
    }
    return ascending;
  }

  /** Comparable, so that a HashMap keeps names whose hashes collide in a tree. */
  private static final class Key implements Comparable<Key> {
    private final Name object;
    private final List<Name> groups;
    private final @Nullable Material material;
    private int id;
    private int first;
    private int count;

    Key(Name object, List<Name> groups, @Nullable Material material) {
      this.object = object;
      this.groups = groups;
      this.material = material;
    }

    boolean isTransparent() {
      return material != null && material.isTransparent();
    }

    @Override
    public int compareTo(Key other) {
      int order = object.compareTo(other.object);
      if (order == 0) {
        order = Integer.compare(groups.size(), other.groups.size());
      }
      for (int i = 0; order == 0 && i < groups.size(); i++) {
        order = groups.get(i).compareTo(other.groups.get(i));
      }
      if (order != 0) {
        return order;
      }
      return material == null || other.material == null
          ? Boolean.compare(material != null, other.material != null)
          : material.rawName().compareTo(other.material.rawName());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
      int names = 31 * object.hashCode() + groups.hashCode();
      return 31 * names + (material == null ? 0 : material.rawName().hashCode());
    }
  }
}

package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.List;

/** Sorts the parts of some elements into submeshes, and gives each its place in the index array. */
final class SubmeshPlan {
  private final Elements elements;
  private final int arity;
  private final PartKeys partKeys;
  private final List<Range> ranges = new ArrayList<>();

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
    partKeys = new PartKeys(grouping);
    group();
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
    return ranges.size();
  }

  /** Returns the submeshes in drawing order, given their bounds in order of first use. */
  List<Submesh> submeshes(Bounds[] bounds) {
    List<Submesh> opaque = new ArrayList<>(ranges.size());
    List<Submesh> transparent = new ArrayList<>();
    for (int i = 0; i < ranges.size(); i++) {
      Range range = ranges.get(i);
      Part part = range.firstPart;
      Name object = partKeys.byObject ? part.rawObject() : Name.EMPTY;
      List<Name> groups = partKeys.byGroup ? part.rawGroups() : List.of();
      (range.transparent ? transparent : opaque)
          .add(new Submesh(object, groups, part.material(), range.first, range.count, bounds[i]));
    }
    opaque.addAll(transparent);
    return List.copyOf(opaque);
  }

  private void group() {
    List<Part> parts = elements.parts();
    for (int i = 0; i < parts.size(); i++) {
      if (i % ParallelRange.CHUNK == 0) {
        Workers.checkInterrupt();
      }
      Part part = parts.get(i);
      int submesh = partKeys.number(part);
      if (submesh == ranges.size()) {
        ranges.add(new Range(part));
      }
      Range range = ranges.get(submesh);
      partStarts[i] = part.first();
      partSubmeshes[i] = submesh;
      partOffsets[i] = range.count;
      range.count += (int) indicesOf(part.first(), part.first() + part.count());
    }
  }

  /** Lays the submeshes end to end, opaque ones first, and returns whether no part has moved. */
  private boolean place() {
    int nextOpaque = 0;
    int nextTransparent = 0;
    for (Range range : ranges) {
      nextTransparent += range.transparent ? 0 : range.count;
    }
    for (Range range : ranges) {
      if (range.transparent) {
        range.first = nextTransparent;
        nextTransparent += range.count;
      } else {
        range.first = nextOpaque;
        nextOpaque += range.count;
      }
    }
    boolean ascending = true;
    for (int part = 0; part < partOffsets.length; part++) {
      partOffsets[part] += ranges.get(partSubmeshes[part]).first;
      ascending &= part == 0 || partOffsets[part] > partOffsets[part - 1];
    }
    return ascending;
  }

  /** A submesh in the making. */
  private static final class Range {
    private final Part firstPart;
    private final boolean transparent;
    private int first;
    private int count;

    Range(Part firstPart) {
      this.firstPart = firstPart;
      Material material = firstPart.material();
      transparent = material != null && material.isTransparent();
    }
  }
}

package io.objscan.model;

import java.util.BitSet;

/**
 * Removes each corner that has the position of the one before it, as a weld leaves them, and the
 * elements that then have too few.
 */
final class CollapsedCorners {
  private final Elements source;
  private final int fewestCorners;
  private final BitSet removed = new BitSet();
  private final ElementJoiner survivors = new ElementJoiner();
  private final PartsBuilder parts = new PartsBuilder();

  private CollapsedCorners(Elements source, boolean closed) {
    this.source = source;
    fewestCorners = closed ? 3 : 2;
    int[] positions = source.positionIndices();
    for (int element = 0, start = 0; element < source.count(); element++) {
      int end = source.start(element + 1);
      for (int corner = start + 1; corner < end; corner++) {
        if (positions[corner] == positions[corner - 1]) {
          removed.set(corner);
        }
      }
      for (int last = end - 1; closed && last > start && positions[last] == positions[start]; ) {
        removed.set(last--);
      }
      start = end;
    }
  }

  static Faces removeFromFaces(Faces faces) {
    CollapsedCorners job = new CollapsedCorners(faces, true);
    return job.removed.isEmpty() ? faces : job.chooseSurvivors().toFaces(job.parts.build());
  }

  static Elements removeFromPolylines(Elements polylines) {
    CollapsedCorners job = new CollapsedCorners(polylines, false);
    return job.removed.isEmpty() ? polylines : job.chooseSurvivors().toElements(job.parts.build());
  }

  private ElementJoiner chooseSurvivors() {
    Elements shortened = shorten();
    Parts runs = Parts.of(source.parts());
    for (int run = 0; run < runs.size(); run++) {
      int end = runs.start(run + 1);
      for (int from = runs.start(run), to; from < end; from = to + 1) {
        to = from;
        while (to < end && shortened.size(to) >= fewestCorners) {
          to++;
        }
        if (to > from) {
          survivors.add(shortened, from, to, ElementJoiner.NO_SHIFT);
          parts.add(runs, run, to - from);
        }
      }
    }
    return survivors;
  }

  /** Returns all elements less the removed corners, with smoothing groups if they are faces. */
  private Elements shorten() {
    int[] starts = new int[source.count() + 1];
    for (int element = 1, gone = 0, next = removed.nextSetBit(0);
        element < starts.length;
        element++) {
      for (; next >= 0 && next < source.start(element); next = removed.nextSetBit(next + 1)) {
        gone++;
      }
      starts[element] = source.start(element) - gone;
    }
    Elements shortened =
        Elements.builder()
            .starts(starts)
            .positionIndices(shorten(source.positionIndices()))
            .texCoordIndices(shorten(source.texCoordIndices()))
            .normalIndices(shorten(source.normalIndices()))
            .build();
    return source instanceof Faces faces
        ? Faces.of(shortened, faces.smoothingStarts(), faces.smoothingGroups())
        : shortened;
  }

  private int[] shorten(int[] indices) {
    int[] kept = new int[indices.length == 0 ? 0 : indices.length - removed.cardinality()];
    for (int corner = 0, at = 0; at < kept.length; corner++) {
      if (!removed.get(corner)) {
        kept[at++] = indices[corner];
      }
    }
    return kept;
  }
}

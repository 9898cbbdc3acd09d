package io.objscan.internal.assemble;

import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Ints;
import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Name;
import io.objscan.model.Parts;
import java.nio.charset.Charset;
import java.util.List;

/**
 * Carries the object, groups, material and smoothing group from chunk to chunk, and cuts the
 * elements into runs that share them, as the rows of {@link Parts}.
 */
final class PartTracker {
  /** Free-form statements have runs too, after those of each kind of element. */
  static final int FREE_FORM = ElementKind.ALL.size();

  private static final byte[] NO_NAME = {};

  private final NameTable objects;
  private final NameTable groupLines;
  private final Ints[] rows = new Ints[FREE_FORM + 1];
  private final int[] covered = new int[FREE_FORM + 1];
  private int object;
  private int groups;
  private int material = Parts.NO_MATERIAL;

  private final Ints smoothingStarts = new Ints();
  private final Ints smoothingGroups = new Ints();
  private boolean hasSmoothing;
  private int facesSmoothed;
  private int smoothingGroup;

  PartTracker(Charset charset) {
    objects = new NameTable(charset);
    groupLines = new NameTable(charset);
    object = objects.number(NO_NAME, 0, 0);
    groups = groupLines.number(NO_NAME, 0, 0);
    for (int list = 0; list < rows.length; list++) {
      rows[list] = new Ints();
    }
  }

  /** Gives the current names to all elements of a list, before {@code end}, that have none yet. */
  void cover(int list, int end) {
    if (end == covered[list]) {
      return;
    }
    Ints runs = rows[list];
    int size = runs.size();
    if (size == 0
        || runs.get(size - 1) != material
        || runs.get(size - 2) != groups
        || runs.get(size - 3) != object) {
      runs.append(covered[list]);
      runs.append(object);
      runs.append(groups);
      runs.append(material);
    }
    covered[list] = end;
  }

  void setObject(byte[] text, int from, int to) {
    object = objects.number(text, from, to);
  }

  void setGroups(byte[] text, int from, int to) {
    groups = groupLines.number(text, from, to);
  }

  void setMaterial(int number) {
    material = number;
  }

  /** Changes the smoothing group after so many faces. */
  void setSmoothing(int faces, int group) {
    int last = smoothingGroups.size() - 1;
    if (faces > facesSmoothed && (last < 0 || smoothingGroups.get(last) != smoothingGroup)) {
      smoothingStarts.append(facesSmoothed);
      smoothingGroups.append(smoothingGroup);
    }
    facesSmoothed = faces;
    smoothingGroup = group;
    hasSmoothing = true;
  }

  /** Returns the rows of a list of so many elements, and lets go of them. */
  int[] takeRows(int list, int count) {
    cover(list, count);
    int[] taken = rows[list].copy();
    rows[list] = new Ints();
    return taken;
  }

  /** Returns the objects by their numbers, once all text is read. */
  List<Name> objects() {
    objects.freeze();
    return objects;
  }

  /** Returns the lists of groups by their numbers, once all text is read. */
  List<List<Name>> groupLists() {
    groupLines.freeze();
    return groupLines.size() == 1 ? List.of(List.of()) : GroupLists.of(groupLines, objects.charset);
  }

  /** Returns all polygons with their smoothing groups. */
  Faces smoothed(Elements polygons) {
    if (!hasSmoothing) {
      return Faces.of(polygons);
    }
    setSmoothing(polygons.count(), 0);
    return Faces.of(polygons, smoothingStarts.copy(), smoothingGroups.copy());
  }
}

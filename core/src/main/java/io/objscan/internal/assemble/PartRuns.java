package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Ints;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.List;

/** The runs of one kind of element that share object, groups and material. */
final class PartRuns {
  static final int NO_MATERIAL = -1;

  private final Ints firsts = new Ints();
  private final Ints materials = new Ints();

  /** For each run, its place in the two lists below. Millions of references would slow the GC. */
  private final Ints namings = new Ints();

  private final List<Name> objects = new ArrayList<>();
  private final List<List<Name>> groupLists = new ArrayList<>();
  private int covered;

  /** Gives this state to all elements before {@code end} that have none yet. */
  void cover(int end, Name object, List<Name> groups, int material) {
    if (end == covered) {
      return;
    }
    int last = objects.size() - 1;
    boolean renamed =
        last < 0 || !objects.get(last).equals(object) || !groupLists.get(last).equals(groups);
    if (renamed) {
      objects.add(object);
      groupLists.add(groups);
    }
    if (renamed || materials.getInt(materials.size() - 1) != material) {
      firsts.append(covered);
      materials.append(material);
      namings.append(objects.size() - 1);
    }
    covered = end;
  }

  /** Returns the parts, given the material of each number. */
  List<Part> toParts(List<Material> used) {
    Part[] parts = new Part[firsts.size()];
    for (int run = 0; run < parts.length; run++) {
      int first = firsts.getInt(run);
      int end = run + 1 < parts.length ? firsts.getInt(run + 1) : covered;
      int number = materials.getInt(run);
      Material material = number == NO_MATERIAL ? null : used.get(number);
      int naming = namings.getInt(run);
      parts[run] =
          new Part(objects.get(naming), groupLists.get(naming), material, first, end - first);
    }
    return List.of(parts);
  }
}

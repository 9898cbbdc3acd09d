package io.objscan.mesh;

import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the distinct combinations of names that a grouping looks at, in order of first use.
 *
 * <p>A name is looked up only when it changes, or a long one that lasts for a million parts would
 * be hashed a million times. Names whose hashes collide are harmless: a HashMap keeps them in a
 * tree.
 */
final class PartKeys {
  final boolean byObject;
  final boolean byGroup;

  private final Map<@Nullable Name, Integer> materials = new HashMap<>();
  private final Map<@Nullable Name, Integer> names = new HashMap<>();
  private final RowNumbers combinations = new RowNumbers(3);
  private @Nullable RowMap groupLists;
  private int groupListCount;
  private @Nullable Part previous;
  private int materialNumber;

  PartKeys(Grouping grouping) {
    byObject = grouping == Grouping.OBJECT || grouping == Grouping.OBJECT_AND_GROUP;
    byGroup = grouping == Grouping.GROUP || grouping == Grouping.OBJECT_AND_GROUP;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the contents is what is to be saved.
  int number(Part part) {
    Part before = previous;
    previous = part;
    Material material = part.material();
    if (before == null || material != before.material()) {
      materialNumber = number(materials, material == null ? null : material.rawName());
    }
    if (!byObject && !byGroup) {
      return materialNumber;
    }
    combinations.set(0, materialNumber);
    if (byObject && (before == null || part.rawObject() != before.rawObject())) {
      combinations.set(1, number(names, part.rawObject()));
    }
    if (byGroup && (before == null || part.rawGroups() != before.rawGroups())) {
      combinations.set(2, number(part.rawGroups()));
    }
    return combinations.number();
  }

  private int number(List<Name> groups) {
    int[] row = new int[1 + groups.size()];
    row[0] = groups.size();
    for (int i = 0; i < groups.size(); i++) {
      row[1 + i] = number(names, groups.get(i));
    }
    if (groupLists == null) {
      groupLists = new RowMap();
    }
    return groupLists.putIfAbsent(row, groupListCount++);
  }

  private static int number(Map<@Nullable Name, Integer> numbers, @Nullable Name name) {
    Integer known = numbers.get(name);
    if (known == null) {
      known = numbers.size();
      numbers.put(name, known);
    }
    return known;
  }
}

package io.objscan.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of consecutive elements with the same object, groups and material.
 *
 * @param rawObject the object's name with its bytes; {@link Name#EMPTY} outside any object
 * @param rawGroups the groups' names with their bytes; empty in the default group
 * @param material the material, or null where none is in use
 * @param first the index of the run's first element
 * @param count the number of elements
 */
public record Part(
    Name rawObject, List<Name> rawGroups, @Nullable Material material, int first, int count) {
  /** Copies the list of groups, unless it is immutable. */
  public Part {
    rawGroups = List.copyOf(rawGroups);
  }

  /** Returns the object's name, which is empty outside any object. */
  public String object() {
    return rawObject.text();
  }

  /** Returns the groups' names, of which the default group has none. */
  public List<String> groups() {
    List<String> texts = new ArrayList<>(rawGroups.size());
    for (Name group : rawGroups) {
      texts.add(group.text());
    }
    return Collections.unmodifiableList(texts);
  }
}

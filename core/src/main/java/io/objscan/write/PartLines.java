package io.objscan.write;

import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import io.objscan.model.Parts;
import java.util.List;

/**
 * The {@code o}, {@code g} and {@code usemtl} lines that start each part. Parts are compared by
 * their numbers, so a name costs time only where it is written.
 */
final class PartLines {
  /** What is in force at the start of a file. */
  static final Part NO_NAMES = new Part(Name.EMPTY, List.of(), null, 0, 0);

  private final Parts parts;
  private final Part before;

  /** Describes the lines, given the names that are in force before the first part. */
  PartLines(List<Part> parts, Part before) {
    this.parts = Parts.of(parts);
    this.before = before;
  }

  int count() {
    return parts.size();
  }

  /** Returns a part's first element, or for {@link #count()} the end of the last. */
  int start(int part) {
    return parts.start(part);
  }

  /** Returns the names in force after the last part. */
  Part after() {
    return parts.isEmpty() ? before : parts.get(parts.size() - 1);
  }

  /** Checks the names that a part brings, and returns their length. */
  long check(int part) throws UnwritableException {
    long length = 0;
    if (changesObject(part)) {
      length += NameRules.requireRestOfLine("object name", object(part)).length;
    }
    if (changesGroups(part)) {
      for (Name group : groups(part)) {
        length += NameRules.requireWord("group name", group).length;
      }
    }
    boolean hasMaterial = parts.materialNumber(part) != Parts.NO_MATERIAL;
    if (hasMaterial && (part == 0 || changesMaterial(part))) {
      length += NameRules.requireNotEmpty("material name", material(part)).length;
    }
    return length;
  }

  /** Puts the lines that lead from the part before to this one. */
  void put(int part, TextBuffer text) {
    if (changesObject(part)) {
      NameRules.putLine("o", object(part), text);
    }
    if (changesGroups(part)) {
      text.put('g');
      for (Name group : groups(part)) {
        text.put(' ').put(group.bytes());
      }
      NameRules.endLine(text);
    }
    if (changesMaterial(part)) {
      NameRules.putLine("usemtl", material(part), text);
    }
  }

  private boolean changesObject(int part) {
    return part == 0
        ? !object(0).equals(before.rawObject())
        : parts.objectNumber(part) != parts.objectNumber(part - 1);
  }

  private boolean changesGroups(int part) {
    return part == 0
        ? !groups(0).equals(before.rawGroups())
        : parts.groupsNumber(part) != parts.groupsNumber(part - 1);
  }

  private boolean changesMaterial(int part) {
    if (part > 0) {
      return parts.materialNumber(part) != parts.materialNumber(part - 1);
    }
    Material inForce = before.material();
    return !material(0).equals(inForce == null ? Name.EMPTY : inForce.rawName());
  }

  private Name object(int part) {
    return parts.objects().get(parts.objectNumber(part));
  }

  private List<Name> groups(int part) {
    return parts.groupLists().get(parts.groupsNumber(part));
  }

  private Name material(int part) {
    int number = parts.materialNumber(part);
    return number == Parts.NO_MATERIAL ? Name.EMPTY : parts.materials().get(number).rawName();
  }
}

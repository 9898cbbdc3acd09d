package io.objscan.model;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The list that {@link Elements#parts()} returns: a view of runs of numbers, which makes each
 * {@link Part} when it is asked for. Equal names have equal numbers, so code that must be fast on a
 * million parts can use those instead.
 */
public final class Parts extends AbstractList<Part> implements RandomAccess {
  /** The {@link #materialNumber} of a part with no material. */
  public static final int NO_MATERIAL = -1;

  /** The ints of each part in the rows: its first element, then its three numbers. */
  public static final int ROW_LENGTH = 4;

  private static final int OBJECT = 1;
  private static final int GROUPS = 2;
  private static final int MATERIAL = 3;

  private final int[] rows;
  private final int elementCount;
  private final List<Name> objects;
  private final List<List<Name>> groupLists;
  private final List<Material> materials;

  /**
   * Creates parts over arrays and lists that are neither copied nor checked, and must not change.
   *
   * @param rows for each part its first element, and its indices into the three lists
   * @param elementCount the end of the last part
   */
  public Parts(
      int[] rows,
      int elementCount,
      List<Name> objects,
      List<List<Name>> groupLists,
      List<Material> materials) {
    this.rows = rows;
    this.elementCount = elementCount;
    this.objects = objects;
    this.groupLists = groupLists;
    this.materials = materials;
  }

  /**
   * Returns the list itself if it is of this class, and otherwise its parts, numbered.
   *
   * @throws IllegalArgumentException unless the parts follow one another from element 0
   */
  @SuppressWarnings("ReferenceEquality") // A long name that lasts is hashed only once.
  public static Parts of(List<Part> list) {
    if (list instanceof Parts parts) {
      return parts;
    }
    Map<Name, Integer> objects = new LinkedHashMap<>();
    Map<List<Name>, Integer> groupLists = new LinkedHashMap<>();
    Map<Material, Integer> materials = new LinkedHashMap<>();
    int[] rows = new int[ROW_LENGTH * list.size()];
    int at = 0;
    int end = 0;
    Part last = null;
    for (Part part : list) {
      Checks.require(part.first() == end && part.count() > 0, "parts must follow one another");
      Material material = part.material();
      rows[at] = end;
      rows[at + OBJECT] =
          last != null && last.rawObject() == part.rawObject()
              ? rows[at - ROW_LENGTH + OBJECT]
              : number(objects, part.rawObject());
      rows[at + GROUPS] =
          last != null && last.rawGroups() == part.rawGroups()
              ? rows[at - ROW_LENGTH + GROUPS]
              : number(groupLists, part.rawGroups());
      rows[at + MATERIAL] =
          last != null && last.material() == material
              ? rows[at - ROW_LENGTH + MATERIAL]
              : material == null ? NO_MATERIAL : number(materials, material);
      at += ROW_LENGTH;
      end += part.count();
      last = part;
    }
    return new Parts(
        rows,
        end,
        List.copyOf(objects.keySet()),
        List.copyOf(groupLists.keySet()),
        List.copyOf(materials.keySet()));
  }

  @Override
  public int size() {
    return rows.length / ROW_LENGTH;
  }

  @Override
  public Part get(int part) {
    int material = materialNumber(Objects.checkIndex(part, size()));
    return new Part(
        objects.get(objectNumber(part)),
        groupLists.get(groupsNumber(part)),
        material == NO_MATERIAL ? null : materials.get(material),
        start(part),
        start(part + 1) - start(part));
  }

  /** Returns a part's first element; for {@link #size()}, the end of the last part. */
  public int start(int part) {
    return part == size() ? elementCount : rows[ROW_LENGTH * part];
  }

  /** Returns the index of a part's object in {@link #objects()}. */
  public int objectNumber(int part) {
    return rows[ROW_LENGTH * part + OBJECT];
  }

  /** Returns the index of a part's groups in {@link #groupLists()}. */
  public int groupsNumber(int part) {
    return rows[ROW_LENGTH * part + GROUPS];
  }

  /** Returns the index of a part's material in {@link #materials()}, or {@link #NO_MATERIAL}. */
  public int materialNumber(int part) {
    return rows[ROW_LENGTH * part + MATERIAL];
  }

  /** Returns distinct names of objects, some of which no part may have. */
  public List<Name> objects() {
    return objects;
  }

  /** Returns distinct lists of groups, some of which no part may have. */
  public List<List<Name>> groupLists() {
    return groupLists;
  }

  /** Returns distinct materials, some of which no part may have. */
  public List<Material> materials() {
    return materials;
  }

  private static <T> int number(Map<T, Integer> numbers, T value) {
    Integer known = numbers.putIfAbsent(value, numbers.size());
    return known == null ? numbers.size() - 1 : known;
  }
}

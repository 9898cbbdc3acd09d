package io.objscan.mesh;

import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A range of an index array that one draw call can take. Its elements are in file order.
 *
 * @param rawObject the object's name with its bytes; empty unless the {@link Grouping} has objects
 * @param rawGroups the groups' names with their bytes; none unless the {@link Grouping} has groups
 * @param material the material, or null where none is in use
 * @param firstIndex where the range starts in the index array
 * @param indexCount the number of indices: 3 a triangle, 2 a line segment, 1 a point
 * @param bounds the box round the range's finite positions
 */
public record Submesh(
    Name rawObject,
    List<Name> rawGroups,
    @Nullable Material material,
    int firstIndex,
    int indexCount,
    Bounds bounds) {
  /** Copies the list of groups, unless it is immutable. */
  public Submesh {
    rawGroups = List.copyOf(rawGroups);
  }

  /** Returns the object's name, which is empty unless the {@link Grouping} has objects. */
  public String object() {
    return rawObject.text();
  }

  /** Returns the groups' names, of which there are none unless the {@link Grouping} has groups. */
  public List<String> groups() {
    return new Part(rawObject, rawGroups, material, 0, 0).groups();
  }

  /** Returns the object's name, or else the groups' names with a blank between them. */
  public String name() {
    return rawObject.isEmpty() ? String.join(" ", groups()) : object();
  }

  /** Returns whether the material is transparent, so that the range needs blending. */
  public boolean isTransparent() {
    return material != null && material.isTransparent();
  }

  Submesh with(int first, int count, Bounds box) {
    return new Submesh(rawObject, rawGroups, material, first, count, box);
  }
}

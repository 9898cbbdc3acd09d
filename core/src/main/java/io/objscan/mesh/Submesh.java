package io.objscan.mesh;

import io.objscan.model.Appearance;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A range of an index array that one draw call can take. Its elements are in file order, unless the
 * mesh was optimized. Immutable; two are equal when their ranges, names and materials are.
 */
public final class Submesh {
  // What holds of a submesh's parts.
  static final int TRANSPARENT = 1;
  static final int HAS_TEX_COORDS = 1 << 1;
  static final int SEVERAL_NAMES = 1 << 2;

  private final PartLabels labels;
  private final int firstPart;
  private final int traits;
  private final int firstIndex;
  private final int indexCount;
  private final Bounds bounds;

  Submesh(
      PartLabels labels, int firstPart, int traits, int firstIndex, int indexCount, Bounds bounds) {
    this.labels = labels;
    this.firstPart = firstPart;
    this.traits = traits;
    this.firstIndex = firstIndex;
    this.indexCount = indexCount;
    this.bounds = bounds;
  }

  /** Returns which of the mesh's index arrays this is a range of. */
  public PrimitiveType type() {
    return labels.type;
  }

  /** Returns where the range starts in the index array. */
  public int firstIndex() {
    return firstIndex;
  }

  /** Returns the number of indices: 3 a triangle, 2 a line segment, 1 a point. */
  public int indexCount() {
    return indexCount;
  }

  /** Returns the box round the range's finite positions. */
  public Bounds bounds() {
    return bounds;
  }

  /**
   * Returns the name of the object, or else the groups' names with a blank between them: if there
   * is no object, and under {@link Grouping#GROUP}. It is empty if the range spans several names.
   */
  public String name() {
    if (has(SEVERAL_NAMES)) {
      return "";
    } else if (!labels.namedByGroups && !(labels.byGroup && labels.object(firstPart).isEmpty())) {
      return labels.object(firstPart).text();
    }
    return String.join(" ", labels.parts.get(firstPart).groups());
  }

  /** Returns the object's name, which is empty unless the {@link Grouping} has objects. */
  public String object() {
    return rawObject().text();
  }

  /** Returns {@link #object()} with its bytes. */
  public Name rawObject() {
    return labels.byObject ? labels.object(firstPart) : Name.EMPTY;
  }

  /** Returns the groups' names, of which there are none unless the {@link Grouping} has groups. */
  public List<String> groups() {
    return labels.byGroup ? labels.parts.get(firstPart).groups() : List.of();
  }

  /** Returns {@link #groups()} with their bytes. */
  public List<Name> rawGroups() {
    return labels.byGroup ? labels.groups(firstPart) : List.of();
  }

  /**
   * Returns the material, or null where none is in use. In a file with no {@code usemtl} and one
   * material, it is that one.
   */
  public @Nullable Material material() {
    return labels.material(firstPart);
  }

  /** Returns how to draw the range, with or without a material. */
  public Appearance appearance() {
    return labels.appearance(firstPart, has(HAS_TEX_COORDS));
  }

  /** Returns whether the range needs blending, as far as is known without reading images. */
  public boolean isTransparent() {
    return has(TRANSPARENT);
  }

  Submesh with(int first, int count, Bounds box) {
    return new Submesh(labels, firstPart, traits, first, count, box);
  }

  private boolean has(int trait) {
    return (traits & trait) != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Submesh that
            && type() == that.type()
            && firstIndex == that.firstIndex
            && indexCount == that.indexCount
            && bounds.equals(that.bounds)
            && rawObject().equals(that.rawObject())
            && rawGroups().equals(that.rawGroups())
            && Objects.equals(material(), that.material()));
  }

  @Override
  public int hashCode() {
    return 31 * (31 * firstIndex + indexCount) + bounds.hashCode();
  }

  @Override
  public String toString() {
    Material material = material();
    return "Submesh[name="
        + name()
        + ", material="
        + (material == null ? null : material.name())
        + ", type="
        + type()
        + ", firstIndex="
        + firstIndex
        + ", indexCount="
        + indexCount
        + "]";
  }
}

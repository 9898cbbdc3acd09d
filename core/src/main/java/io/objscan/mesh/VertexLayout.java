package io.objscan.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order and the formats of the attributes in an interleaved vertex. They are floats unless
 * {@link #with} packs them, and each is padded with zeros to a multiple of 4 bytes.
 */
public final class VertexLayout {
  private final List<VertexAttribute> attributes;
  private final List<ComponentType> types;
  private final int strideBytes;

  private VertexLayout(List<VertexAttribute> attributes, List<ComponentType> types) {
    this.attributes = attributes;
    this.types = types;
    strideBytes = bytesBefore(attributes.size());
  }

  /**
   * Returns the layout with these attributes, in this order.
   *
   * @throws IllegalArgumentException if there is none, or one is named twice
   */
  public static VertexLayout of(VertexAttribute... attributes) {
    List<VertexAttribute> list = List.of(attributes);
    if (list.isEmpty()) {
      throw new IllegalArgumentException("a layout needs at least one attribute");
    }
    for (VertexAttribute attribute : list) {
      if (list.indexOf(attribute) != list.lastIndexOf(attribute)) {
        throw new IllegalArgumentException(attribute + " is named twice");
      }
    }
    return new VertexLayout(list, Collections.nCopies(list.size(), ComponentType.FLOAT));
  }

  /**
   * Returns this layout with one attribute stored as another type.
   *
   * @throws IllegalArgumentException if the layout lacks the attribute, or the type cannot hold it
   */
  public VertexLayout with(VertexAttribute attribute, ComponentType type) {
    boolean direction = attribute == VertexAttribute.NORMAL || attribute == VertexAttribute.TANGENT;
    if (type.isNormalized()
        && !(type.isSigned() ? direction : attribute == VertexAttribute.COLOR)) {
      throw new IllegalArgumentException(type + " cannot hold the range of " + attribute);
    }
    List<ComponentType> changed = new ArrayList<>(types);
    changed.set(placeOf(attribute), type);
    return new VertexLayout(attributes, changed);
  }

  /** Returns the attributes in order. */
  public List<VertexAttribute> attributes() {
    return attributes;
  }

  /**
   * Returns how an attribute is stored.
   *
   * @throws IllegalArgumentException if the layout lacks the attribute
   */
  public ComponentType type(VertexAttribute attribute) {
    return types.get(placeOf(attribute));
  }

  /** Returns the size of a vertex in floats. */
  public int strideFloats() {
    return strideBytes / Float.BYTES;
  }

  /** Returns the size of a vertex in bytes. */
  public int strideBytes() {
    return strideBytes;
  }

  /**
   * Returns where an attribute starts in a vertex, in floats.
   *
   * @throws IllegalArgumentException if the layout lacks the attribute
   */
  public int offsetFloats(VertexAttribute attribute) {
    return offsetBytes(attribute) / Float.BYTES;
  }

  /**
   * Returns where an attribute starts in a vertex, in bytes.
   *
   * @throws IllegalArgumentException if the layout lacks the attribute
   */
  public int offsetBytes(VertexAttribute attribute) {
    return bytesBefore(placeOf(attribute));
  }

  /** Returns the bytes of an attribute with its padding. */
  int sizeBytes(VertexAttribute attribute) {
    return bytesBefore(placeOf(attribute) + 1) - offsetBytes(attribute);
  }

  /** Returns whether any attribute is not of floats. */
  boolean isPacked() {
    return Collections.frequency(types, ComponentType.FLOAT) < types.size();
  }

  private int placeOf(VertexAttribute attribute) {
    int place = attributes.indexOf(attribute);
    if (place < 0) {
      throw new IllegalArgumentException(attribute + " is not in " + this);
    }
    return place;
  }

  private int bytesBefore(int place) {
    int floats = 0;
    for (int i = 0; i < place; i++) {
      int bytes = attributes.get(i).components() * types.get(i).bytes();
      floats += (bytes + Float.BYTES - 1) / Float.BYTES;
    }
    return floats * Float.BYTES;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VertexLayout layout
        && attributes.equals(layout.attributes)
        && types.equals(layout.types);
  }

  @Override
  public int hashCode() {
    return Objects.hash(attributes, types);
  }

  @Override
  public String toString() {
    return isPacked() ? attributes + " as " + types : attributes.toString();
  }
}

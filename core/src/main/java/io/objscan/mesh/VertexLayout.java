package io.objscan.mesh;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of the attributes in an interleaved vertex. All are floats, with no padding. */
public final class VertexLayout {
  private final List<VertexAttribute> attributes;
  private final int strideFloats;

  private VertexLayout(List<VertexAttribute> attributes, int strideFloats) {
    this.attributes = attributes;
    this.strideFloats = strideFloats;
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
    int floats = 0;
    for (VertexAttribute attribute : list) {
      if (list.indexOf(attribute) != list.lastIndexOf(attribute)) {
        throw new IllegalArgumentException(attribute + " is named twice");
      }
      floats += attribute.components();
    }
    return new VertexLayout(list, floats);
  }

  /** Returns the attributes in order. */
  public List<VertexAttribute> attributes() {
    return attributes;
  }

  /** Returns the size of a vertex in floats. */
  public int strideFloats() {
    return strideFloats;
  }

  /** Returns the size of a vertex in bytes. */
  public int strideBytes() {
    return strideFloats * Float.BYTES;
  }

  /**
   * Returns where an attribute starts in a vertex, in floats.
   *
   * @throws IllegalArgumentException if the layout lacks the attribute
   */
  public int offsetFloats(VertexAttribute attribute) {
    int offset = 0;
    for (VertexAttribute present : attributes) {
      if (present == attribute) {
        return offset;
      }
      offset += present.components();
    }
    throw new IllegalArgumentException(attribute + " is not in " + this);
  }

  /**
   * Returns where an attribute starts in a vertex, in bytes.
   *
   * @throws IllegalArgumentException if the layout lacks the attribute
   */
  public int offsetBytes(VertexAttribute attribute) {
    return offsetFloats(attribute) * Float.BYTES;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VertexLayout layout && attributes.equals(layout.attributes);
  }

  @Override
  public int hashCode() {
    return attributes.hashCode();
  }

  @Override
  public String toString() {
    return attributes.toString();
  }
}

package io.objscan.model;

import java.util.List;

/**
 * Faces, polylines or points in file order. Each is a run of corners, and each corner has an index
 * into the model's positions, texture coordinates and normals, counted from 0.
 *
 * <p>The arrays are the model's own, not copies.
 */
public sealed class Elements permits Faces {
  /** The index of a texture coordinate or normal that a corner does not have. */
  public static final int ABSENT = -1;

  private static final int[] NO_INTS = {};

  /** No elements. */
  public static final Elements NONE = builder().build();

  private final int count;
  private final int uniformSize;
  private final int[] starts;
  private final int[] positionIndices;
  private final int[] texCoordIndices;
  private final int[] normalIndices;
  private final List<Part> parts;

  private Elements(Builder builder, int count) {
    this.count = count;
    uniformSize = count == 0 ? 0 : builder.uniformSize;
    starts = builder.starts;
    positionIndices = builder.positionIndices;
    texCoordIndices = builder.texCoordIndices;
    normalIndices = builder.normalIndices;
    parts =
        builder.parts.isEmpty() && count > 0
            ? Parts.of(List.of(new Part(Name.EMPTY, List.of(), null, 0, count)))
            : builder.parts;
  }

  Elements(Elements other) {
    count = other.count;
    uniformSize = other.uniformSize;
    starts = other.starts;
    positionIndices = other.positionIndices;
    texCoordIndices = other.texCoordIndices;
    normalIndices = other.normalIndices;
    parts = other.parts;
  }

  /** Returns a builder of elements over the caller's own arrays. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the number of elements. */
  public final int count() {
    return count;
  }

  /** Returns the number of corners of all elements together. */
  public final int cornerCount() {
    return positionIndices.length;
  }

  /** Returns an element's first corner; for {@link #count()}, the end of the last element. */
  public final int start(int element) {
    return starts.length == 0 ? element * uniformSize : starts[element];
  }

  /** Returns the number of corners of an element. */
  public final int size(int element) {
    return start(element + 1) - start(element);
  }

  /** Returns the number of corners that every element has, or 0 if they may differ. */
  public final int uniformSize() {
    return uniformSize;
  }

  /** Returns the first corner of each element and then the end; empty with a uniform size. */
  public final int[] starts() {
    return starts;
  }

  /** Returns the position index of each corner. */
  public final int[] positionIndices() {
    return positionIndices;
  }

  /** Returns each corner's texture coordinate index or {@link #ABSENT}; empty if none has one. */
  public final int[] texCoordIndices() {
    return texCoordIndices;
  }

  /** Returns each corner's normal index or {@link #ABSENT}; empty if none has one. */
  public final int[] normalIndices() {
    return normalIndices;
  }

  /** Returns a corner's texture coordinate index, or {@link #ABSENT}. */
  public final int texCoordIndex(int corner) {
    return texCoordIndices.length == 0 ? ABSENT : texCoordIndices[corner];
  }

  /** Returns a corner's normal index, or {@link #ABSENT}. */
  public final int normalIndex(int corner) {
    return normalIndices.length == 0 ? ABSENT : normalIndices[corner];
  }

  /** Returns the runs of elements that share object, groups and material. They cover all. */
  public final List<Part> parts() {
    return parts;
  }

  /** Builds {@link Elements}. It keeps the arrays that it is given, and does not copy them. */
  public static final class Builder {
    private int uniformSize = 3;
    private int[] starts = NO_INTS;
    private int[] positionIndices = NO_INTS;
    private int[] texCoordIndices = NO_INTS;
    private int[] normalIndices = NO_INTS;
    private List<Part> parts = List.of();

    private Builder() {}

    /** Gives every element the same number of corners. Default: 3. */
    public Builder uniformSize(int corners) {
      Checks.require(corners > 0, "an element needs at least one corner");
      uniformSize = corners;
      starts = NO_INTS;
      return this;
    }

    /** Sets the first corner of each element, followed by the number of corners in all. */
    public Builder starts(int[] starts) {
      Checks.require(starts.length > 0 && starts[0] == 0, "starts must begin with 0");
      this.starts = starts;
      uniformSize = 0;
      return this;
    }

    /** Sets the position index of each corner. Default: no corners. */
    public Builder positionIndices(int[] indices) {
      positionIndices = indices;
      return this;
    }

    /** Sets each corner's texture coordinate index, or {@link #ABSENT}. Default: none. */
    public Builder texCoordIndices(int[] indices) {
      texCoordIndices = indices;
      return this;
    }

    /** Sets each corner's normal index, or {@link #ABSENT}. Default: none. */
    public Builder normalIndices(int[] indices) {
      normalIndices = indices;
      return this;
    }

    /** Sets the parts, which must cover the elements in order. Default: one, without names. */
    public Builder parts(List<Part> parts) {
      this.parts = Parts.of(parts);
      return this;
    }

    /**
     * Returns the elements.
     *
     * @throws IllegalArgumentException if the lengths of the arrays do not fit together
     */
    public Elements build() {
      int corners = positionIndices.length;
      int count = uniformSize == 0 ? starts.length - 1 : corners / uniformSize;
      int end = uniformSize == 0 ? starts[count] : count * uniformSize;
      Checks.require(end == corners, "the last element must end with the last position index");
      Checks.requireEmptyOr(corners, texCoordIndices.length, "texCoordIndices");
      Checks.requireEmptyOr(corners, normalIndices.length, "normalIndices");
      return new Elements(this, count);
    }
  }
}

package io.objscan.mesh;

/** A run of numbers in an interleaved vertex. */
public enum VertexAttribute {
  /** x, y and z. */
  POSITION(3),
  /** x, y and z; averaged from the triangles if the mesh has no normals. */
  NORMAL(3),
  /** u and v; (0, 0) if the mesh has no texture coordinates. */
  TEX_COORD(2),
  /** Red, green, blue and alpha; opaque white if the mesh has no colours. */
  COLOR(4),
  /** x, y, z and the handedness; (1, 0, 0, 1) if the mesh has no tangents. */
  TANGENT(4);

  private final int components;

  VertexAttribute(int components) {
    this.components = components;
  }

  /** Returns the number of components. */
  public int components() {
    return components;
  }
}

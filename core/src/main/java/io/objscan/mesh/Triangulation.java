package io.objscan.mesh;

/** How a face of n corners is cut into n - 2 triangles. */
public enum Triangulation {
  /** Inside the face's outline, whether it is convex or not. */
  OUTLINE,
  /** As a fan round the first corner, which is right for convex faces only. */
  FAN
}

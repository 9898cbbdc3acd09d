package io.objscan.mesh;

/** Where a mesh's normals come from. */
public enum NormalMode {
  /**
   * The file's normals, or none if no corner has one. Where only some corners have a normal, or one
   * is zero or not finite, the missing ones are generated.
   */
  KEEP,
  /** As {@link #KEEP}, but faces get normals also if the file has none. */
  GENERATE_MISSING,
  /** Generated normals only; the file's are ignored. */
  REGENERATE,
  /** Each face's own normal on all its corners; the file's are ignored. */
  FLAT
}

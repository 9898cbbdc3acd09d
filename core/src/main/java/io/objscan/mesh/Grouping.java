package io.objscan.mesh;

/** What the elements of one {@link Submesh} have in common. */
public enum Grouping {
  /** The material. This gives the fewest draw calls. */
  MATERIAL,
  /** The object and the material. In a file with no objects, the groups stand in for them. */
  OBJECT,
  /** The groups and the material. */
  GROUP,
  /** The object, the groups and the material. */
  OBJECT_AND_GROUP
}

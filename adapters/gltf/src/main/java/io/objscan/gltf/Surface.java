package io.objscan.gltf;

import io.objscan.model.Appearance;

/**
 * All that decides a primitive's glTF material.
 *
 * @param translucent whether a vertex of it has an alpha below 1
 */
record Surface(Appearance appearance, boolean translucent) {
  // A record's own two methods would cost each start of the command tens of milliseconds.
  @Override
  public boolean equals(Object other) {
    return other instanceof Surface surface
        && appearance.equals(surface.appearance)
        && translucent == surface.translucent;
  }

  @Override
  public int hashCode() {
    return appearance.hashCode();
  }
}

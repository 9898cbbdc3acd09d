package io.objscan.model;

import io.objscan.diagnostic.Diagnostic;
import java.util.List;

/**
 * What an MTL file holds.
 *
 * @param materials its materials in file order, each name once
 * @param warnings what was left out or repaired, grouped by kind, earliest first
 */
public record MaterialLibrary(List<Material> materials, List<Diagnostic> warnings) {
  /** Copies the lists. */
  public MaterialLibrary {
    materials = List.copyOf(materials);
    warnings = List.copyOf(warnings);
  }
}

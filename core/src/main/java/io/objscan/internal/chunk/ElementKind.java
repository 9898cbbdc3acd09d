package io.objscan.internal.chunk;

import java.util.List;

/** What a statement with corners makes. */
public enum ElementKind {
  FACE,
  POLYLINE,
  POINT;

  /** All kinds, by ordinal. */
  public static final List<ElementKind> ALL = List.of(values());
}

package io.objscan.internal.chunk;

import io.objscan.internal.text.Precision;
import org.jspecify.annotations.Nullable;

/** The values of the block being scanned, in lists that one thread reuses from block to block. */
public final class ChunkBuilder {
  private final Floats[] values = new Floats[Attribute.ALL.size()];

  /** The elements of each kind, by its ordinal. */
  public final CornerLists[] elements = new CornerLists[ElementKind.ALL.size()];

  public final Floats positions = list(Attribute.POSITION);
  public final Floats texCoords = list(Attribute.TEX_COORD);
  public final Floats normals = list(Attribute.NORMAL);
  public final CornerLists faces;

  /** All else that the block holds. */
  public ChunkLog log = new ChunkLog("");

  /** From this size on, a coordinate that a float would round is kept in full. */
  public float preciseFrom = Precision.FULL_FROM;

  /** The coordinates that are kept in full, if there have been any. */
  public @Nullable PreciseValues precise;

  /** Creates an empty builder. */
  public ChunkBuilder() {
    for (int kind = 0; kind < elements.length; kind++) {
      elements[kind] = new CornerLists(ElementKind.ALL.get(kind));
    }
    faces = elements(ElementKind.FACE);
  }

  /** Returns an attribute's floats. One with an owner ends at the last line that has a value. */
  public Floats list(Attribute attribute) {
    Floats list = values[attribute.ordinal()];
    if (list == null) {
      list = new Floats();
      values[attribute.ordinal()] = list;
    }
    return list;
  }

  /** Returns an attribute's floats, filled up so that the next value is that of the given line. */
  public Floats listAt(Attribute attribute, int index) {
    Floats list = list(attribute);
    list.padTo(index * attribute.width, attribute.filler);
    return list;
  }

  /** Returns the number of values of an attribute. */
  public int count(Attribute attribute) {
    Floats list = values[attribute.ordinal()];
    return list == null ? 0 : list.size() / attribute.width;
  }

  /** Returns the elements of a kind. */
  public CornerLists elements(ElementKind kind) {
    return elements[kind.ordinal()];
  }

  /** Returns whether every coordinate is kept in full. */
  public boolean keepsAllInFull() {
    return preciseFrom == 0;
  }

  /** Keeps a coordinate in full if it needs that. */
  public void keepPrecise(int offset, double value, float rounded) {
    if (Math.abs(value) >= preciseFrom && value != rounded) {
      if (precise == null) {
        precise = new PreciseValues(0);
      }
      precise.add(offset, value);
    }
  }

  /** Starts on a block of the input with this name. */
  public void clear(String source, boolean allInFull) {
    preciseFrom = allInFull ? 0 : Precision.FULL_FROM;
    log = new ChunkLog(source);
    if (precise != null) {
      precise.dropFrom(0);
    }
    for (Floats list : values) {
      if (list != null) {
        list.endAt(0);
      }
    }
    for (CornerLists lists : elements) {
      lists.clear();
    }
  }
}

package io.objscan.internal.chunk;

/** The values of the block being scanned, in lists that one thread reuses from block to block. */
public final class ChunkBuilder {
  private static final double SURVEY_COORDINATE = 10_000;

  private final Floats[] values = new Floats[Attribute.ALL.size()];

  public final Floats positions = list(Attribute.POSITION);
  public final Floats texCoords = list(Attribute.TEX_COORD);
  public final Floats normals = list(Attribute.NORMAL);
  public final Floats colors = list(Attribute.COLOR);

  /** Faces, polylines and points. */
  public final CornerLists[] elements = {new CornerLists(), new CornerLists(), new CornerLists()};

  public final CornerLists faces = elements[Chunk.FACES];

  /** The coordinates that are kept in full. */
  public final PreciseValues precise = new PreciseValues();

  /** From this size on, a coordinate that a float would round is kept in full. */
  public final double preciseFrom;

  public ChunkLog findings;

  public ChunkBuilder(ChunkLog findings, boolean doublePrecision) {
    this.findings = findings;
    preciseFrom = doublePrecision ? 0 : SURVEY_COORDINATE;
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

  /** Returns the number of values of an attribute. */
  public int count(Attribute attribute) {
    Floats list = values[attribute.ordinal()];
    return list == null ? 0 : list.size() / attribute.width;
  }

  /** Returns {@link Chunk#FACES}, {@link Chunk#POLYLINES} or {@link Chunk#POINTS}. */
  public CornerLists elements(int kind) {
    return elements[kind];
  }

  /** Returns all else that the block holds. */
  public ChunkLog findings() {
    return findings;
  }

  /** Returns an attribute's floats, filled up so that the next value is that of the given line. */
  public Floats listAt(Attribute attribute, int index) {
    Floats list = list(attribute);
    list.padTo(index * attribute.width, attribute.filler);
    return list;
  }

  /** Returns whether the read is in double precision. */
  public boolean keepsAllInFull() {
    return preciseFrom == 0;
  }

  /** Keeps a coordinate in full if it needs that. */
  public void keepPrecise(int offset, double value, float rounded) {
    if (Math.abs(value) >= preciseFrom && value != rounded) {
      precise.add(offset, value);
    }
  }

  public void clear(ChunkLog fresh) {
    findings = fresh;
    precise.clear();
    for (Floats list : values) {
      if (list != null) {
        list.clear();
      }
    }
    for (CornerLists lists : elements) {
      lists.clear();
    }
  }
}

package io.objscan.internal.chunk;

import java.util.Arrays;

/** The geometry of one block, in exactly sized arrays. Each is let go of when it is taken. */
public final class Chunk {
  /** The kinds of element. */
  public static final int FACES = 0;

  public static final int POLYLINES = 1;
  public static final int POINTS = 2;
  public static final int ELEMENT_KINDS = 3;

  private static final float[] NO_FLOATS = {};
  private static final int[] NO_INTS = {};

  /** The counts of values, and the reach of the indices. */
  public final IndexRanges outline;

  /** The coordinates that are kept in full. */
  public final PreciseValues precise;

  private final float[][] values = new float[Attribute.ALL.size()][];
  private final int[][][] indices = new int[ELEMENT_KINDS][Attribute.INDEXED.size()][];
  private final int[][] sizes = new int[ELEMENT_KINDS][];
  private final int[] uniformSizes = new int[ELEMENT_KINDS];
  private final int[] elementCounts = new int[ELEMENT_KINDS];
  private final int[] cornerCounts = new int[ELEMENT_KINDS];

  /** Copies the block that was just scanned. */
  public Chunk(ChunkBuilder scratch) {
    outline = new IndexRanges(scratch);
    precise = scratch.precise.copy();
    for (Attribute attribute : Attribute.ALL) {
      boolean present = outline.count(attribute) > 0;
      values[attribute.ordinal()] = present ? scratch.list(attribute).copy() : NO_FLOATS;
    }
    for (int kind = 0; kind < ELEMENT_KINDS; kind++) {
      CornerLists lists = scratch.elements[kind];
      elementCounts[kind] = lists.sizes.size();
      cornerCounts[kind] = lists.cornerCount();
      uniformSizes[kind] = uniformSizeOf(lists.sizes);
      sizes[kind] = uniformSizes[kind] == 0 ? lists.sizes.copy() : NO_INTS;
      for (Attribute attribute : Attribute.INDEXED) {
        boolean present = outline.hasAny(kind, attribute);
        indices[kind][attribute.ordinal()] = present ? lists.of(attribute).copy() : NO_INTS;
      }
    }
  }

  /** Returns the number of elements of a kind. */
  public int elementCount(int kind) {
    return elementCounts[kind];
  }

  /** Returns the number of corners of a kind of element. */
  public int cornerCount(int kind) {
    return cornerCounts[kind];
  }

  /** Returns the corners that each element of a kind has, or 0 if they differ or there is none. */
  public int uniformSize(int kind) {
    return uniformSizes[kind];
  }

  /** Takes an attribute's floats, which end at the last line that has a value. */
  public float[] takeValues(Attribute attribute) {
    float[] taken = values[attribute.ordinal()];
    values[attribute.ordinal()] = NO_FLOATS;
    return taken;
  }

  /** Takes stored indices, which may end before the last corner; see {@link Indices}. */
  public int[] takeIndices(int kind, Attribute attribute) {
    int[] taken = indices[kind][attribute.ordinal()];
    indices[kind][attribute.ordinal()] = NO_INTS;
    return taken;
  }

  /** Takes the corners of each element; empty if they have a {@link #uniformSize}. */
  public int[] takeSizes(int kind) {
    int[] taken = sizes[kind];
    sizes[kind] = NO_INTS;
    return taken;
  }

  private static int uniformSizeOf(Ints list) {
    int[] sizes = list.elements();
    int count = list.size();
    return count > 0 && Arrays.equals(sizes, 0, count - 1, sizes, 1, count) ? sizes[0] : 0;
  }
}

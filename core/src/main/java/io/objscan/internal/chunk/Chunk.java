package io.objscan.internal.chunk;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one block yields: its counts, how far its indices reach, and for a model its geometry, in
 * exactly sized arrays. Each array is let go of when it is taken.
 */
public final class Chunk {
  private static final int INDEXED = Attribute.INDEXED.size();
  private static final int STREAMS = ElementKind.ALL.size() * INDEXED;
  private static final float[] NO_FLOATS = {};
  private static final int[] NO_INTS = {};

  /** What the block holds. */
  public final Counts counts;

  /** Where the block lies in the text. */
  public final long offset;

  public final int length;

  /** What comes before the block, once the chunk is in its place. */
  public Counts before = Counts.ZERO;

  /** A copy of a stream's text, if a fault may have to be located in it later. */
  public byte @Nullable [] text;

  /** The coordinates that are kept in full, if there are any. */
  public @Nullable PreciseValues precise;

  private @Nullable ChunkLog log;
  private final int[] lowest = new int[STREAMS];
  private final int[] highest = new int[STREAMS];
  private final float[] @Nullable [] values = new float[Attribute.ALL.size()][];
  private final int[] @Nullable [] indices = new int[STREAMS][];
  private final int[] @Nullable [] sizes = new int[ElementKind.ALL.size()][];
  private final int[] uniformSizes = new int[ElementKind.ALL.size()];

  /** Sums up the block that was just scanned, without its geometry. */
  public Chunk(ChunkBuilder block, long offset, int length) {
    this.offset = offset;
    this.length = length;
    counts = new Counts(block);
    log = block.log;
    for (int stream = 0; stream < STREAMS; stream++) {
      CornerLists lists = block.elements(ElementKind.ALL.get(stream / INDEXED));
      Ints list = lists.of(Attribute.INDEXED.get(stream % INDEXED));
      highest[stream] = highestOf(list.elements(), list.size());
      lowest[stream] = lowestOf(list.elements(), lists.countsBack ? list.size() : 0);
    }
  }

  /** Copies the geometry of the same block. */
  public void keepGeometry(ChunkBuilder block) {
    PreciseValues full = block.precise;
    precise = full == null || full.count() == 0 ? null : full.copy();
    for (int i = 0; i < values.length; i++) {
      Attribute attribute = Attribute.ALL.get(i);
      values[i] = counts.of(attribute) == 0 ? null : block.list(attribute).copy();
    }
    for (int kind = 0; kind < sizes.length; kind++) {
      CornerLists lists = block.elements(ElementKind.ALL.get(kind));
      uniformSizes[kind] = lists.uniformSize();
      sizes[kind] = uniformSizes[kind] == 0 ? lists.sizes.copy() : null;
      for (int i = 0; i < INDEXED; i++) {
        int stream = kind * INDEXED + i;
        indices[stream] = hasAny(stream) ? lists.of(Attribute.INDEXED.get(i)).copy() : null;
      }
    }
  }

  /** Takes all that the block holds besides its geometry. */
  public ChunkLog takeLog() {
    ChunkLog taken = Objects.requireNonNull(log);
    log = null;
    return taken;
  }

  /** Takes an attribute's floats, which end at the last line that has a value. */
  public float[] takeValues(Attribute attribute) {
    float[] taken = values[attribute.ordinal()];
    values[attribute.ordinal()] = null;
    return taken == null ? NO_FLOATS : taken;
  }

  /** Takes stored indices, which may end before the last corner; see {@link Indices}. */
  public int[] takeIndices(ElementKind kind, Attribute attribute) {
    return take(indices, stream(kind, attribute));
  }

  /** Takes the corners of each element; empty if they have a {@link #uniformSize}. */
  public int[] takeSizes(ElementKind kind) {
    return take(sizes, kind.ordinal());
  }

  /** Returns the corners that each element of a kind has, or 0 if they differ or there is none. */
  public int uniformSize(ElementKind kind) {
    return uniformSizes[kind.ordinal()];
  }

  /** Returns whether some corner of a kind of element has an index of the attribute. */
  public boolean hasAny(ElementKind kind, Attribute attribute) {
    return hasAny(stream(kind, attribute));
  }

  /** Returns whether some corner of a kind of element has an index that counts back. */
  public boolean hasRelative(ElementKind kind, Attribute attribute) {
    return lowest[stream(kind, attribute)] < Indices.ABSENT;
  }

  /** Returns how many values would put all indices in range, after so many in earlier chunks. */
  public long reach(Attribute attribute, Counts earlier) {
    long reach = 0;
    for (int stream = attribute.ordinal(); stream < STREAMS; stream += INDEXED) {
      if (Indices.isOutOfRange(lowest[stream], earlier.of(attribute), Indices.INVALID)) {
        return Long.MAX_VALUE;
      }
      reach = Math.max(reach, highest[stream] + 1L);
    }
    return reach;
  }

  /** Returns whether some index names none of the total values, after so many in earlier chunks. */
  public boolean isOutOfRange(Counts earlier, Counts totals) {
    for (int i = 0; i < INDEXED; i++) {
      Attribute attribute = Attribute.INDEXED.get(i);
      if (reach(attribute, earlier) > totals.of(attribute)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasAny(int stream) {
    return lowest[stream] < Indices.ABSENT || highest[stream] > Indices.ABSENT;
  }

  private static int stream(ElementKind kind, Attribute attribute) {
    return kind.ordinal() * INDEXED + attribute.ordinal();
  }

  private static int[] take(int[] @Nullable [] arrays, int index) {
    int[] taken = arrays[index];
    arrays[index] = null;
    return taken == null ? NO_INTS : taken;
  }

  // Indices tend to rise, so in these directions the branches are rare, and faster than a max.

  private static int highestOf(int[] stored, int count) {
    int high = Indices.ABSENT;
    for (int i = count - 1; i >= 0; i--) {
      if (stored[i] > high) {
        high = stored[i];
      }
    }
    return high;
  }

  private static int lowestOf(int[] stored, int count) {
    int low = Indices.ABSENT;
    for (int i = 0; i < count; i++) {
      if (stored[i] < low) {
        low = stored[i];
      }
    }
    return low;
  }
}

package io.objscan.internal.kernel;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.Ints;
import org.jspecify.annotations.Nullable;

/** One index of the corners in a run of faces, with its prefix: separators, and perhaps a minus. */
final class IndexSlot {
  /** The slot's list, and its backing array. */
  final Ints list;

  int[] values = {};

  /** Text XOR this has leading zeros for the prefix, and then the digits' values. */
  long template;

  /** The limits of those lanes, for {@link Swar#pastLimits}. */
  long limits;

  /** The stored index is the digits' value times the sign, plus the offset. */
  int sign;

  int offset;

  /** The corner's next index. */
  @Nullable IndexSlot next;

  private final Attribute attribute;

  IndexSlot(CornerLists lists, Attribute attribute) {
    this.attribute = attribute;
    list = lists.of(attribute);
  }

  /** Makes room for so many corners from the given one on. */
  void open(int corner, int room, ChunkBuilder out) {
    list.padTo(corner, Indices.ABSENT);
    values = list.reserve(room);
    offset = Indices.offset(sign < 0, out.count(attribute));
  }

  /** Starts a run in which one or two separators, and perhaps a minus, come before the index. */
  void expect(char separator, int separators, boolean countsBack) {
    long minus = countsBack ? (long) '-' << (separators * Byte.SIZE) : 0;
    long prefixLanes = Swar.firstLanes(countsBack ? separators + 1 : separators);
    long prefix = (Swar.LANES * separator & Swar.firstLanes(separators)) | minus;
    template = prefix | (Swar.ZEROS & ~prefixLanes);
    limits = Swar.digitsAndZeros(prefixLanes);
    sign = countsBack ? -1 : 1;
  }
}

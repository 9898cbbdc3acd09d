package io.objscan.internal.kernel;

import static io.objscan.internal.kernel.LineEnds.REFUSED;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.Floats;

/**
 * Reads runs of plain {@code v}, {@code vt} and {@code vn} lines. The loops store all numbers of a
 * line in a row, and a later pass moves out a colour or a w, so that the loops make no call.
 */
abstract class VertexLines {
  /** The numbers of a position with a colour, and of a texture coordinate with a w. */
  private static final int WITH_COLOR = 6;

  private static final int WITH_DEPTH = 3;

  /** A number and the space before it take two bytes or more. */
  private static final int MIN_NUMBER_BYTES = 2;

  /** The last line of a window, and a store of four floats at once, reach this much farther. */
  private static final int SPARE_FLOATS = 8;

  /** The numbers that a line of the run should have, the bytes of its keyword, and its seam. */
  int numbers;

  int keywordLength;
  int seam;

  /** The array to write to, and the end of the last line's floats in it. */
  float[] values = {};

  int size;

  /** The start of the first line that has not been read. */
  int line;

  private final LongNumbers longNumbers;
  private final ChunkBuilder out;

  /** The byte after the run's 'v': a space, 't' or 'n'. */
  private byte kind;

  /** The floats that a line leaves in the run's list. */
  private int width;

  /** The numbers on the last {@code v} and {@code vt} line, which the next is likely to have. */
  private int positionNumbers = 3;

  private int texCoordNumbers = 2;

  private int limit;
  private int pausedAt;
  private int pausedEnd;

  VertexLines(ChunkBuilder out) {
    this.out = out;
    longNumbers = new LongNumbers(out);
  }

  /** Returns how many floats a loop may store for the lines that start in so many bytes. */
  static int roomFor(int bytes) {
    return bytes / MIN_NUMBER_BYTES + SPARE_FLOATS;
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    kind = bytes[from + 1];
    if (kind != ' ' && kind != 't' && kind != 'n') {
      return from;
    }
    Floats list = kind == ' ' ? out.positions : kind == 't' ? out.texCoords : out.normals;
    width = kind == 't' ? 2 : 3;
    numbers = kind == ' ' ? positionNumbers : kind == 't' ? texCoordNumbers : width;
    keywordLength = kind == ' ' ? 1 : 2;
    seam = LineEnds.seam('v', kind);
    values = list.reserve(roomFor(limit - from));
    size = list.size();
    line = from;
    this.limit = limit;
    boolean keepsAll = kind == ' ' && out.keepsAllInFull();
    boolean taken;
    do {
      int first = size;
      taken = !keepsAll && readPlainLines(bytes) && take(LineEnds.next(bytes, pausedAt), pausedEnd);
      moveOutExtras(first);
      taken = taken || readLongLine(bytes);
    } while (taken && line < limit && bytes[line] == 'v' && bytes[line + 1] == kind);
    out.log.lines += kind == 't' ? (size - list.size()) / 2 : (size - list.size()) / 3;
    list.endAt(size);
    return line;
  }

  /**
   * Reads on from {@link #line}. Returns true if it paused after the numbers of a line, and false
   * at a line that does not fit.
   */
  abstract boolean readPlainLines(byte[] bytes);

  /** Takes the floats before {@code end} as a line, if the run goes on at the next one. */
  final boolean goOn(int next, int end) {
    return next < limit && take(next, end);
  }

  /** Leaves it to {@link #scan} to end a line at an offset, with the floats before {@code end}. */
  final boolean pause(int offset, int end) {
    pausedAt = offset;
    pausedEnd = end;
    return true;
  }

  private boolean take(int next, int end) {
    if (next == REFUSED || end - size != numbers) {
      return false;
    }
    size = end;
    line = next;
    return true;
  }

  private boolean readLongLine(byte[] bytes) {
    int first = size;
    int coordinates = kind == ' ' ? width : 0;
    int offset = longNumbers.read(bytes, line + keywordLength, values, first, coordinates);
    if (offset != REFUSED) {
      expect(longNumbers.end - first);
      if (take(LineEnds.next(bytes, offset), longNumbers.end)) {
        moveOutExtras(first);
        return true;
      }
    }
    if (kind == ' ' && out.precise != null) {
      out.precise.dropFrom(first);
    }
    return false;
  }

  /** Expects so many numbers from now on, if a plain line of this kind may have them. */
  private void expect(int count) {
    if (kind == ' ' && (count == width || count == WITH_COLOR)) {
      positionNumbers = count;
      numbers = count;
    } else if (kind == 't' && (count == width || count == WITH_DEPTH)) {
      texCoordNumbers = count;
      numbers = count;
    }
  }

  /** Moves the colours or the w out of the lines from the given float on, if they have those. */
  private void moveOutExtras(int first) {
    if (numbers > width && size > first) {
      size = kind == ' ' ? moveOutColors(first) : moveOutDepths(first);
    }
  }

  private int moveOutColors(int first) {
    float[] floats = values;
    out.list(Attribute.COLOR).padTo(first, Attribute.COLOR.filler);
    float[] colors = out.list(Attribute.COLOR).reserve((size - first) / 2);
    int to = first;
    for (int from = first; from < size; from += WITH_COLOR, to += 3) {
      for (int i = 0; i < 3; i++) {
        floats[to + i] = floats[from + i];
        colors[to + i] = floats[from + 3 + i];
      }
    }
    out.list(Attribute.COLOR).endAt(to);
    return to;
  }

  private int moveOutDepths(int first) {
    float[] floats = values;
    int to = first;
    for (int from = first; from < size; from += WITH_DEPTH, to += 2) {
      floats[to] = floats[from];
      floats[to + 1] = floats[from + 1];
      if (floats[from + 2] != 0) {
        out.listAt(Attribute.DEPTH, to / 2).append(floats[from + 2]);
      }
    }
    return to;
  }
}

package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/** Reads runs of plain {@code v}, {@code vt} and {@code vn} lines. */
class VertexLines {
  /** The most numbers past a line's width that it takes: a colour. */
  static final int MAX_EXTRAS = 3;

  /** A number and the space before it take two bytes or more. */
  private static final int MIN_NUMBER_BYTES = 2;

  /** The last line of a window, and a store of four floats at once, reach this much farther. */
  private static final int SPARE_FLOATS = 8;

  /** The floats that a line of the run gives, the bytes of its keyword, and its seam. */
  int width;

  int keywordLength;
  int seam;

  /** The array to write to, and the end of the last line's floats in it. */
  float[] values = {};

  int size;

  /** The start of the first line that has not been read. */
  int line;

  private final LongNumbers longNumbers;
  private final Scratch out;

  /** The byte after the run's 'v': a space, 't' or 'n'. */
  private byte kind;

  private int limit;
  private int pausedAt;
  private int pausedEnd;

  VertexLines(Scratch out) {
    this.out = out;
    longNumbers = new LongNumbers(out);
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    kind = bytes[from + 1];
    if (kind != ' ' && kind != 't' && kind != 'n') {
      return from;
    }
    Floats list = kind == ' ' ? out.positions : kind == 't' ? out.texCoords : out.normals;
    width = kind == 't' ? 2 : 3;
    keywordLength = kind == ' ' ? 1 : 2;
    seam = LineEnds.seam('v', kind);
    values = list.reserve((limit - from) / MIN_NUMBER_BYTES + SPARE_FLOATS);
    size = list.size();
    line = from;
    this.limit = limit;
    boolean keepsAll = kind == ' ' && out.preciseFrom == 0;
    boolean taken;
    do {
      taken = !keepsAll && readPlainLines(bytes) && endLine(bytes, pausedAt, pausedEnd);
      taken = taken || readLongLine(bytes);
    } while (taken && line < limit && bytes[line] == 'v' && bytes[line + 1] == kind);
    out.findings.lines += kind == 't' ? (size - list.size()) / 2 : (size - list.size()) / 3;
    list.endAt(size);
    return line;
  }

  /** Reads from {@link #line} on, as {@link PlainNumbers#readLines} does. */
  boolean readPlainLines(byte[] bytes) {
    return PlainNumbers.readLines(bytes, this);
  }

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

  private boolean endLine(byte[] bytes, int offset, int end) {
    return offset != REFUSED && take(LineEnds.next(bytes, offset), end);
  }

  private boolean take(int next, int end) {
    if (next == REFUSED || (end - size != width && !takeExtras(end))) {
      return false;
    }
    size += width;
    line = next;
    return true;
  }

  private boolean readLongLine(byte[] bytes) {
    int coordinates = kind == ' ' ? width : 0;
    int offset = longNumbers.read(bytes, line + keywordLength, values, size, coordinates);
    boolean taken = endLine(bytes, offset, longNumbers.end);
    if (!taken && kind == ' ') {
      out.precise.dropFrom(size);
    }
    return taken;
  }

  /** Takes the colour of a position or the w of a texture coordinate, if the line has that. */
  private boolean takeExtras(int end) {
    int first = size + width;
    if (kind == 't' && end == first + 1) {
      if (values[first] != 0) {
        out.listAt(Attribute.DEPTH, size / 2).append(values[first]);
      }
      return true;
    } else if (kind == ' ' && end == first + MAX_EXTRAS) {
      takeColor(first);
      return true;
    }
    return false;
  }

  private void takeColor(int first) {
    out.colors.padTo(size, Attribute.COLOR.filler);
    float[] colors = out.colors.reserve(3);
    colors[size] = values[first];
    colors[size + 1] = values[first + 1];
    colors[size + 2] = values[first + 2];
    out.colors.endAt(first);
  }
}

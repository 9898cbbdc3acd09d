package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/** Reads runs of plain {@code v}, {@code vt} and {@code vn} lines. */
class VertexLines {
  /** A number and the space before it take two bytes or more. */
  private static final int MIN_NUMBER_BYTES = 2;

  /** The last line of a window, and a store of four floats at once, reach this much farther. */
  private static final int SPARE_FLOATS = 8;

  private static final int SHORT = 0;
  private static final int ANY = -1;

  private final Scratch out;

  /** The byte after the run's 'v': a space, 't' or 'n'. */
  byte kind;

  /** The floats that a line of the run gives, and the array to write them to from {@link #size}. */
  int width;

  float[] values = {};
  int size;

  VertexLines(Scratch out) {
    this.out = out;
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    kind = bytes[from + 1];
    if (kind != ' ' && kind != 't' && kind != 'n') {
      return from;
    }
    Floats list = kind == ' ' ? out.positions : kind == 't' ? out.texCoords : out.normals;
    width = kind == 't' ? 2 : 3;
    values = list.reserve((limit - from) / MIN_NUMBER_BYTES + SPARE_FLOATS);
    size = list.size();
    boolean keepsAll = kind == ' ' && out.preciseFrom == 0;
    int next = keepsAll ? readLines(bytes, from, limit, ANY) : readLines(bytes, from, limit);
    out.findings.lines += kind == 't' ? (size - list.size()) / 2 : (size - list.size()) / 3;
    list.endAt(size);
    return next;
  }

  /** Reads lines of the run's kind, and returns the start of the first that it did not read. */
  int readLines(byte[] bytes, int from, int limit) {
    return readLines(bytes, from, limit, Numbers.decimalsOfFirst(bytes, from + keywordLength()));
  }

  final int keywordLength() {
    return kind == ' ' ? 1 : 2;
  }

  /** A style is the decimals of all numbers, SHORT or ANY. Each serves until it refuses a line. */
  private int readLines(byte[] bytes, int from, int limit, int firstStyle) {
    int style = firstStyle;
    int at = from;
    while (at < limit && bytes[at] == 'v' && bytes[at + 1] == kind) {
      int end = read(bytes, at + keywordLength(), style, values, size, width, kind == ' ');
      int next = end == REFUSED ? REFUSED : Kernel.nextLine(bytes, end);
      if (next == REFUSED && end != REFUSED && kind != 'n') {
        next = readExtra(bytes, end, style);
      }
      if (next != REFUSED) {
        at = next;
        size += width;
      } else if (style != ANY) {
        style = style > SHORT ? SHORT : ANY;
      } else {
        if (kind == ' ') {
          out.precise.dropFrom(size);
        }
        break;
      }
    }
    return at;
  }

  private int read(
      byte[] bytes, int from, int style, float[] into, int first, int count, boolean isPosition) {
    if (style > SHORT) {
      return Numbers.readFixed(bytes, from, style, into, first, count);
    } else if (style == SHORT) {
      return Numbers.readShort(bytes, from, into, first, count);
    }
    return Numbers.readAny(bytes, from, into, first, count, out, isPosition);
  }

  /** Reads the colour of a position or the w of a texture coordinate, if the line then ends. */
  private int readExtra(byte[] bytes, int from, int style) {
    Attribute attribute = kind == ' ' ? Attribute.COLOR : Attribute.DEPTH;
    Floats list = out.list(attribute);
    int first = list.size();
    float[] extra = list.reserve(attribute.width);
    int end = read(bytes, from, style, extra, first, attribute.width, false);
    int next = end == REFUSED ? REFUSED : Kernel.nextLine(bytes, end);
    if (next == REFUSED || (attribute == Attribute.DEPTH && extra[first] == 0)) {
      return next;
    } else if (first * width != size * attribute.width) {
      // The general path fills the gap before the first such line.
      return REFUSED;
    }
    list.endAt(first + attribute.width);
    return next;
  }
}

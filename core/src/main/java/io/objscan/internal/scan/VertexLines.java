package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/** Reads runs of plain {@code v}, {@code vt} and {@code vn} lines. */
class VertexLines {
  /** A number and the space before it take two bytes or more. */
  private static final int MIN_NUMBER_BYTES = 2;

  /** The last line of a window, and a store of four floats at once, reach this much farther. */
  private static final int SPARE_FLOATS = 8;

  private static final int SHORT = 0;
  private static final int LONG = -1;

  final Numbers numbers = new Numbers();
  private final LongNumbers longNumbers;
  private final Scratch out;

  /** The byte after the run's 'v': a space, 't' or 'n'. */
  byte kind;

  /** The floats that a line of the run gives, and the floats so far. */
  int width;

  int size;

  VertexLines(Scratch out) {
    this.out = out;
    longNumbers = new LongNumbers(numbers, out);
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    kind = bytes[from + 1];
    if (kind != ' ' && kind != 't' && kind != 'n') {
      return from;
    }
    Floats list = kind == ' ' ? out.positions : kind == 't' ? out.texCoords : out.normals;
    width = kind == 't' ? 2 : 3;
    numbers.values = list.reserve((limit - from) / MIN_NUMBER_BYTES + SPARE_FLOATS);
    size = list.size();
    boolean keepsAll = kind == ' ' && out.preciseFrom == 0;
    int next = keepsAll ? readLines(bytes, from, limit, LONG) : readLines(bytes, from, limit);
    out.findings.lines += kind == 't' ? (size - list.size()) / 2 : (size - list.size()) / 3;
    list.endAt(size);
    return next;
  }

  /** Reads lines of the run's kind, and returns the start of the first that it did not read. */
  int readLines(byte[] bytes, int from, int limit) {
    int decimals = Numbers.decimalsOfFirst(bytes, from + keywordLength());
    return readLines(bytes, from, limit, decimals > Numbers.MAX_FIXED_DECIMALS ? LONG : decimals);
  }

  final int keywordLength() {
    return kind == ' ' ? 1 : 2;
  }

  /** A style is the decimals of all numbers, SHORT or LONG. Each serves until it refuses a line. */
  private int readLines(byte[] bytes, int from, int limit, int firstStyle) {
    int style = firstStyle;
    int at = from;
    while (at < limit && bytes[at] == 'v' && bytes[at + 1] == kind) {
      int end = read(bytes, at + keywordLength(), style);
      int next = end == REFUSED ? REFUSED : Kernel.nextLine(bytes, end);
      if (next != REFUSED && (numbers.end - size == width || takeExtra())) {
        at = next;
        size += width;
      } else if (style != LONG) {
        style = style > SHORT ? SHORT : LONG;
      } else {
        if (kind == ' ') {
          out.precise.dropFrom(size);
        }
        break;
      }
    }
    return at;
  }

  private int read(byte[] bytes, int from, int style) {
    if (style > SHORT) {
      return numbers.readFixed(bytes, from, size, style);
    } else if (style == SHORT) {
      return numbers.readShort(bytes, from, size);
    }
    return longNumbers.read(bytes, from, size, kind == ' ' ? width : 0);
  }

  /** Takes the colour of a position or the w of a texture coordinate, if the line has that. */
  private boolean takeExtra() {
    float[] values = numbers.values;
    int first = size + width;
    if (kind == 't' && numbers.end == first + 1) {
      if (values[first] != 0) {
        out.listAt(Attribute.DEPTH, size / 2).append(values[first]);
      }
      return true;
    } else if (kind == ' ' && numbers.end == first + 3) {
      out.colors.padTo(size, Attribute.COLOR.filler);
      float[] colors = out.colors.reserve(3);
      colors[size] = values[first];
      colors[size + 1] = values[first + 1];
      colors[size + 2] = values[first + 2];
      out.colors.endAt(first);
      return true;
    }
    return false;
  }
}

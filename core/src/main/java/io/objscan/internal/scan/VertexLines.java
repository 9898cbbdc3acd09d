package io.objscan.internal.scan;

/** Reads runs of plain {@code v}, {@code vt} and {@code vn} lines. */
final class VertexLines {
  /** A number and the space before it take two bytes or more. */
  private static final int MIN_NUMBER_BYTES = 2;

  private static final int SHORT = 0;
  private static final int ANY = -1;

  private final Scratch out;

  VertexLines(Scratch out) {
    this.out = out;
  }

  /** See {@link Kernel#scanRun}. */
  int scan(byte[] bytes, int from, int limit) {
    byte second = bytes[from + 1];
    Floats list = second == 't' ? out.texCoords : second == 'n' ? out.normals : out.positions;
    boolean isPosition = second == ' ';
    if (!isPosition && second != 't' && second != 'n') {
      return from;
    }
    int keywordLength = isPosition ? 1 : 2;
    int width = second == 't' ? 2 : 3;
    float[] values = list.reserve((limit - from) / MIN_NUMBER_BYTES + 2 * width);
    int size = list.size();
    // The decimals of all numbers, or else SHORT or ANY: each is tried until it refuses a line.
    int shape =
        isPosition && out.preciseFrom == 0
            ? ANY
            : Numbers.decimalsOfFirst(bytes, from + keywordLength);
    int at = from;
    while (at < limit && bytes[at] == 'v' && bytes[at + 1] == second) {
      int end = read(bytes, at + keywordLength, shape, values, size, width, isPosition);
      int next = end < 0 ? -1 : ScalarKernel.nextLine(bytes, end);
      if (next < 0 && end >= 0 && second != 'n') {
        next = readExtra(bytes, end, shape, size / width, isPosition);
      }
      if (next >= 0) {
        at = next;
        size += width;
      } else if (shape != ANY) {
        shape = shape > SHORT ? SHORT : ANY;
      } else {
        if (isPosition) {
          out.precise.dropFrom(size);
        }
        break;
      }
    }
    out.findings.lines += (size - list.size()) / width;
    list.endAt(size);
    return at;
  }

  private int read(
      byte[] bytes, int from, int shape, float[] into, int first, int count, boolean isPosition) {
    if (shape > SHORT) {
      return Numbers.readFixed(bytes, from, shape, into, first, count);
    } else if (shape == SHORT) {
      return Numbers.readShort(bytes, from, into, first, count);
    }
    return Numbers.readAny(bytes, from, into, first, count, out, isPosition);
  }

  /** Reads the colour of a position or the w of a texture coordinate, if the line then ends. */
  private int readExtra(byte[] bytes, int from, int shape, int index, boolean isPosition) {
    Attribute attribute = isPosition ? Attribute.COLOR : Attribute.DEPTH;
    Floats list = out.list(attribute);
    int size = list.size();
    float[] values = list.reserve(attribute.width);
    int end = read(bytes, from, shape, values, size, attribute.width, false);
    int next = end < 0 ? -1 : ScalarKernel.nextLine(bytes, end);
    if (next < 0 || (!isPosition && values[size] == 0)) {
      return next;
    } else if (size != index * attribute.width) {
      // The general path fills the gap before the first such line.
      return -1;
    }
    list.endAt(size + attribute.width);
    return next;
  }
}

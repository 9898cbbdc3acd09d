package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/** Reads runs of {@code f} lines whose corners have one form and sign, and spaces between them. */
class FaceLines {
  /** The bits of a form. */
  static final int HAS_TEX_COORD = 1;

  static final int HAS_NORMAL = 2;
  static final int COUNTS_BACK = 4;

  /** A corner and the space before it take two bytes or more. */
  private static final int MIN_CORNER_BYTES = 2;

  private static final int MIN_LINE_BYTES = "f 1 1 1\n".length();

  private final Scratch out;

  /** The run's form, and the arrays to write to from {@link #corner} and {@link #face} on. */
  int form;

  int[] positions = {};
  int[] texCoords = positions;
  int[] normals = positions;
  int[] sizes = positions;
  int corner;
  int face;

  /** An index is stored as {@code base + (digits ^ flip)}, which adds or subtracts the digits. */
  int flip;

  int positionBase;
  int texCoordBase;
  int normalBase;

  FaceLines(Scratch out) {
    this.out = out;
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    form = formOf(bytes, Text.skipBlanks(bytes, from + 1, limit));
    flip = (form & COUNTS_BACK) == 0 ? 0 : -1;
    positionBase = base(Attribute.POSITION);
    texCoordBase = base(Attribute.TEX_COORD);
    normalBase = base(Attribute.NORMAL);
    CornerLists faces = out.faces;
    int room = (limit - from) / MIN_CORNER_BYTES + Kernel.MAX_CORNERS;
    corner = faces.cornerCount();
    face = faces.sizes.size();
    positions = faces.positions.reserve(room);
    texCoords = (form & HAS_TEX_COORD) == 0 ? positions : reserve(faces.texCoords, room);
    normals = (form & HAS_NORMAL) == 0 ? positions : reserve(faces.normals, room);
    sizes = faces.sizes.reserve((limit - from) / MIN_LINE_BYTES + 1);

    int next = readLines(bytes, from, limit);

    out.findings.lines += face - faces.sizes.size();
    faces.sizes.endAt(face);
    faces.positions.endAt(corner);
    if ((form & HAS_TEX_COORD) != 0) {
      faces.texCoords.endAt(corner);
    }
    if ((form & HAS_NORMAL) != 0) {
      faces.normals.endAt(corner);
    }
    return next;
  }

  /** Reads lines of the run's form, and returns the start of the first that it did not read. */
  int readLines(byte[] bytes, int from, int limit) {
    int line = from;
    while (line < limit && bytes[line] == 'f') {
      int next =
          (form & ~COUNTS_BACK) == 0
              ? readPositions(bytes, line + 1)
              : readTriples(bytes, line + 1);
      if (next == REFUSED) {
        break;
      }
      line = next;
    }
    return line;
  }

  /** Takes the corners before {@code end} as a face, if the line ends at the offset. */
  final int endFace(byte[] bytes, int offset, int end) {
    int next = Kernel.nextLine(bytes, offset);
    if (next == REFUSED || end - corner < 3) {
      return REFUSED;
    }
    sizes[face++] = end - corner;
    corner = end;
    return next;
  }

  /** Returns the form that the corner at an offset seems to have. */
  static int formOf(byte[] bytes, int from) {
    int form = bytes[from] == '-' ? COUNTS_BACK : 0;
    int slashes = 0;
    for (int at = from; bytes[at] > ' '; at++) {
      if (bytes[at] == '/' && slashes++ == 0 && bytes[at + 1] != '/') {
        form |= HAS_TEX_COORD;
      }
    }
    return slashes > 1 ? form | HAS_NORMAL : form;
  }

  private int readPositions(byte[] bytes, int from) {
    int at = from;
    int end = corner;
    while (bytes[at] == ' ') {
      if (bytes[++at] <= ' ') {
        continue;
      }
      at = skipSign(bytes, at);
      long word = Words.at(bytes, at) - Words.ZEROS;
      int bits = Words.bitsBeforeSeparator(word);
      int value = valueOf(word, bits);
      if (value == 0 || end - corner == Kernel.MAX_CORNERS) {
        return REFUSED;
      }
      positions[end++] = positionBase + (value ^ flip);
      at += bits >>> 3;
    }
    return endFace(bytes, at, end);
  }

  private int readTriples(byte[] bytes, int from) {
    int at = from;
    int end = corner;
    while (bytes[at] == ' ') {
      if (bytes[++at] <= ' ') {
        continue;
      }
      at = skipSign(bytes, at);
      long word = Words.at(bytes, at) - Words.ZEROS;
      int bits = Words.bitsBeforeSeparator(word);
      int value = valueOf(word, bits);
      at += bits >>> 3;
      if (value == 0 || bytes[at] != '/' || end - corner == Kernel.MAX_CORNERS) {
        return REFUSED;
      }
      positions[end] = positionBase + (value ^ flip);
      at++;
      if ((form & HAS_TEX_COORD) != 0) {
        at = readIndex(bytes, at, word, bits, value, texCoords, end, texCoordBase);
      }
      if (at != REFUSED && (form & HAS_NORMAL) != 0) {
        at =
            bytes[at] == '/'
                ? readIndex(bytes, at + 1, word, bits, value, normals, end, normalBase)
                : REFUSED;
      }
      if (at == REFUSED) {
        return REFUSED;
      }
      end++;
    }
    return endFace(bytes, at, end);
  }

  /** Reads a corner's second or third index, which many exporters make the same as its first. */
  private int readIndex(
      byte[] bytes,
      int from,
      long first,
      int firstBits,
      int firstValue,
      int[] into,
      int end,
      int base) {
    int at = skipSign(bytes, from);
    long word = Words.at(bytes, at) - Words.ZEROS;
    if ((word ^ first) << -firstBits == 0 && bytes[at + (firstBits >>> 3)] < '0') {
      into[end] = base + (firstValue ^ flip);
      return at + (firstBits >>> 3);
    }
    int bits = Words.bitsBeforeSeparator(word);
    int value = valueOf(word, bits);
    into[end] = base + (value ^ flip);
    return value == 0 ? REFUSED : at + (bits >>> 3);
  }

  /** Skips the minus of an index that counts back. Without one, it stays on the separator. */
  private int skipSign(byte[] bytes, int at) {
    if (flip == 0) {
      return at;
    }
    return bytes[at] == '-' ? at + 1 : at - 1;
  }

  /** Returns the index in a word's first bits, or 0 if they hold none or not only digits. */
  private static int valueOf(long word, int bits) {
    long digits = word << -bits;
    return bits == 0 || Words.exceedsNine(digits) ? 0 : Words.valueOf(digits);
  }

  private int base(Attribute attribute) {
    // As digits ^ -1 is -digits - 1, the base of an index that counts back is one higher.
    return flip == 0 ? -1 : Indices.relative(-1, out.count(attribute));
  }

  private int[] reserve(Ints indices, int room) {
    indices.padTo(corner, Indices.ABSENT);
    return indices.reserve(room);
  }
}

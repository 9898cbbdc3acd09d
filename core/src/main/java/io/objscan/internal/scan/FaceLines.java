package io.objscan.internal.scan;

import static io.objscan.internal.scan.Kernel.REFUSED;

/** Reads runs of {@code f} lines whose corners have one form and sign. */
class FaceLines {
  /** The bits of a form. */
  static final int HAS_TEX_COORD = 1;

  static final int HAS_NORMAL = 2;
  static final int COUNTS_BACK = 4;

  /** A corner and the space before it take two bytes or more. */
  private static final int MIN_CORNER_BYTES = 2;

  private static final int MIN_LINE_BYTES = "f 1 1 1\n".length();

  final IndexSlot position = new IndexSlot();
  final IndexSlot texCoord = new IndexSlot();
  final IndexSlot normal = new IndexSlot();

  /** The run's form, and the corners so far. */
  int form = REFUSED;

  int corner;

  private final Scratch out;
  private int[] sizes = {};
  private int face;

  FaceLines(Scratch out) {
    this.out = out;
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    expect(formOf(bytes, Text.skipBlanks(bytes, from + 1, limit)));
    CornerLists faces = out.faces;
    int room = (limit - from) / MIN_CORNER_BYTES + Kernel.MAX_CORNERS;
    corner = faces.cornerCount();
    face = faces.sizes.size();
    position.values = reserve(faces.positions, room);
    texCoord.values = has(HAS_TEX_COORD) ? reserve(faces.texCoords, room) : position.values;
    normal.values = has(HAS_NORMAL) ? reserve(faces.normals, room) : position.values;
    sizes = faces.sizes.reserve((limit - from) / MIN_LINE_BYTES + 1);

    int next = readLines(bytes, from, limit);

    out.findings.lines += face - faces.sizes.size();
    faces.sizes.endAt(face);
    faces.countsBack |= has(COUNTS_BACK);
    takeIn(faces.positions, Attribute.POSITION);
    if (has(HAS_TEX_COORD)) {
      takeIn(faces.texCoords, Attribute.TEX_COORD);
    }
    if (has(HAS_NORMAL)) {
      takeIn(faces.normals, Attribute.NORMAL);
    }
    return next;
  }

  /** Reads lines of the run's form, and returns the start of the first that it did not read. */
  int readLines(byte[] bytes, int from, int limit) {
    boolean wasTriangle = true;
    int line = from;
    while (line < limit && bytes[line] == 'f') {
      int next = form == 0 && wasTriangle ? readTriangle(bytes, line + 1) : REFUSED;
      if (next == REFUSED) {
        next = readFace(bytes, line + 1);
        if (next == REFUSED) {
          break;
        }
        wasTriangle = sizes[face - 1] == 3;
      }
      line = next;
    }
    return line;
  }

  /** Returns whether the run's form has any of these bits. */
  final boolean has(int bits) {
    return (form & bits) != 0;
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

  /**
   * Reads three positions of one width. A scanner's faces come in no order, so it measures first.
   */
  private int readTriangle(byte[] bytes, int space) {
    int step = 1 + Words.countDigits(Words.digitsAt(bytes, space + 1));
    long a = Words.alignRight(Words.digitsAt(bytes, space + 1), step - 1);
    long b = Words.alignRight(Words.digitsAt(bytes, space + step + 1), step - 1);
    long c = Words.alignRight(Words.digitsAt(bytes, space + 2 * step + 1), step - 1);
    if (step == 1
        || (Words.nonDigits(b) | Words.nonDigits(c)) != 0
        || bytes[space] != ' '
        || bytes[space + step] != ' '
        || bytes[space + 2 * step] != ' ') {
      return REFUSED;
    }
    int[] positions = position.values;
    positions[corner] = Words.valueOf(a);
    positions[corner + 1] = Words.valueOf(b);
    positions[corner + 2] = Words.valueOf(c);
    return endFace(bytes, space + 3 * step, corner + 3);
  }

  private int readFace(byte[] bytes, int from) {
    int at = from;
    for (int end = corner; end - corner < Kernel.MAX_CORNERS; end++) {
      if (bytes[at] != ' ') {
        return endFace(bytes, at, end);
      }
      int next = guessCorner(bytes, at, end);
      if (next == REFUSED) {
        while (bytes[at + 1] == ' ') {
          at++;
        }
        if (bytes[at + 1] < ' ') {
          return endFace(bytes, at, end);
        }
        next = measureCorner(bytes, at, end);
        if (next == REFUSED) {
          return REFUSED;
        }
      }
      at = next;
    }
    return REFUSED;
  }

  /** Reads a corner whose indices are as wide as guessed. It writes before it knows. */
  private int guessCorner(byte[] bytes, int from, int into) {
    long guess = position.guess(bytes, from);
    long faults = position.faults(guess);
    if ((faults & Words.HIGH_BITS) != 0) {
      return REFUSED;
    }
    long first = position.digits(guess);
    int value = Words.valueOfFew(first);
    position.values[into] = value;
    int at = from + position.width;
    if (has(HAS_TEX_COORD)) {
      guess = texCoord.guess(bytes, at);
      faults = texCoord.faults(guess);
      texCoord.values[into] = valueOf(texCoord.digits(guess), first, value);
      at += texCoord.width;
    }
    if (has(HAS_NORMAL)) {
      guess = normal.guess(bytes, at);
      faults |= normal.faults(guess);
      normal.values[into] = valueOf(normal.digits(guess), first, value);
      at += normal.width;
    }
    return (faults & Words.HIGH_BITS) == 0 && bytes[at] <= ' ' ? at : REFUSED;
  }

  private int measureCorner(byte[] bytes, int from, int into) {
    int at = position.measure(bytes, from, into);
    if (at != REFUSED && has(HAS_TEX_COORD)) {
      at = texCoord.measure(bytes, at, into);
    }
    return at != REFUSED && has(HAS_NORMAL) ? normal.measure(bytes, at, into) : at;
  }

  /** Converts a corner's second or third index, which many exporters make the same as its first. */
  private static int valueOf(long digits, long firstDigits, int firstValue) {
    return digits == firstDigits ? firstValue : Words.valueOfFew(digits);
  }

  private void expect(int runForm) {
    if (runForm != form) {
      form = runForm;
      position.expect(' ', 1, has(COUNTS_BACK));
      texCoord.expect('/', 1, has(COUNTS_BACK));
      normal.expect('/', has(HAS_TEX_COORD) ? 1 : 2, has(COUNTS_BACK));
    }
  }

  private int[] reserve(Ints indices, int room) {
    indices.padTo(corner, Indices.ABSENT);
    return indices.reserve(room);
  }

  private void takeIn(Ints indices, Attribute attribute) {
    Indices.encodeAll(
        indices.elements(), indices.size(), corner, has(COUNTS_BACK), out.count(attribute));
    indices.endAt(corner);
  }
}

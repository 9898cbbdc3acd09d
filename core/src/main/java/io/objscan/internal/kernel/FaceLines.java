package io.objscan.internal.kernel;

import static io.objscan.internal.kernel.LineEnds.REFUSED;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.text.Text;

/** Reads runs of {@code f} lines whose corners have one form and sign. */
abstract class FaceLines {
  /** Faces with more corners are handed back. */
  static final int MAX_CORNERS = 32;

  /** The bits of a form. */
  static final int HAS_TEX_COORD = 1;

  static final int HAS_NORMAL = 2;
  static final int COUNTS_BACK = 4;

  static final int SEAM = LineEnds.seam('f', ' ');

  /** A corner and the space before it take two bytes or more. */
  private static final int MIN_CORNER_BYTES = 2;

  private static final int MIN_LINE_BYTES = "f 1 1 1\n".length();

  final IndexSlot position;
  final IndexSlot texCoord;
  final IndexSlot normal;

  /** The run's form, and the corners so far. */
  int form = REFUSED;

  int corner;

  /** The start of the first line that has not been read. */
  int line;

  private final ChunkBuilder out;
  private int limit;
  private int[] sizes = {};
  private int face;
  private int pausedAt;
  private int pausedEnd;

  FaceLines(ChunkBuilder out) {
    this.out = out;
    position = new IndexSlot(out.faces, Attribute.POSITION);
    texCoord = new IndexSlot(out.faces, Attribute.TEX_COORD);
    normal = new IndexSlot(out.faces, Attribute.NORMAL);
  }

  /** See {@link Kernel#scanRun}. */
  final int scan(byte[] bytes, int from, int limit) {
    expect(formOf(bytes, Text.skipBlanks(bytes, from + 1, limit)));
    CornerLists faces = out.faces;
    int room = (limit - from) / MIN_CORNER_BYTES + MAX_CORNERS + 1;
    corner = faces.cornerCount();
    face = faces.sizes.size();
    for (IndexSlot slot = position; slot != null; slot = slot.next) {
      slot.open(corner, room, out);
    }
    sizes = faces.sizes.reserve((limit - from) / MIN_LINE_BYTES + 1);
    line = from;
    this.limit = limit;

    boolean taken;
    do {
      taken = readPlainLines(bytes) && take(LineEnds.next(bytes, pausedAt), pausedEnd);
    } while (taken && line < limit && bytes[line] == 'f' && bytes[line + 1] == ' ');

    out.log.lines += face - faces.sizes.size();
    faces.sizes.endAt(face);
    faces.countsBack |= has(COUNTS_BACK);
    for (IndexSlot slot = position; slot != null; slot = slot.next) {
      slot.list.endAt(corner);
    }
    return line;
  }

  /**
   * Reads on from {@link #line}. Returns true if it paused after the corners of a line, and false
   * at a line that does not fit.
   */
  abstract boolean readPlainLines(byte[] bytes);

  /** Returns whether the line that the loop paused in ends there. */
  final boolean pausedAtLineEnd(byte[] bytes) {
    return LineEnds.next(bytes, pausedAt) != REFUSED;
  }

  /** Returns whether the run's form has any of these bits. */
  final boolean has(int bits) {
    return (form & bits) != 0;
  }

  /** Takes the corners before {@code end} as a face, if the run goes on at the next line. */
  final boolean goOn(int next, int end) {
    return next < limit && take(next, end);
  }

  /** Leaves it to {@link #scan} to end a line at an offset, with the corners before {@code end}. */
  final boolean pause(int offset, int end) {
    pausedAt = offset;
    pausedEnd = end;
    return true;
  }

  private boolean take(int next, int end) {
    int size = end - corner;
    if (next == REFUSED || size < 3 || size > MAX_CORNERS) {
      return false;
    }
    sizes[face++] = size;
    corner = end;
    line = next;
    return true;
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

  private void expect(int runForm) {
    if (runForm != form) {
      form = runForm;
      position.expect(' ', 1, has(COUNTS_BACK));
      texCoord.expect('/', 1, has(COUNTS_BACK));
      normal.expect('/', has(HAS_TEX_COORD) ? 1 : 2, has(COUNTS_BACK));
      texCoord.next = has(HAS_NORMAL) ? normal : null;
      position.next = has(HAS_TEX_COORD) ? texCoord : texCoord.next;
    }
  }
}

package io.objscan.internal.scan;

/** Reads runs of {@code f} lines whose corners have one form, with one space between them. */
final class FaceLines {
  /** A corner and the space before it take two bytes or more. */
  private static final int MIN_CORNER_BYTES = 2;

  private static final int MIN_LINE_BYTES = "f 1 1 1\n".length();

  private final Scratch out;

  FaceLines(Scratch out) {
    this.out = out;
  }

  /** See {@link Kernel#scanRun}. */
  int scan(byte[] bytes, int from, int limit) {
    int slashes = 0;
    boolean hasTexCoord = false;
    for (int at = from + 2; bytes[at] > ' '; at++) {
      if (bytes[at] == '/' && slashes++ == 0) {
        hasTexCoord = bytes[at + 1] != '/';
      }
    }
    boolean hasNormal = slashes > 1;
    CornerLists faces = out.faces;
    int room = (limit - from) / MIN_CORNER_BYTES + Kernel.MAX_CORNERS;
    int corner = faces.cornerCount();
    int[] positions = faces.positions.reserve(room);
    int[] texCoords = hasTexCoord ? reserve(faces.texCoords, corner, room) : positions;
    int[] normals = hasNormal ? reserve(faces.normals, corner, room) : positions;
    int[] sizes = faces.sizes.reserve((limit - from) / MIN_LINE_BYTES + 1);
    int face = faces.sizes.size();
    int positionCount = out.count(Attribute.POSITION);
    int texCoordCount = out.count(Attribute.TEX_COORD);
    int normalCount = out.count(Attribute.NORMAL);

    int line = from;
    lines:
    while (line < limit && bytes[line] == 'f') {
      int at = line + 1;
      int end = corner;
      while (bytes[at] == ' ' && bytes[at + 1] > ' ') {
        at = readIndex(bytes, at + 1, positions, end, positionCount);
        if (hasTexCoord && at >= 0) {
          at = bytes[at] == '/' ? readIndex(bytes, at + 1, texCoords, end, texCoordCount) : -1;
        } else if (hasNormal && at >= 0) {
          at = bytes[at] == '/' ? at + 1 : -1;
        }
        if (hasNormal && at >= 0) {
          at = bytes[at] == '/' ? readIndex(bytes, at + 1, normals, end, normalCount) : -1;
        }
        if (at < 0 || ++end - corner == Kernel.MAX_CORNERS) {
          break lines;
        }
      }
      int next = ScalarKernel.nextLine(bytes, at);
      if (next < 0 || end - corner < 3) {
        break;
      }
      sizes[face++] = end - corner;
      corner = end;
      line = next;
    }

    out.findings.lines += face - faces.sizes.size();
    faces.sizes.endAt(face);
    faces.positions.endAt(corner);
    if (hasTexCoord) {
      faces.texCoords.endAt(corner);
    }
    if (hasNormal) {
      faces.normals.endAt(corner);
    }
    return line;
  }

  private static int[] reserve(Ints indices, int corner, int room) {
    indices.padTo(corner, Indices.ABSENT);
    return indices.reserve(room);
  }

  /** Reads an index of 1 to 8 digits that is not 0, and returns its end, or -1. */
  private static int readIndex(byte[] bytes, int from, int[] into, int corner, int countSoFar) {
    boolean countsBack = bytes[from] == '-';
    int at = countsBack ? from + 1 : from;
    long digits = Words.digitsAt(bytes, at);
    int length = Words.countDigits(digits);
    int value = Words.valueOf(Words.alignRight(digits, length));
    if (length == 0 || value == 0) {
      return -1;
    }
    into[corner] = countsBack ? Indices.relative(value, countSoFar) : value - 1;
    return at + length;
  }
}

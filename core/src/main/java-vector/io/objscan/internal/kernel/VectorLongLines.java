package io.objscan.internal.kernel;

import static jdk.incubator.vector.ByteVector.SPECIES_256;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.Floats;
import jdk.incubator.vector.ByteVector;

/**
 * Reads {@code v}, {@code vt} and {@code vn} lines of long numbers, in any order. They have too
 * many shapes to cache, so it finds the numbers in masks that have a bit for each byte of a line.
 */
final class VectorLongLines {
  /** In a line whose first number has 12 decimals or more, the word here is all digits. */
  private static final int FIRST_DECIMALS = 8;

  private VectorLongLines() {}

  /** Returns whether the line at an offset looks like one of these. */
  static boolean suit(byte[] bytes, int line) {
    return bytes[line] == 'v' && Swar.nonDigits(Swar.digitsAt(bytes, line + FIRST_DECIMALS)) == 0;
  }

  /** As {@link Kernel#scanMixedRun}. */
  static int scan(byte[] bytes, int from, int limit, ChunkBuilder out) {
    int room = VertexLines.roomFor(limit - from);
    out.positions.reserve(room);
    out.texCoords.reserve(room);
    out.normals.reserve(room);
    return readLines(bytes, from, limit, out);
  }

  private static int readLines(byte[] bytes, int from, int limit, ChunkBuilder out) {
    int line = from;
    while (line < limit && bytes[line] == 'v') {
      byte kind = bytes[line + 1];
      int at = line + (kind == ' ' ? 2 : 3);
      if ((kind != ' ' && kind != 't' && kind != 'n') || bytes[at - 1] != ' ') {
        break;
      }
      long digits = placesOf(bytes, at, '0', '9');
      long spaces = placesOf(bytes, at, ' ', ' ');
      long starts = spaces << 1 | 1;
      long signs = starts & placesOf(bytes, at, '-', '-') & digits >>> 1;
      long firstDigits = (starts & digits) | signs << 1;
      // The sum carries through each whole part, to the byte after it.
      long points = (firstDigits + digits) & placesOf(bytes, at, '.', '.');
      long others = ~(digits | spaces | signs | points);
      firstDigits &= (others - 1) & ~others;
      int end = at + Long.numberOfTrailingZeros(others);
      end += bytes[end] == '\r' ? 1 : 0;

      Floats list = kind == ' ' ? out.positions : kind == 't' ? out.texCoords : out.normals;
      int width = kind == 't' ? 2 : 3;
      if (Long.bitCount(firstDigits) != width
          || bytes[end] != '\n'
          || !VectorLongNumbers.read(bytes, at, firstDigits, list.elements(), list.size())) {
        break;
      }
      list.endAt(list.size() + width);
      out.log.lines++;
      line = end + 1;
    }
    return line;
  }

  /** Returns a bit for each of the next 64 bytes, set if it lies in a range. */
  private static long placesOf(byte[] bytes, int at, char lowest, char highest) {
    // Moved to the bottom of the signed bytes, the range takes one comparison.
    byte shift = (byte) (Byte.MIN_VALUE - lowest);
    byte past = (byte) (highest + 1 + shift);
    ByteVector front = ByteVector.fromArray(SPECIES_256, bytes, at);
    ByteVector back = ByteVector.fromArray(SPECIES_256, bytes, at + VectorPattern.BYTES);
    return front.add(shift).lt(past).toLong() | back.add(shift).lt(past).toLong() << Integer.SIZE;
  }
}

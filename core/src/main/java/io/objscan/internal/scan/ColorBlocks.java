package io.objscan.internal.scan;

import io.objscan.diagnostic.Code;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.Floats;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;

/** Reads ZBrush's "#MRGB" comments, which hold MMRRGGBB in hex for each vertex: M is a mask. */
final class ColorBlocks {
  private static final int DIGITS = 8;
  private static final int RED_SHIFT = 16;
  private static final int CHANNEL = 0xFF;

  private ColorBlocks() {}

  /** Reads such a comment, which lies between two raw offsets of the empty statement. */
  static void read(Statement statement, int start, int end, ChunkBuilder out) {
    byte[] raw = statement.line().raw();
    int at = start + Text.COLOR_BLOCK_MARK.length();
    ChunkLog log = out.log;
    Floats colors = out.list(Attribute.BLOCK_COLOR);
    for (at = Text.skipBlanks(raw, at, end);
        at < end;
        at = Text.skipBlanks(raw, at + DIGITS, end)) {
      long color = end - at < DIGITS ? -1 : hex(raw, at);
      if (color < 0) {
        String message =
            "a #MRGB line holds more than groups of 8 hex digits; the rest is left out";
        log.warn(statement, Code.BAD_COLOR_BLOCK, at, message);
        return;
      }
      if (colors.size() == 0) {
        log.firstColorBlock = statement.locateRaw(start);
      }
      for (int shift = RED_SHIFT; shift >= 0; shift -= Byte.SIZE) {
        colors.append((float) (color >> shift & CHANNEL) / CHANNEL);
      }
    }
  }

  /** Returns the value of eight hex digits, or a negative number. */
  private static long hex(byte[] raw, int from) {
    long value = 0;
    for (int at = from; at < from + DIGITS; at++) {
      value = value << 4 | Character.digit(raw[at], 16);
    }
    return value;
  }
}

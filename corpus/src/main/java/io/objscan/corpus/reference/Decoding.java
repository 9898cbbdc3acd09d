package io.objscan.corpus.reference;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Undoes gzip and UTF-16. It reads gzip's frame itself: the JDK ignores bytes after the end. */
final class Decoding {
  private static final short GZIP_MAGIC = (short) 0x8B1F;
  private static final int DEFLATE = 8;
  private static final int HAS_HEADER_CRC = 2;
  private static final int HAS_EXTRA = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;
  private static final int TIME_AND_SYSTEM_BYTES = 6;

  private Decoding() {}

  static byte[] plain(byte[] input) throws Refusal {
    byte[] bytes = input;
    boolean sound = true;
    if (startsWith(bytes, 0x1F, 0x8B)) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      sound = gunzip(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), out);
      bytes = out.toByteArray();
    }
    if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
      CharBuffer text = CharBuffer.allocate(bytes.length);
      sound &=
          !StandardCharsets.UTF_16
              .newDecoder()
              .decode(ByteBuffer.wrap(bytes), text, true)
              .isError();
      bytes = text.flip().toString().getBytes(StandardCharsets.UTF_8);
    }
    if (!sound) {
      throw Refusal.damagedAfter(wholeLines(bytes));
    }
    return bytes;
  }

  /** Returns false at damage, when {@code out} has all that came before it. */
  private static boolean gunzip(ByteBuffer in, ByteArrayOutputStream out) {
    try {
      do {
        readHeader(in);
        readBody(in, out);
      } while (!onlyZeros(in.slice()));
      return true;
    } catch (DataFormatException | BufferUnderflowException damage) {
      return false;
    }
  }

  private static void readHeader(ByteBuffer in) throws DataFormatException {
    int start = in.position();
    require(in.getShort() == GZIP_MAGIC && in.get() == DEFLATE);
    int flags = in.get();
    in.get(new byte[TIME_AND_SYSTEM_BYTES]);
    if ((flags & HAS_EXTRA) != 0) {
      in.get(new byte[Short.toUnsignedInt(in.getShort())]);
    }
    for (int strings = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); strings > 0; ) {
      strings -= in.get() == 0 ? 1 : 0;
    }
    if ((flags & HAS_HEADER_CRC) != 0) {
      CRC32 crc = new CRC32();
      crc.update(in.slice(start, in.position() - start));
      require(in.getShort() == (short) crc.getValue());
    }
  }

  private static void readBody(ByteBuffer in, ByteArrayOutputStream out)
      throws DataFormatException {
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(in);
      CRC32 crc = new CRC32();
      // A byte at a time, so that damage takes none of the text before it.
      byte[] one = new byte[1];
      while (!inflater.finished()) {
        int count = inflater.inflate(one);
        require(count > 0 || inflater.finished());
        crc.update(one, 0, count);
        out.write(one, 0, count);
      }
      require(in.getInt() == (int) crc.getValue() && in.getInt() == inflater.getBytesWritten());
    } finally {
      inflater.end();
    }
  }

  private static void require(boolean sound) throws DataFormatException {
    if (!sound) {
      throw new DataFormatException();
    }
  }

  private static boolean onlyZeros(ByteBuffer rest) {
    while (rest.hasRemaining()) {
      if (rest.get() != 0) {
        return false;
      }
    }
    return true;
  }

  private static byte[] wholeLines(byte[] text) {
    int end = text.length;
    while (end > 0 && text[end - 1] != '\n' && text[end - 1] != '\r') {
      end--;
    }
    return Arrays.copyOf(text, end);
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }
}

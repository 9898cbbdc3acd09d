package io.objscan.internal.locate;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** One entry of a zip, which is held to the sizes and the checksum that the directory states. */
final class ZipEntryStream extends InflaterInputStream {
  private static final int BUFFER_BYTES = 32 << 10;

  private final String source;
  private final boolean deflated;
  private final long packedSize;
  private final int expectedCrc;
  private final CRC32 crc = new CRC32();
  private long left;

  /** Takes the zip's bytes from the start of the entry's data, and closes them. */
  ZipEntryStream(
      String source, InputStream packed, boolean deflated, long packedSize, long size, int crc) {
    super(packed, new Inflater(true), BUFFER_BYTES);
    this.source = source;
    this.deflated = deflated;
    this.packedSize = packedSize;
    left = size;
    expectedCrc = crc;
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    int count = unpack(into, at, length);
    if (count > left) {
      throw damaged("the zip's entry swells past the size that it states");
    } else if (count > 0) {
      left -= count;
      crc.update(into, at, count);
    }
    if (left == 0 ? (int) crc.getValue() != expectedCrc : count < 0) {
      throw damaged("the zip's entry is damaged or cut off");
    }
    return count;
  }

  private int unpack(byte[] into, int at, int length) throws IOException {
    if (!deflated) {
      return left == 0 ? -1 : in.read(into, at, (int) Math.min(length, left));
    }
    try {
      return super.read(into, at, length);
    } catch (ZipException | EOFException e) {
      throw damaged("the zip's entry is damaged or cut off");
    }
  }

  @Override
  protected void fill() throws IOException {
    if (inf.getBytesRead() > packedSize) {
      throw new EOFException();
    }
    super.fill();
  }

  @Override
  public int available() {
    return (int) Math.min(left, BUFFER_BYTES);
  }

  @Override
  public void close() throws IOException {
    inf.end();
    super.close();
  }

  private ObjException damaged(String message) {
    return new ObjException(source, Location.NONE, Code.DAMAGED_INPUT, message);
  }
}

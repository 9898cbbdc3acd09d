package io.objscan.internal.source;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import java.io.EOFException;
import java.io.IOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The content of gzip input. */
final class GzipInput extends Input {
  private static final int BUFFER_BYTES = 1 << 15;

  private final String source;
  private final InputAsStream packed;
  private final SourceLimits limits;
  private @Nullable StreamInput unpacked;

  GzipInput(String source, InputAsStream packed, SourceLimits limits) {
    this.source = source;
    this.packed = packed;
    this.limits = limits;
  }

  static boolean hasSignature(byte[] head) {
    return head.length == 2
        && head[0] == (byte) GZIPInputStream.GZIP_MAGIC
        && head[1] == (byte) (GZIPInputStream.GZIP_MAGIC >> Byte.SIZE);
  }

  @Override
  long size() {
    return UNKNOWN_SIZE;
  }

  @Override
  int read(long offset, byte[] into, int at, int length) throws IOException {
    try {
      if (unpacked == null) {
        unpacked = new StreamInput(new GZIPInputStream(packed, BUFFER_BYTES), true);
      }
      int count = unpacked.read(offset, into, at, length);
      packed.rethrowFailure();
      limits.checkExpansion(source, packed.position(), offset + count);
      return count;
    } catch (EOFException | ZipException e) {
      packed.rethrowFailure();
      String fault = e instanceof EOFException ? "cut off" : "damaged: " + e.getMessage();
      throw new ObjException(
          source, Location.NONE, Code.DAMAGED_INPUT, "the gzip data is " + fault);
    }
  }

  @Override
  public void close() throws IOException {
    if (unpacked != null) {
      unpacked.close();
    }
  }
}

package io.objscan.internal.source;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The content of gzip input. */
final class GzipInput extends Input {
  private static final int BUFFER_BYTES = 1 << 15;
  private static final int TRAILER_BYTES = 8;

  private final String source;
  private final InputAsStream packed;
  private final Limits limits;
  private @Nullable StreamInput unpacked;

  GzipInput(String source, InputAsStream packed, Limits limits) {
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
        unpacked = new StreamInput(new Members(), true);
      }
      int count = unpacked.read(offset, into, at, length);
      packed.rethrowFailure();
      if (offset + count > 100_000_000
          && (double) (offset + count) / (double) packed.position() > limits.gzipExpansion) {
        throw new ObjException(
            source,
            Location.NONE,
            Code.LIMIT_EXCEEDED,
            "the gzip input expands by more than "
                + limits.gzipExpansion
                + " to 1; raise the limit GZIP_EXPANSION");
      }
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

  /** The JDK's stream takes a later member whose header is cut off or damaged for the end. */
  private final class Members extends GZIPInputStream {
    private long filledTo;

    Members() throws IOException {
      super(packed, BUFFER_BYTES);
    }

    @Override
    protected void fill() throws IOException {
      super.fill();
      filledTo = packed.position();
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
      int count = super.read(into, at, length);
      if (count < 0 && packed.position() > filledTo - inf.getRemaining() + TRAILER_BYTES) {
        throw new ZipException("what follows a member is not a whole member");
      }
      return count;
    }
  }
}

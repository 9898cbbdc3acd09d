package io.objscan.internal.source;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The content of gzip input of any number of members, within the limit on its expansion. */
final class GzipStream extends InputStream {
  private static final int BUFFER_BYTES = 1 << 15;
  private static final int TRAILER_BYTES = 8;

  /** Small inputs may be as repetitive as they like. */
  private static final long FREE_EXPANSION_BYTES = 100_000_000;

  /** Packed bytes count as input too, past this many, or empty members could go on for ever. */
  private static final long FREE_PACKED_BYTES = 1 << 20;

  private final String source;
  private final CountedStream packed;
  private final Limits limits;
  private @Nullable Members members;
  private long unpacked;

  GzipStream(String source, CountedStream packed, Limits limits) {
    this.source = source;
    this.packed = packed;
    this.limits = limits;
  }

  CountedStream counted() throws IOException {
    return new CountedStream(this);
  }

  @Override
  public int read() throws IOException {
    return CountedStream.readOne(this);
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    int count;
    try {
      if (members == null) {
        members = new Members();
      }
      do {
        count = members.read(into, at, length);
      } while (count == 0 && length > 0);
      packed.rethrowFailure();
    } catch (EOFException | ZipException e) {
      packed.rethrowFailure();
      String fault = e instanceof EOFException ? "cut off" : "damaged: " + e.getMessage();
      throw new ObjException(
          source, Location.NONE, Code.DAMAGED_INPUT, "the gzip data is " + fault);
    }
    unpacked += Math.max(count, 0);
    if (unpacked > FREE_EXPANSION_BYTES
        && (double) unpacked / (double) packed.position() > limits.gzipExpansion) {
      String cause = "the gzip input expands by more than " + limits.gzipExpansion + " to 1";
      throw Limits.refusal(source, cause + "; raise the limit GZIP_EXPANSION");
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    if (members != null) {
      members.close();
    }
  }

  private final class Members extends GZIPInputStream {
    private long filledTo;
    private boolean reading;

    Members() throws IOException {
      super(packed, BUFFER_BYTES);
    }

    @Override
    protected void fill() throws IOException {
      super.fill();
      filledTo = packed.position();
    }

    /** Gives no bytes between two members, where the JDK would recurse until it has some. */
    @Override
    public int read(byte[] into, int at, int length) throws IOException {
      if (reading) {
        return 0;
      }
      checkPackedBytes();
      reading = true;
      int count = super.read(into, at, length);
      reading = false;
      if (count < 0) {
        skipPadding();
      }
      return count;
    }

    /** The JDK takes whatever is not a whole header for the end, but only zeros may follow. */
    private void skipPadding() throws IOException {
      long memberEnd = filledTo - inf.getRemaining() + TRAILER_BYTES;
      do {
        checkPackedBytes();
        if (packed.contentEnd() > memberEnd) {
          throw new ZipException("what follows a member is not a whole member");
        }
      } while (CountedStream.readFully(packed, buf, 0, buf.length) > 0);
    }

    private void checkPackedBytes() throws ObjException {
      limits.checkInput(source, packed.position() - FREE_PACKED_BYTES);
    }
  }
}

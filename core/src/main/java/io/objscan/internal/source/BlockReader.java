package io.objscan.internal.source;

import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Cuts;
import io.objscan.internal.text.Dialect;
import java.io.IOException;
import java.util.Arrays;

/**
 * Hands out a source's text in blocks of whole statements, to any number of threads. Where the text
 * can be read at random, only the search for a cut happens under the lock.
 */
public final class BlockReader {
  /** Nearly every line is shorter than this. */
  private static final int PROBE_BYTES = 512;

  /** A stream may be short, so its first block starts small. */
  private static final int FIRST_STREAM_READ = 1 << 12;

  private static final long SHORT_BLOCKS = 8;
  private static final long LARGE_BLOCKS = 64;
  private static final long NANOS_A_BYTE = 1;
  private static final long NANOS_A_BLOCK = 5_000;

  private static final byte[] NO_BYTES = {};

  final Source source;
  private final Dialect dialect;
  private final int blockSize;
  private final int maxBlockSize;
  private byte[] probe = NO_BYTES;
  private long position;
  private int nextIndex;
  private boolean ended;

  /** What was read from a stream past the last cut. */
  private byte[] carry = NO_BYTES;

  /**
   * Creates blocks of about {@code blockSize} bytes. A block grows to hold one long statement; past
   * {@code lineBytes} it is handed out uncut, as the last, for the scanner to refuse.
   */
  public BlockReader(Source source, Dialect dialect, int blockSize, int lineBytes) {
    this.source = source;
    this.dialect = dialect;
    long size = source.size();
    // Smaller blocks share a short text evenly among workers, and need less memory cleared.
    boolean isShort = size > blockSize && size < SHORT_BLOCKS * blockSize;
    this.blockSize = isShort ? (blockSize + 3) / 4 : blockSize;
    maxBlockSize = Math.max(blockSize, lineBytes + Cuts.REFUSAL_MARGIN);
  }

  /** Fills the block with the next text, and returns whether there was any. */
  public boolean next(Block block) throws IOException {
    Workers.checkInterruptedIo();
    block.shrinkTo(Math.max(2 * blockSize, FIRST_STREAM_READ));
    int index;
    long offset;
    int length;
    boolean filled;
    synchronized (this) {
      if (ended) {
        return false;
      }
      // If reading fails, no other thread may go on from the middle of a statement.
      ended = true;
      index = nextIndex++;
      offset = position;
      length = source.size() < 0 ? 0 : probeLength();
      filled = length == 0;
      if (filled) {
        length = fill(block);
      }
      position += length;
    }
    byte[] whole = source.padded;
    if (whole != null && length == source.size()) {
      block.adopt(whole);
    } else if (!filled) {
      source.read(offset, block.reserve(Math.max(length, roomFor(offset))), block.start(), length);
    }
    block.seal(index, offset, length);
    return length > 0;
  }

  /** Returns the bytes handed out so far. */
  public synchronized long position() {
    return position;
  }

  /** Returns about how long one thread takes to scan the text, or so much as a stream has shown. */
  public long estimateNanos() {
    long bytes = source.size() < 0 ? position() : source.size();
    if (bytes <= blockSize) {
      return 0;
    }
    return bytes * NANOS_A_BYTE + bytes / blockSize * NANOS_A_BLOCK;
  }

  /** Returns whether the text is worth a channel, a mapping and a thread of its own. */
  public boolean isLarge() {
    return source.size() >= LARGE_BLOCKS * blockSize;
  }

  private int roomFor(long offset) {
    return (int) Math.min(blockSize, source.size() - offset);
  }

  /** Returns the next block's length if the end of its text shows a cut, and otherwise 0. */
  private int probeLength() throws IOException {
    if (source.size() - position <= blockSize) {
      return roomFor(position);
    }
    int length = Math.min(PROBE_BYTES, blockSize);
    probe = probe.length == 0 ? new byte[length] : probe;
    source.read(position + blockSize - length, probe, 0, length);
    int cut = Cuts.nearEnd(probe, 0, length);
    ended = cut < 0;
    return ended ? 0 : blockSize - length + cut;
  }

  /** Reads into the block until it holds a cut or the rest of the text, and returns its length. */
  private int fill(Block block) throws IOException {
    int start = block.start();
    int length = carry.length;
    int wanted =
        position == 0 ? Math.min(blockSize, FIRST_STREAM_READ) : Math.max(blockSize, length);
    System.arraycopy(carry, 0, block.reserve(wanted), start, length);
    while (true) {
      byte[] bytes = block.reserve(wanted);
      length += source.read(position + length, bytes, start + length, wanted - length);
      if (length < wanted) {
        return length;
      }
      int cut = wanted < blockSize ? -1 : Cuts.afterStart(bytes, start, start + length, dialect);
      if (cut >= 0) {
        ended = false;
        carry = source.size() < 0 ? Arrays.copyOfRange(bytes, cut, start + length) : NO_BYTES;
        return cut - start;
      } else if (length >= maxBlockSize) {
        return length;
      }
      wanted = (int) Math.min(wanted < blockSize ? blockSize : maxBlockSize, 4L * wanted);
    }
  }
}

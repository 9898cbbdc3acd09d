package io.objscan.internal.source;

import io.objscan.internal.text.Cuts;
import io.objscan.internal.text.Dialect;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Hands out a source's text in blocks of whole statements, to any number of threads. Where the text
 * can be read at random, only the search for a cut happens under the lock.
 */
public final class BlockReader {
  /** Nearly every line is shorter than this. */
  private static final int PROBE_BYTES = 512;

  /** A stream may be short, so its first block starts small. */
  private static final int FIRST_STREAM_READ = 1 << 12;

  private static final byte[] NO_BYTES = {};

  private final ReentrantLock lock = new ReentrantLock();
  private final Source source;
  private final Dialect dialect;
  private final int blockSize;
  private final int maxBlockSize;
  private final byte[] probe = new byte[PROBE_BYTES];
  private long position;
  private int nextIndex;
  private boolean ended;

  /** What was read from a stream past the last cut. */
  private byte[] carry = NO_BYTES;

  /**
   * Creates blocks of about {@code blockSize} bytes. A block grows to hold one long statement; at
   * {@code maxBlockSize} it is handed out uncut, as the last, for the scanner to refuse.
   */
  public BlockReader(Source source, Dialect dialect, int blockSize, int maxBlockSize) {
    this.source = source;
    this.dialect = dialect;
    this.blockSize = blockSize;
    this.maxBlockSize = Math.max(blockSize, maxBlockSize);
  }

  /** Fills the block with the next text, and returns whether there was any. */
  public boolean next(Block block) throws IOException {
    block.shrinkTo(Math.max(2 * blockSize, FIRST_STREAM_READ));
    int index;
    long offset;
    int length;
    boolean filled;
    acquire();
    try {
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
    } finally {
      lock.unlock();
    }
    if (!filled) {
      source.read(offset, block.reserve(Math.max(length, roomFor(offset))), block.start(), length);
    }
    block.seal(index, offset, length);
    return length > 0;
  }

  /** Returns whether all text has been handed out. No other thread may be taking blocks. */
  public boolean isExhausted() {
    return ended;
  }

  /**
   * The holder may be waiting for a stalled stream, so the wait for it must end on an interrupt.
   */
  private void acquire() throws InterruptedIOException {
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the read was interrupted");
    }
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

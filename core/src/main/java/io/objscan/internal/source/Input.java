package io.objscan.internal.source;

import java.io.Closeable;
import java.io.IOException;

/** Bytes that can be read by offset: at random and by many threads if their size is known. */
abstract class Input implements Closeable {
  static final long UNKNOWN_SIZE = -1;

  /** Returns the size, or {@link #UNKNOWN_SIZE} for input that must be read in order. */
  abstract long size();

  /** Reads {@code length} bytes, or fewer only at the end, and returns how many. */
  abstract int read(long offset, byte[] into, int at, int length) throws IOException;

  /** As {@link #read}, by the fastest way, which may be a mapping. */
  int readInBulk(long offset, byte[] into, int at, int length) throws IOException {
    return read(offset, into, at, length);
  }

  /** Maps the input into memory if it can be, and returns whether it was. */
  boolean map() throws IOException {
    return false;
  }

  /** Ends the mapping, if there is one. */
  void unmap() {}

  /** Fails if what was read may not be the whole input any more. */
  void checkUnchanged() throws IOException {}

  @Override
  public void close() throws IOException {}
}

package io.objscan.internal.source;

import io.objscan.internal.parallel.Workers;
import io.objscan.internal.platform.Mapping;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import org.jspecify.annotations.Nullable;

/** A regular file, which many threads can read at random, or one as a stream. */
final class OpenFile extends InputStream {
  /** The JDK stages each read in native memory of its size. */
  private static final int LARGEST_READ = 1 << 18;

  private final String name;
  private final RandomAccessFile file;
  private final long size;
  private @Nullable FileChannel channel;
  private @Nullable Mapping mapping;
  private long streamed;

  OpenFile(String name, RandomAccessFile file, long size) {
    this.name = name;
    this.file = file;
    this.size = size;
  }

  /** Lets threads read at once, which is worth the classes of a channel only in a large file. */
  void share(boolean map) throws IOException {
    channel = file.getChannel();
    if (map) {
      checkUnchanged();
      mapping = Mapping.tryMap(channel, size);
    }
  }

  /** Returns this, so that no caller has to load the class to see that it is a stream. */
  InputStream asStream() {
    return this;
  }

  boolean isMapped() {
    return mapping != null;
  }

  /** Reads bytes that the file had when it was opened. */
  void read(long offset, byte[] into, int at, int length) throws IOException {
    // Nothing promises when the InternalError of a truncated file reaches the thread that copied
    // from it. So that must be a thread that ends with the load.
    if (mapping != null && Workers.isOwnThread()) {
      mapping.copy(offset, into, at, length);
      return;
    }
    for (int done = 0; done < length; ) {
      int count = readSome(offset + done, into, at + done, Math.min(length - done, LARGEST_READ));
      if (count < 0) {
        throw changed();
      }
      done += count;
    }
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    if (streamed == size) {
      checkUnchanged();
      return -1;
    }
    int count = (int) Math.min(length, size - streamed);
    read(streamed, into, at, count);
    streamed += count;
    return count;
  }

  @Override
  public int read() throws IOException {
    return CountedStream.readOne(this);
  }

  void checkUnchanged() throws IOException {
    if (file.length() != size) {
      throw changed();
    }
  }

  /** Ends the mapping, if there is one. No thread may still be reading. */
  void unmap() {
    Mapping open = mapping;
    mapping = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void close() throws IOException {
    try (file) {
      unmap();
    }
  }

  private int readSome(long offset, byte[] into, int at, int length) throws IOException {
    if (channel != null) {
      return channel.read(ByteBuffer.wrap(into, at, length), offset);
    }
    synchronized (file) {
      file.seek(offset);
      return file.read(into, at, length);
    }
  }

  private IOException changed() {
    return new FileSystemException(
        name, null, "the file was truncated or extended while it was being read");
  }
}

package io.objscan.internal.source;

import io.objscan.internal.platform.Mapping;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A regular file of the default file system, read by position or through a mapping. */
final class FileInput extends Input {
  /** The JDK stages each read in a direct buffer of its size, which a thread then keeps. */
  private static final int LARGEST_READ = 1 << 18;

  private final Path path;
  private final FileChannel channel;
  private final long size;
  private @Nullable Mapping mapping;

  FileInput(Path path, long size) throws IOException {
    this.path = path;
    this.size = size;
    channel = FileChannel.open(path);
  }

  @Override
  long size() {
    return size;
  }

  @Override
  int read(long offset, byte[] into, int at, int length) throws IOException {
    int count = (int) Math.min(length, size - offset);
    for (int done = 0; done < count; ) {
      ByteBuffer target = ByteBuffer.wrap(into, at + done, Math.min(count - done, LARGEST_READ));
      int read = channel.read(target, offset + done);
      if (read < 0) {
        throw changed();
      }
      done += read;
    }
    return count;
  }

  @Override
  int readInBulk(long offset, byte[] into, int at, int length) throws IOException {
    if (mapping == null) {
      return read(offset, into, at, length);
    }
    int count = (int) Math.min(length, size - offset);
    mapping.copy(offset, into, at, count);
    return count;
  }

  @Override
  boolean map() throws IOException {
    checkUnchanged();
    mapping = Mapping.tryMap(channel, size);
    return mapping != null;
  }

  @Override
  void unmap() {
    Mapping open = mapping;
    mapping = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  void checkUnchanged() throws IOException {
    if (channel.size() != size) {
      throw changed();
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      unmap();
    }
  }

  private IOException changed() {
    return new FileSystemException(
        path.toString(), null, "the file was truncated or extended while it was being read");
  }
}

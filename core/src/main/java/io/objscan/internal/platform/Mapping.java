package io.objscan.internal.platform;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A read-only mapping of a file of any size, which {@link #close()} unmaps at once. Java 17 has no
 * API for that, so both ways go by reflection: an arena from JDK 22 on, the buffer's cleaner
 * before.
 */
public abstract class Mapping {
  private static final int FIRST_JDK_WITH_ARENAS = 22;

  /** A buffer holds less than 2 GiB. */
  private static final int WINDOW = 1 << 30;

  final List<ByteBuffer> windows = new ArrayList<>();

  /** Returns the mapping, or null where the file system or this runtime gives none. */
  public static @Nullable Mapping tryMap(FileChannel channel, long size) {
    Mapping mapping = null;
    try {
      mapping = Runtimes.jdkVersion() >= FIRST_JDK_WITH_ARENAS ? new InArena() : new WithCleaner();
      for (long offset = 0; offset < size; offset += WINDOW) {
        mapping.windows.add(mapping.map(channel, offset, Math.min(WINDOW, size - offset)));
      }
      return mapping;
    } catch (IOException | ReflectiveOperationException | LinkageError e) {
      // Positional reads give the same bytes, and meet any fault of the file again.
      if (mapping != null) {
        mapping.close();
      }
      return null;
    }
  }

  /** Copies bytes out. If the file was truncated, this thread gets an InternalError. */
  public final void copy(long offset, byte[] into, int at, int length) {
    for (int done = 0; done < length; ) {
      int within = (int) ((offset + done) % WINDOW);
      int count = Math.min(length - done, WINDOW - within);
      ByteBuffer window = windows.get((int) ((offset + done) / WINDOW)).duplicate();
      ((Buffer) window).position(within);
      window.get(into, at + done, count);
      done += count;
    }
    // Before JDK 22 the error waits for the thread's next call into the VM, which might be a
    // class's initialiser and leave that class unusable. Making a nested array is such a call.
    byte[][] unused = new byte[windows.size()][0];
  }

  /** Unmaps the file. No thread may still be copying. */
  public final void close() {
    try {
      unmap();
      windows.clear();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot unmap a file", e);
    }
  }

  abstract ByteBuffer map(FileChannel channel, long offset, long length)
      throws IOException, ReflectiveOperationException;

  abstract void unmap() throws ReflectiveOperationException;

  private static final class InArena extends Mapping {
    private final Class<?> arenaType = Class.forName("java.lang.foreign.Arena");
    private final Method map =
        FileChannel.class.getMethod("map", MapMode.class, long.class, long.class, arenaType);
    private final Method asByteBuffer = map.getReturnType().getMethod("asByteBuffer");
    private final Object arena = arenaType.getMethod("ofShared").invoke(null);

    InArena() throws ReflectiveOperationException {}

    @Override
    ByteBuffer map(FileChannel channel, long offset, long length)
        throws IllegalAccessException, InvocationTargetException {
      Object segment = map.invoke(channel, MapMode.READ_ONLY, offset, length, arena);
      return (ByteBuffer) asByteBuffer.invoke(segment);
    }

    @Override
    void unmap() throws ReflectiveOperationException {
      arenaType.getMethod("close").invoke(arena);
    }
  }

  private static final class WithCleaner extends Mapping {
    private final Object unsafe;
    private final Method invokeCleaner;

    WithCleaner() throws ReflectiveOperationException {
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      unsafe = instance.get(null);
      invokeCleaner = type.getMethod("invokeCleaner", ByteBuffer.class);
    }

    @Override
    ByteBuffer map(FileChannel channel, long offset, long length) throws IOException {
      return channel.map(MapMode.READ_ONLY, offset, length);
    }

    @Override
    void unmap() throws ReflectiveOperationException {
      for (ByteBuffer window : windows) {
        invokeCleaner.invoke(unsafe, window);
      }
    }
  }
}

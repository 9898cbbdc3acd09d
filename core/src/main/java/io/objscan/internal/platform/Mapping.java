package io.objscan.internal.platform;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** A read-only mapping of a file of any size, which {@link #close()} unmaps at once. */
public final class Mapping {
  private final Arena arena;
  private final MemorySegment bytes;

  private Mapping(Arena arena, MemorySegment bytes) {
    this.arena = arena;
    this.bytes = bytes;
  }

  /** Returns the mapping, or null where the file system or this runtime gives none. */
  @SuppressWarnings("MustBeClosedChecker") // The mapping closes its arena.
  public static @Nullable Mapping tryMap(FileChannel channel, long size) {
    Arena arena;
    try {
      arena = Arena.ofShared();
    } catch (LinkageError e) {
      return null; // Android has no way to end a mapping.
    }
    try {
      return new Mapping(arena, channel.map(FileChannel.MapMode.READ_ONLY, 0, size, arena));
    } catch (IOException | UnsupportedOperationException e) {
      // Positional reads give the same bytes, and meet any fault of the file again.
      arena.close();
      return null;
    }
  }

  /** Copies bytes out. If the file was truncated, this thread gets an InternalError. */
  public void copy(long offset, byte[] into, int at, int length) {
    MemorySegment.copy(bytes, ValueLayout.JAVA_BYTE, offset, into, at, length);
  }

  /** Unmaps the file. No thread may still be copying. */
  public void close() {
    arena.close();
  }
}

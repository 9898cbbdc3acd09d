package io.objscan.internal.platform;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and writes eight bytes at once. Where {@link Runtimes#hasWideAccess} is false, it must not
 * be used.
 */
public final class WideAccess {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private WideAccess() {}

  /** Returns the bytes from an offset on, the first of them lowest. */
  public static long at(byte[] bytes, int offset) {
    return (long) LONGS.get(bytes, offset);
  }

  /** Stores the bytes from an offset on, the lowest of them first. */
  public static void put(byte[] bytes, int offset, long lanes) {
    LONGS.set(bytes, offset, lanes);
  }
}

package io.objscan.internal.platform;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads eight bytes at once. Where {@link Runtimes#hasWideLoads} is false, it must not be used. */
public final class WideLoads {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private WideLoads() {}

  /** Returns the bytes from an offset on, the first of them lowest. */
  public static long at(byte[] bytes, int offset) {
    return (long) LONGS.get(bytes, offset);
  }
}

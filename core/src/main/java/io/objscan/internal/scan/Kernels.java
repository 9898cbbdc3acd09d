package io.objscan.internal.scan;

import org.jspecify.annotations.Nullable;

/** Chooses the kernel for each block. */
final class Kernels {
  /** Pins the choice, for tests and benchmarks: none or scalar. */
  private static final String PINNED = System.getProperty("io.objscan.kernel", "");

  private Kernels() {}

  static @Nullable Kernel forBlock(Scratch out, int length) {
    return PINNED.equals("none") || length == 0 ? null : new ScalarKernel(out);
  }
}

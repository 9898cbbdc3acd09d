package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Chooses the kernel for each block of one scanner. */
public final class Kernels {
  /** Pins the choice, for tests and benchmarks: none, scalar or vector. */
  private static final String PINNED = System.getProperty("io.objscan.kernel", "");

  /** Below this much text in all, setting up a kernel costs a fresh JVM more than it saves. */
  private static final long WORTH_A_KERNEL = 1 << 14;

  /** Counts up to the above. An update that a race loses only puts the kernel off a little. */
  private static long bytesWithoutKernel;

  /** A scanner that has read this much is part of a large read. */
  private static final long LARGE_SHARE = 1 << 22;

  /** A program whose earlier large reads add up to this may well read enough to repay a trial. */
  private static final long WORTH_A_TRIAL = 1 << 28;

  private static final AtomicLong BYTES_IN_BULK = new AtomicLong();

  private final boolean mayHoldTrial = BYTES_IN_BULK.get() >= WORTH_A_TRIAL;
  private final ChunkBuilder out;
  private @Nullable Kernel scalar;
  private @Nullable Kernel vector;
  private long uncounted;

  public Kernels(ChunkBuilder out) {
    this.out = out;
  }

  /** Returns the kernel for the next block, or null if the general path is to read all of it. */
  public @Nullable Kernel forBlock(int length) {
    if (PINNED.equals("none") || (PINNED.isEmpty() && isTooEarly(length))) {
      return null;
    }
    if (PINNED.equals("vector") || (PINNED.isEmpty() && vectorPays(length))) {
      if (vector == null) {
        vector = KernelRace.newKernel(out);
      }
      return vector;
    }
    if (scalar == null) {
      scalar = new Kernel(out);
    }
    return scalar;
  }

  private static boolean isTooEarly(int length) {
    if (bytesWithoutKernel >= WORTH_A_KERNEL) {
      return false;
    }
    bytesWithoutKernel += length;
    return bytesWithoutKernel < WORTH_A_KERNEL;
  }

  private boolean vectorPays(int length) {
    uncounted += length;
    if (uncounted >= LARGE_SHARE) {
      BYTES_IN_BULK.addAndGet(uncounted);
      uncounted = 0;
      if (mayHoldTrial) {
        KernelRace.holdOnce();
      }
    }
    return mayHoldTrial && KernelRace.isWon();
  }
}

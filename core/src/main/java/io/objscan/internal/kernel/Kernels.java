package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.platform.Runtimes;
import org.jspecify.annotations.Nullable;

/** Chooses the kernel, and holds all that the choice depends on. No result depends on it. */
public final class Kernels {
  /** Pins the choice, for tests and benchmarks: none, scalar or vector. */
  private static final String PINNED = System.getProperty("io.objscan.kernel", "");

  /** Until a JVM has so much text to read, compiling a kernel costs more than it saves. */
  private static final long WORTH_A_KERNEL = 96 << 20;

  /** A vector kernel that has not won by then never will. */
  private static final long RACE_NANOS = 5_000_000_000L;

  private static volatile boolean hasScalar = PINNED.equals("scalar");
  private static volatile boolean hasVector = PINNED.equals("vector");
  private static volatile boolean decided = !PINNED.isEmpty();
  private static long bytesExpected;
  private static boolean raced;

  private Kernels() {}

  /** Notes that so much more text is about to be read. */
  public static void expect(long bytes) {
    if (!decided) {
      synchronized (Kernels.class) {
        bytesExpected += bytes;
        decided = bytesExpected >= WORTH_A_KERNEL;
        hasScalar = decided && Runtimes.hasWideAccess();
      }
    }
  }

  /** Returns a kernel that writes to the builder, or null if the general path is to read all. */
  public static @Nullable Kernel chosenFor(ChunkBuilder out) {
    if (hasVector) {
      return KernelRace.newVectorKernel(out);
    }
    return hasScalar ? Kernel.scalar(out) : null;
  }

  /** Chooses the fastest kernel now, which takes up to a few seconds with the vector module. */
  public static synchronized void chooseFastest() {
    expect(WORTH_A_KERNEL);
    if (PINNED.isEmpty() && hasScalar && !raced) {
      hasVector = KernelRace.isWonByVectors(RACE_NANOS);
      raced = !Thread.currentThread().isInterrupted();
    }
  }
}

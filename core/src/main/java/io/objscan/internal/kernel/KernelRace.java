package io.objscan.internal.kernel;

import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.platform.PackedClasses;
import io.objscan.internal.platform.Runtimes;
import io.objscan.internal.text.Text;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether the vector kernel pays in this JVM. Until it is compiled it is hundreds of
 * times slower than the scalar one, so it practises on a sample, and takes over once it wins there.
 */
final class KernelRace {

  private static final int WINS_NEEDED = 16;

  /** A run for each loop. One that is not compiled yet loses more than the others can gain. */
  private static final String[] RUNS = {
    "v -1.234567 12.345678 0.123456\n".repeat(48),
    "f 123456/234567/3 123457/234568/3 123458/234569/3 123459/234560/3\n".repeat(12),
    "f 123456 234567 34567\nf 1234567 2345678 3456789\n".repeat(24),
    """
    v -26.16355571465061 176.30982058416211 1.9321843064915356
    vn -0.4339760517806360 -0.7892534583458563 0.4344465041521179
    """
        .repeat(24)
  };

  /** The other ways through the kernel's loops: the JIT starts over at one that it has not seen. */
  private static final String RARITIES =
      """
      v  -12 3.5 100 \r
      v  12 3 1\s
      v 1 2 3
      v 1 2 x
      v 1 2 3
      vt 0.5 0.5 0\r
      vt 0 1
      vt 1
      vn 1 2 3
      vn 1e-05 0 1
      vn 1 2 3
      vnx
      vt 0.12345678901234 1\r
      v 0.12345678901234 16384.5 0
      v 0.12345678901234 1e-05 0
      v 0.12345678901234 1 0 #
      v 0.12345678901234 1 0
      vp 0.12345678901234
      v 0.12345678901234 1 0
      vnx
      v 0.12345678901234 1 0
      f -1/-2/-3 -5/-6/-7 -12/-13/-14 \r
      f -1/-2/-3 -5/-6/-7 -1/-1/-1\r
      f 1//2 3//4 5//6\s
      f 1//2 3//4
      f 1/2 3/4 5/6
      f 1/2 3/4 05/6
      f 1 2 3 4 \r
      f 1 2 3\r
      f 1 2 3\s
      f 1 2 0
      f 1 2
      f 1 2 3
      f 1 2 3/4
      """
          + ("f" + " 1/2".repeat(FaceLines.MAX_CORNERS + 1) + "\n");

  private static @Nullable Class<? extends Kernel> vectorKernel;

  private KernelRace() {}

  /** Returns whether the vector kernel can run here, and beats the scalar one. */
  static boolean isWonByVectors(long withinNanos) {
    try {
      return Runtimes.hasVectors()
          && (Boolean) vectorClass().getDeclaredMethod("suitsProcessor").invoke(null)
          && winsInTime(withinNanos);
    } catch (LinkageError | ReflectiveOperationException e) {
      return false; // An incubating API may change in any release.
    }
  }

  /** Returns a vector kernel, or throws a {@link LinkageError}. */
  static Kernel newVectorKernel(ChunkBuilder out) {
    try {
      return vectorClass().getDeclaredConstructor(ChunkBuilder.class).newInstance(out);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the vector kernel", e);
    }
  }

  private static synchronized Class<? extends Kernel> vectorClass()
      throws ReflectiveOperationException {
    Class<? extends Kernel> found = vectorKernel;
    if (found == null) {
      Runtimes.readVectorModule();
      try {
        PackedClasses.define(MethodHandles.lookup(), "vector-kernel.zip");
      } catch (IOException e) {
        throw new ClassNotFoundException("the vector kernel", e);
      }
      found = Class.forName("io.objscan.internal.kernel.VectorKernel").asSubclass(Kernel.class);
      vectorKernel = found;
    }
    return found;
  }

  private static boolean winsInTime(long nanos) {
    ChunkBuilder out = new ChunkBuilder();
    long start = System.nanoTime();
    int winsInARow = 0;
    while (winsInARow < WINS_NEEDED) {
      if (System.nanoTime() - start > nanos || Thread.currentThread().isInterrupted()) {
        return false;
      }
      time(newVectorKernel(out), RARITIES, out);
      long gain = 0;
      for (String run : RUNS) {
        gain += time(Kernel.scalar(out), run, out) - time(newVectorKernel(out), run, out);
      }
      winsInARow = gain > 0 ? winsInARow + 1 : 0;
    }
    return true;
  }

  private static long time(Kernel kernel, String lines, ChunkBuilder out) {
    // More lines lie past the limit, as they do at the end of a window.
    String padded = lines + lines + "\n".repeat(Text.PADDING);
    byte[] text = padded.getBytes(StandardCharsets.US_ASCII);
    out.clear("", false);
    long start = System.nanoTime();
    for (int at = 0; at < lines.length(); ) {
      int next = kernel.scanMixedRun(text, at, lines.length());
      at = next > at ? next : lines.indexOf('\n', at) + 1;
    }
    return System.nanoTime() - start;
  }
}

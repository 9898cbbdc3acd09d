package io.objscan.internal.scan;

import java.lang.reflect.Constructor;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether the vector kernel pays in this JVM. Until it is compiled it is hundreds of
 * times slower than the scalar one, so it practises on a sample, in short steps that large reads
 * pay for with a small share of their time. It takes over once it beats the scalar kernel there.
 */
final class VectorTrial {
  /** A scanner has read this much before its first step, so no small read pays for one. */
  static final long BYTES_BEFORE_A_STEP = 64 << 20;

  /** A thread reads about a byte a nanosecond, so the steps take about a thirtieth of its time. */
  private static final long BYTES_A_NANOSECOND_OF_TRIAL = 30;

  private static final long STEP_NANOS = BYTES_BEFORE_A_STEP / BYTES_A_NANOSECOND_OF_TRIAL;

  /** A kernel that has not won by then never will, such as on a processor with narrow vectors. */
  private static final long TRIAL_NANOS = 2_000_000_000L;

  /**
   * Before this, the JDK does not compile the kernel's shuffles and masks to single instructions.
   */
  private static final int FIRST_FIT_JDK = 24;

  private static final int WINS_NEEDED = 16;
  private static final String MODULE = "jdk.incubator.vector";

  /** Loaded one a step, since together they take tens of milliseconds. */
  private static final String[] LARGE_CLASSES = {
    "VectorOperators",
    "ByteVector",
    "ShortVector",
    "IntVector",
    "LongVector",
    "FloatVector",
    "DoubleVector"
  };

  /** Every kind of line that the kernel takes, and some that it hands back. */
  private static final String SAMPLE =
      "v -1.234567 12.345678 0.123456\n".repeat(8)
          + "v  -12 3.5 100 \r\n".repeat(8)
          + "v 0.12345678901234567 0.12345678901234567 1e-05\n"
          + "vn 0.1234 -0.1234 1.0000\n".repeat(8)
          + "vn 1e-05 0 1\n"
          + "vt 0.123456 0.654321\n".repeat(8)
          + "vt 0.1234 0.4321 0.0000\r\n".repeat(8)
          + "vt 0.1234 0.4321 0.5000\r"
          + "f 1234567 234567 34567\n".repeat(8)
          + "f 1 2 3 4 5\ns 1\n"
          + "f 123456/234567/3 123457/234568/3 123458/234569/3 1/2/3\n".repeat(4)
          + "f 1 2 3\n"
          + "f 12//23 13//24 14//25\n".repeat(4)
          + "f 1/2 3/4 5/6\n"
          + "f -1/-2/-3 -12/-13/-14 -5/-6/-7 \r\n".repeat(4);

  private static final ReentrantLock LOCK = new ReentrantLock();
  private static volatile boolean won;
  private static volatile @Nullable Constructor<? extends Kernel> constructor;
  private static boolean over;
  private static int classesLoaded;
  private static int winsInARow;
  private static long nanosSpent;

  private VectorTrial() {}

  static boolean isWon() {
    return won;
  }

  /**
   * Takes the trial a step further, and returns how many bytes a scanner must read to pay for it.
   */
  static long step() {
    if (!LOCK.tryLock()) {
      return BYTES_BEFORE_A_STEP;
    }
    long start = System.nanoTime();
    try {
      if (!over) {
        over =
            Runtime.version().feature() < FIRST_FIT_JDK
                || vectorModule().isEmpty()
                || advance(start);
      }
    } catch (ClassNotFoundException | LinkageError e) {
      // An incubating API may change in any release.
      over = true;
    } finally {
      LOCK.unlock();
    }
    return Math.max(BYTES_BEFORE_A_STEP, (System.nanoTime() - start) * BYTES_A_NANOSECOND_OF_TRIAL);
  }

  /** Returns a vector kernel, or throws a {@link LinkageError}. */
  static Kernel newKernel(Scratch out) {
    try {
      Constructor<? extends Kernel> found = constructor;
      if (found == null) {
        Module vectors = vectorModule().orElseThrow(() -> new LinkageError(MODULE + " is absent"));
        VectorTrial.class.getModule().addReads(vectors);
        String name = VectorTrial.class.getPackageName() + ".VectorKernel";
        found = Class.forName(name).asSubclass(Kernel.class).getDeclaredConstructor(Scratch.class);
        constructor = found;
      }
      return found.newInstance(out);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the vector kernel", e);
    }
  }

  private static Optional<Module> vectorModule() {
    return ModuleLayer.boot().findModule(MODULE);
  }

  /** Returns whether the trial is over. */
  private static boolean advance(long start) throws ClassNotFoundException {
    if (classesLoaded < LARGE_CLASSES.length) {
      Class.forName(MODULE + "." + LARGE_CLASSES[classesLoaded++]);
      return false;
    }
    byte[] text = (SAMPLE + "\n".repeat(Kernel.PADDING)).getBytes(StandardCharsets.US_ASCII);
    Scratch out = new Scratch(new Findings(""), false);
    Kernel vector = newKernel(out);
    Kernel scalar = new Kernel(out);
    do {
      winsInARow = time(vector, text, out) < time(scalar, text, out) ? winsInARow + 1 : 0;
    } while (winsInARow < WINS_NEEDED && System.nanoTime() - start < STEP_NANOS);
    nanosSpent += System.nanoTime() - start;
    won = winsInARow == WINS_NEEDED;
    return won || nanosSpent > TRIAL_NANOS;
  }

  private static long time(Kernel kernel, byte[] text, Scratch out) {
    out.clear(out.findings);
    long start = System.nanoTime();
    for (int at = 0; at < SAMPLE.length(); ) {
      int next = kernel.scanRun(text, at, SAMPLE.length());
      at = next > at ? next : SAMPLE.indexOf('\n', at) + 1;
    }
    return System.nanoTime() - start;
  }
}

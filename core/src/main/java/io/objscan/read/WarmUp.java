package io.objscan.read;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Holds back all workers of a read but one while the scanner is not compiled. Such code counts its
 * branches in memory that all threads share, so more of them only slow it, and the compiler too.
 */
final class WarmUp {
  /** Compiled kernels take about a quarter of this. */
  private static final long SLOW_NANOS_A_BYTE = 3;

  private static final long PAUSE_NANOS = 200_000;

  /** Odd text or a slow machine looks the same, so a JVM holds workers back for only so long. */
  private static final AtomicLong NANOS_LEFT = new AtomicLong(400_000_000);

  private final AtomicLong nanosLeft;
  private volatile boolean slow;

  WarmUp() {
    this(NANOS_LEFT);
  }

  WarmUp(AtomicLong nanosLeft) {
    this.nanosLeft = nanosLeft;
  }

  /** Notes how long a block took to scan. */
  void note(int bytes, long nanos) {
    slow = nanos > SLOW_NANOS_A_BYTE * bytes && nanosLeft.addAndGet(-nanos) > 0;
  }

  /** Returns whether a worker is to leave the next block to others, after a short pause. */
  boolean holdsBack(int worker) {
    if (worker == 0 || !slow) {
      return false;
    }
    LockSupport.parkNanos(PAUSE_NANOS);
    return true;
  }
}

package io.objscan.cli;

import io.objscan.read.ProgressListener;
import java.io.PrintStream;
import java.util.function.LongSupplier;

/** Shows how far a long load has come, on one line that it erases afterwards. */
final class ProgressBar implements ProgressListener, AutoCloseable {
  static final long QUIET_NANOS = 500_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final int CELLS = 30;
  private static final long MEGABYTE = 1_000_000;

  private final PrintStream screen;
  private final LongSupplier clock;
  private long nextDraw;
  private int width;

  ProgressBar(PrintStream screen, LongSupplier clock) {
    this.screen = screen;
    this.clock = clock;
    nextDraw = clock.getAsLong() + QUIET_NANOS;
  }

  @Override
  public synchronized void progress(long done, long total) {
    long now = clock.getAsLong();
    if (now - nextDraw >= 0) {
      nextDraw = now + REDRAW_NANOS;
      draw(total > 0 ? bar(Math.min(done, total), total) : done / MEGABYTE + " MB read");
    }
  }

  @Override
  public synchronized void close() {
    if (width > 0) {
      draw("");
    }
  }

  private static String bar(long done, long total) {
    int filled = (int) (CELLS * done / total);
    String cells = "#".repeat(filled) + "-".repeat(CELLS - filled);
    return "[" + cells + "] " + 100 * done / total + "% of " + total / MEGABYTE + " MB";
  }

  /** Blanks, not an escape sequence, erase the last line, so that any terminal can show it. */
  private void draw(String line) {
    screen.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
    screen.flush();
    width = line.length();
  }
}

package io.objscan.cli;

import io.objscan.read.ProgressListener;
import java.io.PrintStream;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shows how far a long load or run has come, on one line that it erases afterwards. */
final class ProgressBar implements ProgressListener, AutoCloseable {
  static final long QUIET_NANOS = 500_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final int CELLS = 30;
  private static final long MEGABYTE = 1_000_000;

  private final @Nullable PrintStream screen;
  private final LongSupplier clock;
  private long nextDraw;
  private int width;

  /** Creates a bar, which shows nothing if there is no screen. */
  ProgressBar(@Nullable PrintStream screen, LongSupplier clock) {
    this.screen = screen;
    this.clock = clock;
    restart();
  }

  /** Keeps quiet for a while, as at the start of work that may be short. */
  synchronized void restart() {
    nextDraw = clock.getAsLong() + QUIET_NANOS;
  }

  @Override
  public synchronized void progress(long done, long total) {
    long now = clock.getAsLong();
    if (now - nextDraw >= 0) {
      nextDraw = now + REDRAW_NANOS;
      draw(
          total > 0
              ? bar(Math.min(done, total), total) + total / MEGABYTE + " MB"
              : done / MEGABYTE + " MB read");
    }
  }

  /** Shows how many files are done. */
  synchronized void files(int done, int total) {
    if (clock.getAsLong() - nextDraw >= 0) {
      draw(bar(done, total) + Words.count(total, "file"));
    }
  }

  /** Clears the line, so that other text can be printed. */
  synchronized void erase() {
    if (width > 0) {
      draw("");
    }
  }

  @Override
  public void close() {
    erase();
  }

  private static String bar(long done, long total) {
    int filled = (int) (CELLS * done / total);
    String cells = "#".repeat(filled) + "-".repeat(CELLS - filled);
    return "[" + cells + "] " + 100 * done / total + "% of ";
  }

  /** Blanks, not an escape sequence, erase the last line, so that any terminal can show it. */
  private void draw(String line) {
    if (screen == null) {
      return;
    }
    screen.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
    screen.flush();
    width = line.length();
  }
}

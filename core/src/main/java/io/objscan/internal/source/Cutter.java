package io.objscan.internal.source;

/** Knows where statements start. Both methods return an offset in {@code (from, to]}, or -1. */
public interface Cutter {
  /** Looks for a late cut in text that may start in the middle of a statement. */
  int nearEnd(byte[] bytes, int from, int to);

  /** Finds a late cut, if there is one, in text that starts with a statement. */
  int afterStart(byte[] bytes, int from, int to);
}

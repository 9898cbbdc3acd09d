package io.objscan.internal.kernel;

/** Lets a loop rest from text that does not suit it, so that trying costs next to nothing. */
final class VectorRest {
  private static final int FAILURES_BEFORE_A_REST = 4;
  private static final int RUNS_OF_REST = 256;

  private int failures;
  private int runsLeft;

  /** Returns whether the loop is to try the next run. */
  boolean isOver() {
    runsLeft = Math.max(0, runsLeft - 1);
    return runsLeft == 0;
  }

  /** Notes whether a run suited the loop, and returns that. */
  boolean note(boolean suited) {
    failures = suited ? 0 : failures + 1;
    if (failures == FAILURES_BEFORE_A_REST) {
      failures = 0;
      runsLeft = RUNS_OF_REST;
    }
    return suited;
  }
}

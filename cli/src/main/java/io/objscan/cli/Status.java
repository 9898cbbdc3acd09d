package io.objscan.cli;

/** The command's exit statuses. */
final class Status {
  static final int FINE = 0;
  static final int REFUSED = 1;
  static final int WRONG_USAGE = 2;

  /** What a shell reports for a program that SIGPIPE ended. */
  static final int CLOSED_PIPE = 128 + 13;

  private Status() {}
}

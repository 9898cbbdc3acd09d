package io.objscan.corpus.reference;

import java.io.IOException;
import java.util.List;

/** Input that must be refused. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  private final transient Fault error;
  private final transient List<Fault> warnings;

  Refusal(String code, long line, List<Fault> warnings) {
    super(code + " at line " + line);
    this.error = new Fault(code, line, 1);
    this.warnings = warnings;
  }

  /** Returns why the input is refused. */
  public Fault error() {
    return error;
  }

  /** Returns the warnings that had been found by then. */
  public List<Fault> warnings() {
    return warnings;
  }
}

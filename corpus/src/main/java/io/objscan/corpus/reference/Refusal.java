package io.objscan.corpus.reference;

import java.io.IOException;
import java.util.List;

/** Input that must be refused. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  private final transient Fault error;
  private final transient List<Fault> warnings;
  private final String mustName;
  private final byte[] linesBeforeDamage;

  private Refusal(Fault error, List<Fault> warnings, String mustName, byte[] linesBeforeDamage) {
    super(error.code() + " at line " + error.line());
    this.error = error;
    this.warnings = warnings;
    this.mustName = mustName;
    this.linesBeforeDamage = linesBeforeDamage;
  }

  static Refusal of(String code, long line, List<Fault> warnings) {
    return new Refusal(new Fault(code, line, 1), warnings, "", new byte[0]);
  }

  static Refusal damagedAfter(byte[] lines) {
    return new Refusal(new Fault("damaged-input", 0, 1), List.of(), "", lines);
  }

  Refusal naming(String cause) {
    return new Refusal(error, warnings, cause, linesBeforeDamage);
  }

  /** Returns why the input is refused. */
  public Fault error() {
    return error;
  }

  /** Returns the warnings that had been found by then. */
  public List<Fault> warnings() {
    return warnings;
  }

  /** Returns words that the error's message must have, or nothing. */
  public String mustName() {
    return mustName;
  }

  /** Returns, for damaged gzip or UTF-16, the whole lines that can be decoded before the damage. */
  public byte[] linesBeforeDamage() {
    return linesBeforeDamage;
  }
}

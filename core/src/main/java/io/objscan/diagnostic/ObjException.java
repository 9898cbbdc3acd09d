package io.objscan.diagnostic;

import java.io.IOException;

/** Input that cannot be read safely, or a warning in strict mode. */
public final class ObjException extends IOException {
  private static final long serialVersionUID = 1;

  /** What is wrong, and where. */
  private final Diagnostic diagnostic;

  /** Creates an exception whose message is the diagnostic as it prints. */
  public ObjException(Diagnostic diagnostic) {
    super(diagnostic.toString());
    this.diagnostic = diagnostic;
  }

  /** Creates an exception for a fault that occurs once. */
  public ObjException(String source, Location location, Code code, String message) {
    this(new Diagnostic(source, location, code, message, 1));
  }

  /** Returns the fault in full, with the text of its line. */
  public Diagnostic diagnostic() {
    return diagnostic;
  }

  /** Returns the path of the file, or the name that the caller gave the input. */
  public String source() {
    return diagnostic.source();
  }

  /** Returns the line, counted from 1, or 0 where the input as a whole is at fault. */
  public long line() {
    return diagnostic.line();
  }

  /** Returns the column in bytes, counted from 1, or 0 where there is no line. */
  public int column() {
    return diagnostic.column();
  }

  /** Returns the kind of fault. */
  public Code code() {
    return diagnostic.code();
  }
}

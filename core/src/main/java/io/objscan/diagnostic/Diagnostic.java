package io.objscan.diagnostic;

import java.io.Serializable;

/**
 * An error or a warning. A warning stands for all of its kind in one source.
 *
 * @param source the path of the file, or the name that the caller gave the input
 * @param location where it first occurs
 * @param code its kind
 * @param message its cause, in words; control characters from the input are escaped
 * @param count how often it occurs
 */
public record Diagnostic(String source, Location location, Code code, String message, long count)
    implements Serializable {
  /** Escapes control characters in the message. */
  public Diagnostic {
    message = Printable.escape(message);
  }

  /** Returns the line, counted from 1, or 0 where the input as a whole is meant. */
  public long line() {
    return location.line();
  }

  /** Returns the column in bytes, counted from 1, or 0 where there is no line. */
  public int column() {
    return location.column();
  }

  /** Returns {@code source:line:column: message [code]}, which is safe to print. */
  @Override
  public String toString() {
    String place = line() == 0 ? "" : ":" + line() + ":" + column();
    String repeats = count > 1 ? " (" + count + " times)" : "";
    return Printable.escape(source) + place + ": " + message + repeats + " [" + code.id() + "]";
  }
}

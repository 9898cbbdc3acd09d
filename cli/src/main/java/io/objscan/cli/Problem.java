package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** An error or warning to report: one of the library's, or one that only the command meets. */
record Problem(String source, Location location, String code, String message, long count) {
  private static final long MEBIBYTE = 1 << 20;

  static Problem of(Diagnostic diagnostic) {
    return new Problem(
        diagnostic.source(),
        diagnostic.location(),
        diagnostic.code().id(),
        diagnostic.message(),
        diagnostic.count());
  }

  static Problem of(String source, String code, String message) {
    return new Problem(source, Location.NONE, code, message, 1);
  }

  static Problem of(String source, IOException failure) {
    if (failure instanceof ObjException refusal) {
      return of(refusal.diagnostic());
    }
    if (failure instanceof FileSystemException e) {
      return of(Objects.requireNonNullElse(e.getFile(), source), "io-error", reason(e));
    }
    return of(source, "io-error", Objects.requireNonNullElse(failure.getMessage(), "I/O failed"));
  }

  static Problem outOfMemory(String source) {
    long heap = Runtime.getRuntime().maxMemory() / MEBIBYTE;
    String flag = "-Xmx" + (4 * heap / 1024 + 1) + "g";
    return of(
        source,
        "out-of-memory",
        "the model does not fit in Java's heap of "
            + heap
            + " MiB; raise it, as in JAVA_OPTS="
            + flag
            + " objscan ... or java "
            + flag
            + " -jar ...");
  }

  /** The JDK's commonest file exceptions give their cause by their class alone. */
  private static String reason(FileSystemException e) {
    if (e.getReason() != null) {
      return e.getReason();
    } else if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    return e instanceof FileAlreadyExistsException ? "a file is in the way" : "cannot be opened";
  }

  /** Returns the problem as a compiler prints an error, safe for a terminal. */
  String asError(Style style) {
    return render(style.red("error:"), style);
  }

  /** Returns the problem as a compiler prints a warning, safe for a terminal. */
  String asWarning(Style style) {
    return render(style.yellow("warning:"), style);
  }

  private String render(String severity, Style style) {
    String head = style.bold(place()) + " " + severity + " " + description();
    String text = location.text();
    if (text.isBlank()) {
      return head;
    }
    String before = shown(text.substring(0, Math.min(location.caret(), text.length())));
    String caret = " ".repeat(before.codePointCount(0, before.length())) + style.green("^");
    return String.join(System.lineSeparator(), head, shown(text), caret);
  }

  private String place() {
    String position = location.line() == 0 ? "" : location.line() + ":" + location.column() + ":";
    return Printable.escape(source) + ":" + position;
  }

  private String description() {
    String repeats = count > 1 ? " (" + count + " times)" : "";
    return Printable.escape(message) + repeats + " [" + code + "]";
  }

  private static String shown(String line) {
    return Printable.escape(line.replace('\t', ' '));
  }
}

package io.objscan.cli;

import static java.util.Objects.requireNonNullElse;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.mesh.MeshTooLargeException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** An error or warning to report: one of the library's, or one that only the command meets. */
record Problem(String source, Location location, String code, String message, long count) {
  private static final long MEBIBYTE = 1 << 20;
  private static final String IO_ERROR = "io-error";
  private static final String OUT_OF_MEMORY = "out-of-memory";

  /** Work on one file. */
  interface Work {
    void run() throws IOException;
  }

  /** Does the work, and returns why it failed, or null. */
  static @Nullable Problem during(String source, Work work) {
    try {
      work.run();
      return null;
    } catch (IOException e) {
      return of(source, e);
    } catch (MeshTooLargeException e) {
      return of(source, Code.LIMIT_EXCEEDED.id(), String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      // All that the work held is garbage by now, so there is room to go on.
      return isLackOfThreads(e)
          ? of(source, "no-thread", "the system allows no more threads; see ulimit -u")
          : outOfMemory(source);
    }
  }

  static boolean isLackOfThreads(Throwable thrown) {
    return thrown instanceof OutOfMemoryError
        && String.valueOf(thrown.getMessage()).contains("native thread");
  }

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

  private static Problem of(String source, IOException failure) {
    return switch (failure) {
      case ObjException e -> of(e.diagnostic());
      case Refusal e -> of(source, e.code(), String.valueOf(e.getMessage()));
      case FileSystemException e ->
          of(requireNonNullElse(e.getFile(), source), IO_ERROR, reason(e));
      default -> of(source, IO_ERROR, requireNonNullElse(failure.getMessage(), "I/O failed"));
    };
  }

  private static Problem outOfMemory(String source) {
    long heap = Runtime.getRuntime().maxMemory() / MEBIBYTE;
    String flag = "-Xmx" + (4 * heap / 1024 + 1) + "g";
    return of(
        source,
        OUT_OF_MEMORY,
        "the model does not fit in Java's heap of "
            + heap
            + " MiB; raise it, as in JAVA_OPTS="
            + flag
            + " objscan ... or java "
            + flag
            + " -jar ...");
  }

  /** The JDK's commonest file exceptions give their cause by their class alone. */
  static String reason(FileSystemException e) {
    String byClass =
        switch (e) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException _ -> "a file is in the way";
          default -> "cannot be opened";
        };
    return requireNonNullElse(e.getReason(), byClass);
  }

  boolean isOutOfMemory() {
    return code.equals(OUT_OF_MEMORY);
  }

  Problem about(String otherSource) {
    return new Problem(otherSource, location, code, message, count);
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

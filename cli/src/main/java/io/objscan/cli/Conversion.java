package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One model to convert, and what has come of it. One thread at a time uses it. */
final class Conversion {
  final Input input;

  /** Null for standard output. */
  final @Nullable Path output;

  /** The conversion whose input this one's output replaces, which must be done first. */
  @Nullable Conversion replaced;

  /** Whether the output of another conversion replaces this one's input. */
  boolean inputIsReplaced;

  final List<Problem> warnings = new ArrayList<>();
  List<Path> written = List.of();
  boolean skipped;
  @Nullable Problem error;

  Conversion(Input input, @Nullable Path output) {
    this.input = input;
    this.output = output;
  }

  /** Returns a conversion that fails as soon as it is begun. */
  static Conversion refused(Input input, IOException reason) {
    return new Conversion(Input.failed(input.name(), reason), null);
  }

  void warn(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      warnings.add(Problem.of(diagnostic));
    }
  }

  void warn(String code, String message) {
    warnings.add(Problem.of(input.name(), code, message));
  }
}

package io.objscan.cli;

import io.objscan.diagnostic.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Does the conversions of one command, and tells the user of each. */
final class ConvertRun {
  /** Of an ordinary model with its mesh, for each byte of text, and with room to spare. */
  private static final int HEAP_PER_BYTE = 8;

  private static final int USUAL_COMPRESSION = 5;

  private final Terminal terminal;
  private final Converter converter;
  private int converted;
  private int skipped;
  private int failed;
  private int warnings;

  ConvertRun(Terminal terminal, Converter converter) {
    this.terminal = terminal;
    this.converter = converter;
  }

  /** Converts a single file, and returns the exit status. */
  int one(Conversion conversion) {
    convert(conversion, () -> {});
    report(conversion);
    return status();
  }

  /** Converts up to so many files at once, and returns the exit status. */
  int many(List<Conversion> conversions, int atOnce) {
    List<Conversion> crowdedOut = new ArrayList<>();
    try (ProgressBar bar = new ProgressBar(terminal.screen(), System::nanoTime)) {
      Consumer<Conversion> show =
          conversion -> {
            bar.erase();
            report(conversion);
            bar.files(converted + skipped + failed, conversions.size());
          };
      Consumer<Conversion> showOrPutOff =
          conversion -> {
            if (atOnce > 1 && conversion.error != null && conversion.error.isOutOfMemory()) {
              crowdedOut.add(conversion);
            } else {
              show.accept(conversion);
            }
          };
      new Batch<>(conversions, ConvertRun::heapNeeded, this::convert, showOrPutOff).run(atOnce);
      new Batch<>(crowdedOut, ConvertRun::heapNeeded, this::convert, show).run(1);
    }
    terminal.message(summary());
    return status();
  }

  private void convert(Conversion conversion, Runnable awaitTurn) {
    conversion.warnings.clear();
    conversion.error =
        Problem.during(conversion.input.name(), () -> converter.convert(conversion, awaitTurn));
  }

  private static long heapNeeded(Conversion conversion) {
    Path file = conversion.input.path();
    if (file == null) {
      return 0;
    }
    boolean plain = Format.ofFile(file.toString()) == Format.OBJ;
    return file.toFile().length() * HEAP_PER_BYTE * (plain ? 1 : USUAL_COMPRESSION);
  }

  private void report(Conversion conversion) {
    for (Problem warning : conversion.warnings) {
      warnings++;
      terminal.message(warning.asWarning(terminal.errStyle()));
    }
    for (Path file : conversion.written) {
      terminal.println("wrote " + Printable.escape(file.toString()));
    }
    if (conversion.error != null) {
      failed++;
      terminal.message(conversion.error.asError(terminal.errStyle()));
    } else if (conversion.skipped) {
      skipped++;
      terminal.println("skipped " + Printable.escape(String.valueOf(conversion.output)));
    } else {
      converted++;
    }
    terminal.flush();
  }

  private String summary() {
    return Words.count(converted, "file")
        + " converted, "
        + skipped
        + " skipped, "
        + failed
        + " failed, "
        + Words.count(warnings, "warning");
  }

  private int status() {
    return failed > 0 ? Status.REFUSED : Status.FINE;
  }
}

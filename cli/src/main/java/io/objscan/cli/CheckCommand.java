package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code objscan check}. Errors and warnings are its result, so they go to standard output. */
@Command(
    name = "check",
    description = "Print each file's errors and warnings, as a compiler does.",
    footer = {
      "  objscan check model.obj",
      "  objscan check --strict models/",
      "  objscan check --limit INPUT_BYTES=100M - < upload.obj"
    })
final class CheckCommand extends FileCommand {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = FILES)
  List<String> files = new ArrayList<>();

  @Option(names = "--strict", description = "Exit with 1 on a warning too.")
  boolean strict;

  private int errors;
  private int warnings;

  CheckCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public Integer call() {
    // A strict reader would stop at the first warning, and all are to be shown.
    Loader loader = loader(false);
    List<Input> inputs = inputs(files);
    int status = forEach(inputs, input -> show(loader.load(input).model().warnings()));
    terminal.println(
        Words.count(inputs.size(), "file")
            + " checked: "
            + Words.count(errors, "error")
            + ", "
            + Words.count(warnings, "warning"));
    return strict && warnings > 0 ? Main.REFUSED : status;
  }

  private void show(List<Diagnostic> found) {
    for (Diagnostic warning : found) {
      warnings++;
      terminal.println(Problem.of(warning).asWarning(terminal.outStyle()));
    }
  }

  @Override
  void refuse(Input input, Problem problem) {
    errors++;
    terminal.println(problem.asError(terminal.outStyle()));
  }
}

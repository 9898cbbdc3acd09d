package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Printable;
import io.objscan.model.GeometryCheck;
import io.objscan.model.ModelAppearance;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
      "  objscan check --geometry --json prints.zip",
      "  objscan check --limit INPUT_BYTES=100M - < upload.obj"
    })
final class CheckCommand extends FileCommand {
  private static final int VOLUME_DIGITS = 7;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = FILES)
  List<String> files = new ArrayList<>();

  @Option(names = "--strict", description = "Exit with 1 on a warning too.")
  boolean strict;

  @Option(
      names = "--geometry",
      description = "Also look for holes, bad edges and faces, and unused positions.")
  boolean geometry;

  @Option(names = "--json", description = "Print one JSON object a line, and no summary.")
  boolean json;

  private int errors;
  private int warnings;

  CheckCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public Integer call() {
    Loader loader = loader(reader(), /* showsProgress= */ true);
    List<Input> inputs = inputs(files);
    int status = forEach(inputs, input -> check(input, loader.load(input).model()));
    if (!json) {
      terminal.println(
          Words.count(inputs.size(), "file")
              + " checked: "
              + Words.count(errors, "error")
              + ", "
              + Words.count(warnings, "warning"));
    }
    return strict && warnings > 0 ? Status.REFUSED : status;
  }

  private void check(Input input, ObjModel model) throws IOException {
    List<Diagnostic> found = warningsOf(model);
    GeometryCheck shape = geometry ? GeometryCheck.of(model, threads()) : null;
    if (shape != null) {
      found.addAll(shape.warnings());
    }
    warnings += found.size();
    if (json) {
      JsonReport.printCheck(input.name(), found, shape, terminal.out());
    } else {
      print(input, found, shape);
    }
  }

  /** Returns what a mesh would warn of. Only curves and precise positions need one made. */
  private List<Diagnostic> warningsOf(ObjModel model) {
    if (!model.freeForm().isEmpty() || model.hasPrecisePositions()) {
      return new ArrayList<>(mesher().meshSharing(model).warnings());
    }
    List<Diagnostic> found = new ArrayList<>(model.warnings());
    found.addAll(new ModelAppearance(model).warnings());
    return found;
  }

  private void print(Input input, List<Diagnostic> found, @Nullable GeometryCheck shape) {
    for (Diagnostic warning : found) {
      terminal.println(Problem.of(warning).asWarning(terminal.outStyle()));
    }
    if (shape != null) {
      String verdict = shape.isClosed() ? "closed" : "not closed";
      if (shape.volume().isPresent()) {
        verdict += ", volume " + Words.number(shape.volume().getAsDouble(), VOLUME_DIGITS);
      }
      terminal.println(Printable.escape(input.name()) + ": " + verdict);
    }
  }

  @Override
  void refuse(Input input, Problem problem) {
    errors++;
    if (json) {
      JsonReport.printError(input.name(), problem, terminal.out());
    } else {
      terminal.println(problem.asError(terminal.outStyle()));
    }
  }
}

package io.objscan.cli;

import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code objscan info}. */
@Command(
    name = "info",
    description = "Load each file to a mesh, and print what it holds.",
    footer = {
      "  objscan info model.obj",
      "  objscan info --json models/ > report.jsonl",
      "  objscan info --charset Shift_JIS --root assets assets/cars/van.obj",
      "  objscan info download.zip"
    })
final class InfoCommand extends FileCommand {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = FILES)
  List<String> files = new ArrayList<>();

  @Option(names = "--json", description = "Print one JSON object a line, for refused files too.")
  boolean json;

  @Option(names = "--strict", description = "Refuse a file that has a warning.")
  boolean strict;

  InfoCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public Integer call() {
    Loader loader = loader(reader().strict(strict), /* showsProgress= */ true);
    Mesher mesher = mesher();
    TextReport text = new TextReport(terminal);
    return forEach(
        inputs(files),
        input -> {
          Summary summary = summarize(input, loader, mesher);
          if (json) {
            JsonReport.print(summary, terminal.out());
          } else {
            text.print(summary);
          }
        });
  }

  private Summary summarize(Input input, Loader loader, Mesher mesher) throws IOException {
    long start = System.nanoTime();
    Loader.Loaded loaded = loader.load(input);
    long read = System.nanoTime();
    Mesh mesh = mesher.meshSharing(loaded.model());
    long meshed = System.nanoTime();
    if (strict && !mesh.warnings().isEmpty()) {
      throw new ObjException(mesh.warnings().getFirst());
    }
    return Summary.of(input.name(), loaded, mesh, read - start, meshed - read);
  }

  @Override
  void refuse(Input input, Problem problem) {
    if (json) {
      JsonReport.printError(input.name(), problem, terminal.out());
    } else {
      super.refuse(input, problem);
    }
  }
}

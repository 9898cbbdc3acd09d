package io.objscan.cli;

import io.objscan.mesh.Mesher;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands share: the reader's flags, and that one bad file does not stop the rest. */
abstract class FileCommand implements Callable<Integer> {
  static final String FILES =
      "An OBJ file, a folder or zip to search for them, or - for standard input.";

  final Terminal terminal;

  @Mixin ReaderOptions readerOptions = new ReaderOptions();
  @Spec CommandSpec spec = CommandSpec.create();

  FileCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The work on one input. */
  interface Job {
    void run(Input input) throws IOException;
  }

  /** Runs the job on each input, reports each failure, and returns the exit status. */
  final int forEach(List<Input> inputs, Job job) {
    int status = Status.FINE;
    for (Input input : inputs) {
      Problem problem = Problem.during(input.name(), () -> job.run(input));
      if (problem != null) {
        status = Status.REFUSED;
        refuse(input, problem);
      }
      terminal.flush();
    }
    return status;
  }

  /** Reports why an input was refused. */
  void refuse(Input input, Problem problem) {
    terminal.message(problem.asError(terminal.errStyle()));
  }

  final List<Input> inputs(List<String> arguments) {
    if (arguments.indexOf(Input.STANDARD_STREAM) != arguments.lastIndexOf(Input.STANDARD_STREAM)) {
      throw wrongUsage("standard input can be read only once");
    }
    ObjReader reader = reader().build();
    List<Input> inputs = new ArrayList<>();
    for (String argument : arguments) {
      inputs.addAll(Inputs.of(argument, reader));
    }
    return inputs;
  }

  /** Returns the settings that the flags describe. */
  final ObjReader.Builder reader() {
    return readerOptions.reader(spec.commandLine()).toBuilder();
  }

  final Loader loader(ObjReader.Builder reader, boolean showsProgress) {
    return new Loader(
        terminal.in(),
        showsProgress ? terminal.screen() : null,
        reader,
        /* folderIsRoot= */ readerOptions.root == null);
  }

  final int threads() {
    Integer threads = readerOptions.threads;
    return threads == null ? Runtime.getRuntime().availableProcessors() : threads;
  }

  /** Returns a mesher with default settings, but for the number of threads. */
  final Mesher mesher() {
    return Mesher.builder().threads(threads()).build();
  }

  final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}

package io.objscan.cli;

import io.objscan.mesh.MeshTooLargeException;
import io.objscan.mesh.Mesher;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands share: the reader's flags, and that one bad file does not stop the rest. */
abstract class FileCommand implements Callable<Integer> {
  static final String FILES = "An OBJ file, a folder to search for them, or - for standard input.";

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
    int status = Main.FINE;
    for (Input input : inputs) {
      try {
        job.run(input);
      } catch (IOException e) {
        status = Main.REFUSED;
        refuse(input, Problem.of(input.name(), e));
      } catch (MeshTooLargeException e) {
        status = Main.REFUSED;
        refuse(input, Problem.of(input.name(), "limit-exceeded", String.valueOf(e.getMessage())));
      } catch (OutOfMemoryError e) {
        // All that the job held is garbage by now, so there is room to go on.
        status = Main.REFUSED;
        refuse(input, Problem.outOfMemory(input.name()));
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
    return Input.expand(arguments);
  }

  final Loader loader(boolean strict) {
    return new Loader(terminal, readerOptions.reader(spec.commandLine(), strict));
  }

  /** Returns a builder with default settings, but for the number of threads. */
  final Mesher.Builder mesher() {
    Integer threads = readerOptions.threads;
    return threads == null ? Mesher.builder() : Mesher.builder().threads(threads);
  }

  final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}

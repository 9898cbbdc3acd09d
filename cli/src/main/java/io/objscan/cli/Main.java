package io.objscan.cli;

import io.objscan.diagnostic.Printable;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of the {@code objscan} command. */
@Command(
    name = "objscan",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    synopsisSubcommandLabel = "COMMAND",
    description = "Inspects, checks and converts Wavefront OBJ files.",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:Fine.", "1:Some file was refused.", "2:Wrong usage."},
    footerHeading = "%nExamples:%n",
    footer = {
      "  objscan info model.obj",
      "  objscan check --strict models/",
      "  objscan convert model.obj model.glb",
      "  objscan convert --help"
    })
public final class Main {
  private static final List<String> COMMANDS = List.of("info", "check", "convert");

  private Main() {}

  /** Runs the command, and exits with its status. */
  public static void main(String[] args) {
    // No option has these types, and loading their converters would slow every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    Thread.setDefaultUncaughtExceptionHandler(Main::uncaught);
    System.exit(run(Terminal.ofProcess(), args));
  }

  /** A pool's thread dies when it cannot start another, and the work goes on without either. */
  private static void uncaught(Thread thread, Throwable thrown) {
    if (!(thread instanceof ForkJoinWorkerThread && Problem.isLackOfThreads(thrown))) {
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      thrown.printStackTrace(System.err);
    }
  }

  /** Runs the command, and returns its exit status. */
  static int run(Terminal terminal, String... args) {
    try {
      int status = execute(terminal, args);
      terminal.flush();
      return status;
    } catch (Terminal.OutputFailure e) {
      if (e.isClosedPipe()) {
        return Status.CLOSED_PIPE;
      }
      terminal.error("standard output: " + e.getMessage());
      return Status.REFUSED;
    }
  }

  private static int execute(Terminal terminal, String[] args) {
    StringWriter help = new StringWriter();
    Help.Ansi ansi = terminal.outStyle() == Style.COLOR ? Help.Ansi.ON : Help.Ansi.OFF;
    CommandLine command = new CommandLine(new Main());
    // Reading a command's annotations is much of the start-up time, so skip those not needed.
    String first = args.length == 0 ? "" : args[0];
    for (String name : COMMANDS.contains(first) ? List.of(first) : COMMANDS) {
      command.addSubcommand(subcommand(name, terminal));
    }
    command
        .setExpandAtFiles(false) // "@2x.obj" is a model, not a list of arguments.
        .setColorScheme(Help.defaultColorScheme(ansi))
        .setOut(new PrintWriter(help));
    try {
      ParseResult parsed = command.parseArgs(args);
      if (args.length == 0) {
        terminal.message(command.getUsageMessage(Help.Ansi.OFF).stripTrailing());
        return Status.WRONG_USAGE;
      }
      int status = new RunLast().execute(parsed);
      terminal.print(help.toString());
      return status;
    } catch (ParameterException e) {
      explainUsage(terminal, e);
      return Status.WRONG_USAGE;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static FileCommand subcommand(String name, Terminal terminal) {
    return switch (name) {
      case "info" -> new InfoCommand(terminal);
      case "check" -> new CheckCommand(terminal);
      default -> new ConvertCommand(terminal);
    };
  }

  private static void explainUsage(Terminal terminal, ParameterException e) {
    terminal.error(String.valueOf(e.getMessage()));
    if (e instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      String guesses = String.join(" or ", unmatched.getSuggestions());
      terminal.message("Did you mean " + Printable.escape(guesses) + "?");
    }
    terminal.message("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
  }
}

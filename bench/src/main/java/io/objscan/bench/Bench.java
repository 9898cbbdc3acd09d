package io.objscan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that runs suites, saves their results, and reports on all that are saved. */
@Command(
    name = "bench/run",
    sortOptions = false,
    usageHelpWidth = 100,
    description = "Measures objscan, prints a Markdown table and writes an SVG chart.",
    footerHeading = "%nSuites, with rough seconds on two cores once the cache is full:%n")
public final class Bench implements Callable<Integer> {
  @Parameters(paramLabel = "SUITE", description = "Default: model mesh.")
  List<Suite> suites = new ArrayList<>();

  @Mixin Options options = new Options();

  @Option(names = "--report", description = "Only make the table and chart of saved results.")
  boolean reportOnly;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private Bench() {}

  /** Runs the command. The status is 1 if a measurement of objscan failed, 2 for wrong usage. */
  public static void main(String[] args) {
    CommandLine command = new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true);
    List<String> footer = new ArrayList<>();
    for (Suite suite : Suite.values()) {
      String name = Inputs.nameOf(suite);
      footer.add(String.format(Locale.ROOT, "  %-11s %4d  %s", name, suite.seconds, suite.summary));
    }
    command.getCommandSpec().usageMessage().footer(footer.toArray(String[]::new));
    System.exit(command.execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean complete = reportOnly || measure();
    if (!options.prepareOnly) {
      Results results = Results.load(Files.createDirectories(options.results));
      String table = Table.of(results);
      Files.writeString(options.results.resolve("table.md"), table);
      Files.writeString(options.results.resolve("chart.svg"), Chart.of(results));
      System.out.print(table);
      System.err.println("table.md and chart.svg are in " + options.results);
    }
    return complete ? 0 : 1;
  }

  private boolean measure() throws IOException, InterruptedException {
    Environment environment = Environment.of(options);
    Lab lab = new Lab(options);
    Comparisons comparisons = new Comparisons(options, lab, environment.setting());
    boolean complete = true;
    for (Suite suite : suites.isEmpty() ? List.of(Suite.MODEL, Suite.MESH) : suites) {
      try {
        List<Row> rows = comparisons.measure(suite);
        if (!options.prepareOnly) {
          String name = Inputs.nameOf(suite) + "-" + environment.setting();
          Results.save(options.results, name, environment.description(), rows);
        }
      } catch (IOException e) {
        System.err.println("FAILED: " + e);
        complete = false;
      }
    }
    return complete && !lab.hasFailed();
  }
}

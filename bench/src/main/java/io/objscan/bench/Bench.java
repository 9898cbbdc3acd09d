package io.objscan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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
    footerHeading = "%nSuites, in the order of a run:%n")
public final class Bench implements Callable<Integer> {
  @Parameters(paramLabel = "SUITE", description = "Default: those marked with * below.")
  List<Suite> suites = new ArrayList<>();

  @Mixin Options options = new Options();

  @Option(names = "--report", description = "Only make the table and chart of saved results.")
  boolean reportOnly;

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "Put the four small tables and the chart in this page: docs/performance.md.")
  @Nullable Path page;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private Bench() {}

  /** Runs the command. The status is 1 if a measurement of objscan failed, 2 for wrong usage. */
  public static void main(String[] args) {
    CommandLine command = new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true);
    List<String> footer = new ArrayList<>();
    for (Suite suite : Suite.values()) {
      String name = Inputs.nameOf(suite);
      String mark = Suite.DEFAULT.contains(suite) ? "*" : " ";
      footer.add(String.format(Locale.ROOT, "%s %-11s %s", mark, name, suite.summary));
    }
    command.getCommandSpec().usageMessage().footer(footer.toArray(String[]::new));
    System.exit(command.execute(args));
  }

  @Override
  public Integer call() throws IOException {
    boolean complete = reportOnly || measure();
    if (!options.prepareOnly) {
      Path folder = Files.createDirectories(options.resultsOfSetting());
      Results results = Results.load(folder);
      String table = Table.of(results);
      Files.writeString(folder.resolve("table.md"), table);
      Files.writeString(folder.resolve("chart.svg"), Chart.of(results));
      if (page != null) {
        Page.fill(page, results);
      }
      System.out.print(table);
      System.err.println("table.md and chart.svg are in " + folder);
    }
    return complete ? 0 : 1;
  }

  private boolean measure() throws IOException {
    String environment = Environment.describe(options);
    Lab lab = new Lab(options);
    Files.createDirectories(options.data);
    boolean complete = true;
    for (Suite suite : suites.isEmpty() ? Suite.DEFAULT : suites) {
      long start = System.nanoTime();
      try {
        List<Row> rows = Comparisons.measure(suite, options, lab);
        if (!options.prepareOnly && !rows.isEmpty()) {
          // The number keeps the rows of a report in the order of the suites.
          String name = "%02d-%s".formatted(suite.ordinal(), Inputs.nameOf(suite));
          Results.save(options.resultsOfSetting(), name, environment, rows);
        }
      } catch (IOException e) {
        System.err.println("FAILED: " + e);
        complete = false;
      }
      long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
      System.err.println("== " + Inputs.nameOf(suite) + " took " + seconds + " s");
    }
    return complete && !lab.hasFailed();
  }
}

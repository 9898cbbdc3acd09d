package io.objscan.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Measurements that each start a new process, with its default settings. */
final class FreshRuns {
  private static final int RUNS = 5;
  private static final int OUT_OF_MEMORY_STATUS = 3;
  private static final int LEAST_HEAP_MEBIBYTES = 8;
  private static final double HEAP_PRECISION = 1.03;

  private final Options options;

  FreshRuns(Options options) {
    this.options = options;
  }

  double firstLoad(Subject subject, Path file) throws Exception {
    return Programs.median(RUNS, () -> load(subject, file, List.of()).number());
  }

  /** Returns the smallest heap limit, in bytes, under which one load succeeds. */
  double smallestHeap(Subject subject, Input input) throws Exception {
    int tooSmall = LEAST_HEAP_MEBIBYTES - 1;
    int enough = (int) Math.max(LEAST_HEAP_MEBIBYTES, input.bytes() >> 20);
    while (!fits(subject, input.onlyFile(), enough)) {
      tooSmall = enough;
      enough = Math.multiplyExact(enough, 2);
    }
    while (enough > Math.max(tooSmall + 1, tooSmall * HEAP_PRECISION)) {
      int middle = Math.max(tooSmall + 1, (int) Math.sqrt((double) tooSmall * enough));
      if (fits(subject, input.onlyFile(), middle)) {
        enough = middle;
      } else {
        tooSmall = middle;
      }
    }
    return (double) ((long) enough << 20);
  }

  /** Returns the milliseconds from the start of {@code objscan info} to its end. */
  double commandLine(Path file) throws Exception {
    List<String> command =
        List.of(Options.project().resolve("objscan").toString(), "info", file.toString());
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME", options.jdk.toString(), "JAVA_OPTS", String.join(" ", options.jvmFlags));
    // The launcher builds on first use.
    Programs.run(command, environment).checkedOutput();
    return Programs.median(
        RUNS,
        () -> {
          long start = System.nanoTime();
          Programs.run(command, environment).checkedOutput();
          return (System.nanoTime() - start) / 1e6;
        });
  }

  /** Returns the milliseconds that an outside program reports. */
  static double outside(Path program, Path file, boolean firstLoad) throws Exception {
    List<String> command = List.of(program.toAbsolutePath().toString(), file.toString());
    Map<String, String> environment = Map.of("FIRST_LOAD", firstLoad ? "1" : "0");
    return Programs.median(firstLoad ? RUNS : 1, () -> Programs.run(command, environment).number());
  }

  private boolean fits(Subject subject, Path file, int mebibytes) throws Exception {
    Programs.Exit exit =
        load(subject, file, List.of("-Xmx" + mebibytes + "m", "-XX:+ExitOnOutOfMemoryError"));
    return exit.status() != OUT_OF_MEMORY_STATUS && exit.number() > 0;
  }

  private Programs.Exit load(Subject subject, Path file, List<String> flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(options.java().toString()));
    command.addAll(subject.jvmFlags());
    command.addAll(options.jvmFlags);
    command.addAll(flags);
    command.addAll(List.of("-cp", classPath(subject), FirstLoad.class.getName()));
    command.addAll(List.of(subject.name(), file.toString()));
    return Programs.run(command, Map.of());
  }

  /** A JVM opens jars as it searches them, so each side gets only its own. */
  private static String classPath(Subject subject) {
    String jars = "(objscan-bench|" + (subject.isPeer() ? "obj" : "objscan-core|fastutil") + ")-.*";
    return String.join(
        File.pathSeparator,
        Environment.CLASS_PATH.stream().filter(e -> new File(e).getName().matches(jars)).toList());
  }
}

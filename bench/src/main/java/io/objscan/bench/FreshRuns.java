package io.objscan.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Measurements that each start a new process, with its default settings. */
final class FreshRuns {
  private static final int OUT_OF_MEMORY_STATUS = 3;
  private static final int LEAST_HEAP_MEBIBYTES = 8;
  private static final double HEAP_PRECISION = 1.03;
  private static final String CONVERT_HEAP = "-Xmx512m";

  private final Options options;

  FreshRuns(Options options) {
    this.options = options;
  }

  double firstLoad(Subject subject, Input input) throws Exception {
    return Programs.median(options.freshRuns(), () -> load(subject, input, List.of()).number());
  }

  /** Returns the smallest heap limit, in bytes, under which one load succeeds. */
  double smallestHeap(Subject subject, Input input) throws Exception {
    int tooSmall = LEAST_HEAP_MEBIBYTES - 1;
    int enough = (int) Math.max(LEAST_HEAP_MEBIBYTES, input.bytes() >> 20);
    while (!fits(subject, input, enough)) {
      tooSmall = enough;
      enough = Math.multiplyExact(enough, 2);
    }
    while (enough > Math.max(tooSmall + 1, tooSmall * HEAP_PRECISION)) {
      int middle = Math.max(tooSmall + 1, (int) Math.sqrt((double) tooSmall * enough));
      if (fits(subject, input, middle)) {
        enough = middle;
      } else {
        tooSmall = middle;
      }
    }
    return (double) ((long) enough << 20);
  }

  /** Returns the milliseconds from the start of {@code objscan info} to its end. */
  double info(Input input) throws Exception {
    return objscan(List.of(), "info", input.onlyFile().toString());
  }

  double convert(Input input) throws Exception {
    String file = input.onlyFile().toString();
    return objscan(List.of(CONVERT_HEAP), "convert", "--normals", "keep", file, glb().toString());
  }

  double gltfpack(Input input) throws Exception {
    String file = input.onlyFile().toString();
    List<String> command = List.of(options.gltfpack, "-noq", "-i", file, "-o", glb().toString());
    // It takes seconds, and varies little.
    return wholeProcess(command, Map.of(), options.quick ? 1 : options.freshRuns());
  }

  /** Returns the milliseconds that an outside program reports for its first load of a file. */
  double outsideFirstLoad(Path program, Input input) throws Exception {
    List<String> command = command(program, input.files());
    return Programs.median(
        options.freshRuns(), () -> Programs.run(command, Map.of("FIRST_LOAD", "1")).number());
  }

  /** Returns the milliseconds that it reports for each file, going round them all. */
  static double[] outsideWarm(Path program, List<Path> files) throws Exception {
    return Programs.run(command(program, files), Map.of("FIRST_LOAD", "0")).numbers(files.size());
  }

  private static List<String> command(Path program, List<Path> files) {
    return Stream.concat(Stream.of(program.toAbsolutePath()), files.stream())
        .map(Path::toString)
        .toList();
  }

  private double objscan(List<String> jvmFlags, String... arguments) throws Exception {
    String launcher = Options.project().resolve("objscan").toString();
    String flags = String.join(" ", options.jvmFlags) + " " + String.join(" ", jvmFlags);
    Map<String, String> environment =
        Map.of("JAVA_HOME", System.getProperty("java.home"), "JAVA_OPTS", flags);
    // The launcher builds on first use.
    Programs.run(List.of(launcher, "--version"), environment).checkedOutput();
    List<String> command = Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList();
    return wholeProcess(command, environment, options.freshRuns());
  }

  private double wholeProcess(List<String> command, Map<String, String> environment, int runs)
      throws Exception {
    return Programs.median(
        runs,
        () -> {
          try {
            long start = System.nanoTime();
            Programs.run(command, environment).checkedOutput();
            return (System.nanoTime() - start) / 1e6;
          } finally {
            Files.deleteIfExists(glb());
          }
        });
  }

  private Path glb() {
    return options.data.resolve("converted.glb");
  }

  private boolean fits(Subject subject, Input input, int mebibytes) throws Exception {
    Programs.Exit exit =
        load(subject, input, List.of("-Xmx" + mebibytes + "m", "-XX:+ExitOnOutOfMemoryError"));
    return exit.status() != OUT_OF_MEMORY_STATUS && exit.number() > 0;
  }

  private Programs.Exit load(Subject subject, Input input, List<String> flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Options.java()));
    command.addAll(subject.jvmFlags());
    command.addAll(options.jvmFlags);
    command.addAll(flags);
    command.addAll(List.of("-cp", classPath(subject), FirstLoad.class.getName()));
    command.add(subject.id());
    input.files().forEach(file -> command.add(file.toString()));
    return Programs.run(command, Map.of());
  }

  /** A JVM opens each jar when it first searches it, so a library's is opened on the clock. */
  private static String classPath(Subject subject) {
    if (subject instanceof EngineLoad) {
      return String.join(File.pathSeparator, Environment.CLASS_PATH);
    }
    String library = subject.isPeer() ? "obj" : "objscan-core";
    return String.join(
        File.pathSeparator, Stream.of("objscan-bench", library).map(Environment::jarOf).toList());
  }
}

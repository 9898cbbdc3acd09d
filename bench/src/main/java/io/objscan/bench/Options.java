package io.objscan.bench;

import io.objscan.corpus.Workload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the command line can choose. */
final class Options {
  static final long MB = 1_000_000;
  private static final int DEFAULT_MEGABYTES = 200;
  private static final long DEFAULT_SEED = 1;

  @Option(names = "--size", paramLabel = "MB", description = "Size of a large file. Default: 200.")
  double megabytes = DEFAULT_MEGABYTES;

  @Option(names = "--seed", description = "Seed of the generators. Default: 1.")
  long seed = DEFAULT_SEED;

  @Option(
      names = "--workloads",
      split = ",",
      paramLabel = "NAME",
      description = "Instead of each suite's own: ${COMPLETION-CANDIDATES}.")
  List<Workload> workloads = new ArrayList<>();

  @Option(names = "--real", paramLabel = "DIR", description = "A folder of real OBJ files.")
  List<Path> realFolders = new ArrayList<>();

  @Option(
      names = "--quick",
      description = "Fewer forks and iterations, and one workload for the heap and streams.")
  boolean quick;

  @Option(names = "--forks", paramLabel = "N", description = "JVMs for a warm time. Default: 3.")
  int forks = 3;

  @Option(names = "--jvm", paramLabel = "FLAG", description = "A flag for every measured JVM.")
  List<String> jvmFlags = new ArrayList<>();

  @Option(names = "--native", paramLabel = "PROGRAM", description = "An outside loader.")
  List<Path> loaders = new ArrayList<>();

  @Option(
      names = "--native-serial",
      paramLabel = "PROGRAM",
      description = "An outside loader that uses one thread.")
  List<Path> serialLoaders = new ArrayList<>();

  @Option(
      names = "--native-mesh",
      paramLabel = "PROGRAM",
      description = "An outside program that loads to a mesh.")
  List<Path> meshLoaders = new ArrayList<>();

  @Option(
      names = "--native-versions",
      paramLabel = "FILE",
      description = "The outside programs' versions, one a line, for the report.")
  @Nullable Path nativeVersions;

  @Option(
      names = "--gltfpack",
      paramLabel = "PROGRAM",
      description = "For the suite 'convert'. Default: the one on the PATH.")
  String gltfpack = "gltfpack";

  @Option(
      names = "--iteration",
      paramLabel = "MS",
      description = "Length of a JMH iteration. Default: 250.")
  int iterationMillis = 250;

  @Option(names = "--warm-ups", paramLabel = "N", description = "Warm-up iterations. Default: 8.")
  int warmUps = 8;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Cache of generated files. Default: bench/target/data.")
  Path data = project().resolve("bench/target/data");

  @Option(
      names = "--results",
      paramLabel = "DIR",
      description = "Results, in a folder for each setting. Default: bench/target/results.")
  Path results = project().resolve("bench/target/results");

  @Option(names = "--prepare", description = "Only fill the cache of files; measure nothing.")
  boolean prepareOnly;

  List<Path> allLoaders() {
    return Stream.concat(serialLoaders.stream(), loaders.stream()).toList();
  }

  /** Returns what makes figures differ from those of a default run, so that they are kept apart. */
  List<String> setting() {
    List<String> setting = new ArrayList<>(jvmFlags);
    if (megabytes != DEFAULT_MEGABYTES) {
      setting.add("size " + Table.number(megabytes));
    }
    if (seed != DEFAULT_SEED) {
      setting.add("seed " + seed);
    }
    workloads.forEach(workload -> setting.add(workload.id()));
    return setting;
  }

  Path resultsOfSetting() {
    String name = String.join("_", setting()).replaceAll("[^\\w.+=-]+", "-");
    return results.resolve(name.isEmpty() ? "default" : name);
  }

  /** Returns how many new processes a first load, or a whole command, is timed in. */
  int freshRuns() {
    return quick ? 3 : 7;
  }

  /** Returns the size of a large file in bytes. */
  long size() {
    return Math.round(megabytes * MB);
  }

  /** Returns the root of the checkout, which the launcher names. */
  static Path project() {
    return Path.of(System.getProperty("objscan.project", "."));
  }

  /** Returns the launcher of the JDK that runs this, which is also the one measured. */
  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}

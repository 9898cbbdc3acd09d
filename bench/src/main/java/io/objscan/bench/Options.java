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
  static final int DEFAULT_MEGABYTES = 200;
  static final long DEFAULT_SEED = 1;
  static final int DEFAULT_WARM_UPS = 8;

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

  @Option(names = "--real", paramLabel = "DIR", description = "OBJ files for the suite 'real'.")
  @Nullable Path realFiles;

  @Option(names = "--jdk", paramLabel = "DIR", description = "JDK to measure. Default: this one.")
  Path jdk = Path.of(System.getProperty("java.home"));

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
      names = "--iteration",
      paramLabel = "MS",
      description = "Length of a JMH iteration. Default: 250.")
  int iterationMillis = 250;

  @Option(names = "--warm-ups", paramLabel = "N", description = "Warm-up iterations. Default: 8.")
  int warmUps = DEFAULT_WARM_UPS;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Cache of generated files. Default: bench/target/data.")
  Path data = project().resolve("bench/target/data");

  @Option(
      names = "--results",
      paramLabel = "DIR",
      description = "Saved results, table and chart. Default: bench/target/results.")
  Path results = project().resolve("bench/target/results");

  @Option(names = "--prepare", description = "Only fill the cache of files; measure nothing.")
  boolean prepareOnly;

  List<Path> allLoaders() {
    return Stream.concat(serialLoaders.stream(), loaders.stream()).toList();
  }

  /** Returns the size of a large file in bytes. */
  long size() {
    return Math.round(megabytes * MB);
  }

  /** Returns the root of the checkout, which the launcher names. */
  static Path project() {
    return Path.of(System.getProperty("objscan.project", "."));
  }

  Path java() {
    return jdk.resolve("bin").resolve("java");
  }
}

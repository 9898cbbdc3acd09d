package io.objscan.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * What JMH measured of a subject going round some files.
 *
 * @param millis for each file; their sum is the median round of all forks
 */
record WarmRun(List<Double> millis, double allocatedBytes, double busyCores) {
  /** From this size on, slow work lasts long enough for the check in set-up to warm it. */
  private static final long SLOW_BYTES = 10 * Options.MB;

  /** Rounds of real files are longer than this, and those of workloads shorter. */
  private static final int FEW_FILES = 10;

  private static final int ITERATIONS = 5;
  private static final int FEW_ITERATIONS = 3;
  private static final long BASE_HEAP = 500 * Options.MB;
  private static final int HEAP_A_BYTE = 10;
  private static final int PEER_HEAP_A_BYTE = 25;

  static WarmRun failed(int files) {
    return new WarmRun(Collections.nCopies(files, Double.NaN), Double.NaN, Double.NaN);
  }

  static WarmRun of(Options options, Subject subject, List<Input> round)
      throws RunnerException, IOException {
    List<String> files = round.stream().map(input -> input.onlyFile().toString()).toList();
    Files.write(options.data.resolve(LoadBenchmark.FILES), files);
    Path times = Files.writeString(options.data.resolve(LoadBenchmark.TIMES), "");
    boolean slow =
        (subject.isPeer() || (options.quick && subject instanceof Tool))
            && Input.all(round).bytes() >= SLOW_BYTES;
    // Real files depend most on the JIT's choices, so they keep their forks.
    boolean oneFork = options.quick && (subject.isPeer() || round.size() <= FEW_FILES);
    int warmUps = options.quick && round.size() == 1 ? options.warmUps / 2 : options.warmUps;
    TimeValue iteration = TimeValue.milliseconds(options.iterationMillis);
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(LoadBenchmark.class.getName())
                    .param("subject", subject.id())
                    .param("data", options.data.toString())
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.MILLISECONDS)
                    .warmupIterations(slow ? 0 : warmUps)
                    .warmupTime(iteration)
                    .measurementIterations(slow || options.quick ? FEW_ITERATIONS : ITERATIONS)
                    .measurementTime(iteration)
                    .forks(slow || oneFork ? 1 : options.forks)
                    .jvm(Options.java())
                    .jvmArgs(flags(options, subject, round))
                    .addProfiler(GCProfiler.class)
                    .addProfiler(CpuProfiler.class)
                    .shouldFailOnError(true)
                    .output(options.data.resolve("jmh.log").toString())
                    .build())
            .runSingle();
    double roundMillis = result.getPrimaryResult().getStatistics().getPercentile(50);
    return new WarmRun(
        share(roundMillis, Files.readAllLines(times)),
        secondary(result, "gc.alloc.rate.norm"),
        secondary(result, CpuProfiler.BUSY_CORES));
  }

  /**
   * Shares a round's time among its files by their medians. The medians alone would leave out the
   * collector's pauses, which fall on another file each time.
   */
  static List<Double> share(double roundMillis, List<String> iterations) {
    List<String[]> times = iterations.stream().map(line -> line.split(" ", -1)).toList();
    double[] medians =
        IntStream.range(0, times.getFirst().length)
            .mapToDouble(file ->
                Programs.median(times.stream().mapToDouble(t -> Double.parseDouble(t[file]))))
            .toArray();
    double sum = Arrays.stream(medians).sum();
    return Arrays.stream(medians).mapToObj(median -> roundMillis * median / sum).toList();
  }

  @Override
  public String toString() {
    return Table.number(millis.stream().mapToDouble(each -> each).filter(Double::isFinite).sum())
        + " ms";
  }

  private static String[] flags(Options options, Subject subject, List<Input> round) {
    long largest = round.stream().mapToLong(Input::bytes).max().orElseThrow();
    long wanted = BASE_HEAP + largest * (subject.isPeer() ? PEER_HEAP_A_BYTE : HEAP_A_BYTE);
    // The other half is for the page cache.
    long mebibytes = Math.min(wanted, Environment.SYSTEM.getTotalMemorySize() / 2) >> 20;
    List<String> flags = new ArrayList<>(subject.jvmFlags());
    flags.addAll(
        List.of("-Xms" + mebibytes + "m", "-Xmx" + mebibytes + "m", "-XX:+AlwaysPreTouch"));
    flags.addAll(options.jvmFlags);
    return flags.toArray(String[]::new);
  }

  private static double secondary(RunResult result, String name) {
    return requireNonNull(result.getSecondaryResults().get(name), name).getScore();
  }
}

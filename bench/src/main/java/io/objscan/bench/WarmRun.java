package io.objscan.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** What one JMH fork measured of one operation. The time is the median of the iterations. */
record WarmRun(double millis, double allocatedBytes, double busyCores) {
  static final WarmRun FAILED = new WarmRun(Double.NaN, Double.NaN, Double.NaN);

  private static final int ITERATIONS = 5;

  /** From this size on a peer's load lasts long enough for the check in set-up to warm it. */
  private static final long SLOW_BYTES = 100 * Options.MB;

  private static final int SLOW_ITERATIONS = 3;
  private static final long BASE_HEAP = 500 * Options.MB;
  private static final int HEAP_A_BYTE = 10;
  private static final int PEER_HEAP_A_BYTE = 25;

  static WarmRun of(Options options, Subject subject, Input input) throws RunnerException {
    boolean slow = subject.isPeer() && input.bytes() >= SLOW_BYTES;
    TimeValue iteration = TimeValue.milliseconds(options.iterationMillis);
    String files = input.files().stream().map(Path::toString).collect(joining(File.pathSeparator));
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(LoadBenchmark.class.getName())
                    .param("subject", subject.name())
                    .param("files", files)
                    .param("data", options.data.toString())
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.MILLISECONDS)
                    .warmupIterations(slow ? 0 : options.warmUps)
                    .warmupTime(iteration)
                    .measurementIterations(slow ? SLOW_ITERATIONS : ITERATIONS)
                    .measurementTime(iteration)
                    .forks(1)
                    .jvm(options.java().toString())
                    .jvmArgs(flags(options, subject, input))
                    .addProfiler(GCProfiler.class)
                    .addProfiler(CpuProfiler.class)
                    .shouldFailOnError(true)
                    .output(options.data.resolve("jmh.log").toString())
                    .build())
            .runSingle();
    return new WarmRun(
        result.getPrimaryResult().getStatistics().getPercentile(50),
        secondary(result, "gc.alloc.rate.norm"),
        secondary(result, CpuProfiler.BUSY_CORES));
  }

  private static String[] flags(Options options, Subject subject, Input input) {
    long wanted = BASE_HEAP + input.bytes() * (subject.isPeer() ? PEER_HEAP_A_BYTE : HEAP_A_BYTE);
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

package io.objscan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** The one JMH benchmark: any {@link Subject} going round any files. {@link WarmRun} sets it up. */
@State(Scope.Benchmark)
public class LoadBenchmark {
  /** In the folder of data: the files to go round, one a line. */
  static final String FILES = "round.txt";

  /** Likewise: for each measured iteration, a line with the nanoseconds a load of each file. */
  static final String TIMES = "round-times.txt";

  /** The {@link Subject#id}. */
  @Param("Load.MODEL")
  public String subject = "";

  /** The folder of data, which also holds the reference's facts about the files. */
  @Param("")
  public String data = "";

  private final List<Job<?>> jobs = new ArrayList<>();
  private long[] nanos = {};
  private long rounds;

  /** Creates the state; JMH calls this. */
  public LoadBenchmark() {}

  /** Does each job once, which also warms it, and fails unless it agrees with the reference. */
  @Setup
  public void check() throws Exception {
    Subject timed = Subject.withId(subject);
    for (String name : Files.readAllLines(Path.of(data, FILES))) {
      Path file = Path.of(name);
      Job<?> job = timed.prepare(file);
      job.check(Expected.facts(Path.of(data), file));
      jobs.add(job);
    }
    nanos = new long[jobs.size()];
  }

  /** Does each job once. */
  @Benchmark
  public void run(Blackhole blackhole) throws Exception {
    long start = System.nanoTime();
    for (int i = 0; i < nanos.length; i++) {
      blackhole.consume(jobs.get(i).work().call());
      long end = System.nanoTime();
      nanos[i] += end - start;
      start = end;
    }
    rounds++;
  }

  /** Reports each file's time, which JMH does not see. */
  @TearDown(Level.Iteration)
  public void report(IterationParams iteration) throws IOException {
    if (iteration.getType() == IterationType.MEASUREMENT) {
      String line =
          Arrays.stream(nanos)
              .mapToObj(total -> String.valueOf((double) total / rounds))
              .collect(Collectors.joining(" "));
      Files.write(Path.of(data, TIMES), List.of(line), StandardOpenOption.APPEND);
    }
    Arrays.fill(nanos, 0);
    rounds = 0;
  }
}

package io.objscan.bench;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The one JMH benchmark: any {@link Subject} on any files. {@link WarmRun} sets it up. */
@State(Scope.Benchmark)
public class LoadBenchmark {
  /** The name of a {@link Subject}. */
  @Param("MODEL")
  public String subject = "";

  /** The input files, joined like a class path. */
  @Param("")
  public String files = "";

  /** The folder that holds the reference's facts about the files. */
  @Param("")
  public String data = "";

  private final List<Job<?>> jobs = new ArrayList<>();

  /** Creates the state; JMH calls this. */
  public LoadBenchmark() {}

  /** Does each job once, which also warms it, and fails unless it agrees with the reference. */
  @Setup
  public void check() throws Exception {
    for (String name : files.split(File.pathSeparator, -1)) {
      Path file = Path.of(name);
      Job<?> job = Subject.valueOf(subject).prepare(file);
      job.check(Expected.facts(Path.of(data), file));
      jobs.add(job);
    }
  }

  /** Does each job once. */
  @Benchmark
  public void run(Blackhole blackhole) throws Exception {
    for (Job<?> job : jobs) {
      blackhole.consume(job.work().call());
    }
  }
}

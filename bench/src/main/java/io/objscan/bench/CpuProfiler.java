package io.objscan.bench;

import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Tells JMH how many cores were busy on average: the process's CPU time over the time passed. */
public final class CpuProfiler implements InternalProfiler {
  static final String BUSY_CORES = "busy.cores";

  private long cpuStart;
  private long start;

  /** Creates the profiler; JMH calls this. */
  public CpuProfiler() {}

  @Override
  public String getDescription() {
    return "Busy cores";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    cpuStart = Environment.SYSTEM.getProcessCpuTime();
    start = System.nanoTime();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double cpu = (double) (Environment.SYSTEM.getProcessCpuTime() - cpuStart);
    double busy = cpu / (double) (System.nanoTime() - start);
    return List.of(new ScalarResult(BUSY_CORES, busy, "cores", AggregationPolicy.AVG));
  }
}

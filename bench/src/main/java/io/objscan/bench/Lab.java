package io.objscan.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * The meters. Each measurement is taken once in a run, however many rows show it. One that fails is
 * reported and reads as NaN, so that a long run keeps the rest.
 */
final class Lab {
  private final Options options;
  private final FreshRuns fresh;
  private final Map<List<Object>, WarmRun> warmRuns = new HashMap<>();
  private final Map<List<Object>, Double> readings = new HashMap<>();
  private boolean failed;

  Lab(Options options) {
    this.options = options;
    fresh = new FreshRuns(options);
  }

  /** Returns whether a measurement of objscan has failed. A peer's failure does not count. */
  boolean hasFailed() {
    return failed;
  }

  Meter time(Subject subject) {
    return input -> warm(subject, input).millis();
  }

  Meter allocation(Subject subject) {
    return input -> warm(subject, input).allocatedBytes();
  }

  Meter firstLoad(Subject subject) {
    return once(
        "first load of " + subject,
        subject.isPeer(),
        input -> {
          check(subject, input);
          return fresh.firstLoad(subject, input.onlyFile());
        });
  }

  Meter smallestHeap(Subject subject) {
    return once("smallest heap of " + subject, false, input -> fresh.smallestHeap(subject, input));
  }

  /** Returns the size of the arrays that a read returns. */
  Meter modelBytes() {
    return once(
        "size of the model",
        false,
        input -> (double) Facts.arrayBytes(FirstLoad.Objscan.read(input.onlyFile())));
  }

  Meter commandLine() {
    return once("objscan info", false, input -> fresh.commandLine(input.onlyFile()));
  }

  /** Returns the time of whichever outside program is fastest on each input. */
  Meter fastest(List<Path> programs, boolean firstLoad) {
    return input ->
        programs.stream()
            .mapToDouble(program -> outside(program, firstLoad).read(input))
            .min()
            .orElse(Double.NaN);
  }

  /** Returns the serial share by Amdahl's law, from the time on all cores and on one. */
  Meter serialShareBySpeedUp() {
    return input ->
        serialShare(time(Subject.ONE_THREAD).read(input) / time(Subject.MODEL).read(input));
  }

  /**
   * Returns the serial share from idle cores: CPU time over time passed stands for the speed-up.
   */
  Meter serialShareByIdleTime() {
    return input -> serialShare(warm(Subject.MODEL, input).busyCores());
  }

  private static double serialShare(double speedUp) {
    int cores = Runtime.getRuntime().availableProcessors();
    return cores == 1 ? Double.NaN : Math.max(0, (cores / speedUp - 1) / (cores - 1));
  }

  /** Keeps the files that the reference, de.javagl:obj and every outside program all load. */
  Input loadableByAll(List<Path> files) {
    List<Path> programs = new ArrayList<>(options.allLoaders());
    programs.addAll(options.meshLoaders);
    List<Path> kept = new ArrayList<>();
    for (Path file : files) {
      try {
        Input input = new Input("", List.of(file));
        check(Subject.JAVAGL, input);
        check(Subject.JAVAGL_MESH, input);
        for (Path program : programs) {
          FreshRuns.outside(program, file, true);
        }
        kept.add(file);
      } catch (Exception e) {
        System.err.println("leaving out " + file + ": " + firstLine(e));
      }
    }
    return new Input(kept.size() + " of " + files.size() + " real files", kept);
  }

  private Meter outside(Path program, boolean firstLoad) {
    return once(
        (firstLoad ? "first load of " : "") + program,
        true,
        input -> {
          double millis = 0;
          for (Path file : input.files()) {
            millis += FreshRuns.outside(program, file, firstLoad);
          }
          return millis;
        });
  }

  private void check(Subject subject, Input input) throws Exception {
    subject.prepare(input.onlyFile()).check(Expected.facts(options.data, input.onlyFile()));
  }

  private WarmRun warm(Subject subject, Input input) {
    Callable<WarmRun> run = () -> WarmRun.of(options, subject, input);
    return warmRuns.computeIfAbsent(
        List.of(subject, input),
        key -> attempt(subject.name(), subject.isPeer(), input, run, WarmRun.FAILED));
  }

  private interface Measurement {
    double take(Input input) throws Exception;
  }

  private Meter once(String what, boolean peer, Measurement measurement) {
    return input ->
        readings.computeIfAbsent(
            List.of(what, input),
            key -> attempt(what, peer, input, () -> measurement.take(input), Double.NaN));
  }

  private <T> T attempt(String what, boolean peer, Input input, Callable<T> work, T onFailure) {
    System.err.print(
        what + " on " + input.name() + ", " + Table.size((double) input.bytes()) + ": ");
    try {
      // Here rather than in a fork, whose heap is too small for the reference parser.
      for (Path file : input.files()) {
        Expected.facts(options.data, file);
      }
      T result = options.prepareOnly ? onFailure : work.call();
      System.err.println(options.prepareOnly ? "prepared" : result);
      return result;
    } catch (Exception e) {
      failed |= !peer;
      System.err.println("FAILED: " + firstLine(e));
      return onFailure;
    }
  }

  /** JMH wraps a fork's failure, and attaches it as a suppressed exception. */
  private static String firstLine(Throwable failure) {
    if (failure.getCause() != null) {
      return firstLine(failure.getCause());
    }
    Throwable[] suppressed = failure.getSuppressed();
    return suppressed.length > 0
        ? firstLine(suppressed[0])
        : failure.toString().lines().findFirst().orElseThrow();
  }
}

package io.objscan.bench;

import io.objscan.Obj;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The meters. Each measurement is taken once in a run, however many rows show it. One that fails is
 * reported and reads as NaN, so that a long run keeps the rest.
 */
final class Lab {
  private final Options options;
  private final FreshRuns fresh;
  private final Map<List<Object>, WarmRun> warmRuns = new HashMap<>();
  private final Map<List<Object>, Double> readings = new HashMap<>();
  private final Map<List<Object>, Boolean> agreements = new HashMap<>();
  private boolean failed;

  Lab(Options options) {
    this.options = options;
    fresh = new FreshRuns(options);
  }

  /** Returns whether a measurement of objscan has failed. A peer's failure does not count. */
  boolean hasFailed() {
    return failed;
  }

  /** Returns the warm time in JVMs that see no other input. */
  Meter time(Subject subject) {
    return input -> time(subject, List.of(input)).read(input);
  }

  /** Returns the warm time in JVMs that go round these inputs. */
  Meter time(Subject subject, List<Input> round) {
    List<Double> millis = warm(subject, round).millis();
    return input -> millis.get(round.indexOf(input));
  }

  Meter allocation(Subject subject) {
    return input -> warm(subject, List.of(input)).allocatedBytes();
  }

  Meter firstLoad(Subject subject) {
    return once(
        "first load of " + subject.id(),
        subject.isPeer(),
        input -> {
          for (Path file : input.files()) {
            if (!agrees(subject, file)) {
              throw new IllegalStateException(
                  "it does not load " + file + " as the reference does");
            }
          }
          return fresh.firstLoad(subject, input);
        });
  }

  Meter smallestHeap(Subject subject) {
    return once("smallest heap of " + subject, false, input -> fresh.smallestHeap(subject, input));
  }

  /** Returns the size of the arrays that a read returns. */
  Meter modelBytes() {
    return once(
        "size of the model", false, input -> (double) Facts.arrayBytes(Obj.read(input.onlyFile())));
  }

  Meter info() {
    return once("objscan info", false, fresh::info);
  }

  Meter convert() {
    return once("objscan convert", false, fresh::convert);
  }

  Meter gltfpack() {
    return once("gltfpack", true, fresh::gltfpack);
  }

  /** Returns the warm time of the outside program that is fastest on each input alone. */
  Meter fastest(List<Path> programs) {
    return input -> fastest(programs, List.of(input)).read(input);
  }

  /** Returns the same for programs that go round these inputs. */
  Meter fastest(List<Path> programs, List<Input> round) {
    return least(
        programs,
        program -> {
          List<Double> millis = outside(program, round).millis();
          return input -> millis.get(round.indexOf(input));
        });
  }

  Meter fastestFirstLoad(List<Path> programs) {
    return least(
        programs,
        program ->
            once("first load of " + program, true, file -> fresh.outsideFirstLoad(program, file)));
  }

  /** Returns the serial share by Amdahl's law, from the time on all cores and on one. */
  Meter serialShareBySpeedUp() {
    return input -> serialShare(time(Load.ONE_THREAD).read(input) / time(Load.MODEL).read(input));
  }

  /**
   * Returns the serial share from idle cores: CPU time over time passed stands for the speed-up.
   */
  Meter serialShareByIdleTime() {
    return input -> serialShare(warm(Load.MODEL, List.of(input)).busyCores());
  }

  /** Keeps the inputs that every subject loads as the reference does, and names the others. */
  List<Input> loadable(List<Input> inputs, Subject... subjects) {
    return inputs.stream()
        .filter(input -> Stream.of(subjects).allMatch(each -> agrees(each, input.onlyFile())))
        .toList();
  }

  /** A file that the reference refuses is nobody's failure. */
  private boolean agrees(Subject subject, Path file) {
    return agreements.computeIfAbsent(
        List.of(subject, file),
        key -> {
          String refuser = "the reference";
          try {
            Map<String, Long> expected = Expected.facts(options.data, file);
            refuser = subject.id();
            subject.prepare(file).check(expected);
            return true;
          } catch (Exception e) {
            failed |= refuser.equals(subject.id()) && !subject.isPeer();
            System.err.println("leaving out " + file + " for " + refuser + ": " + firstLine(e));
            return false;
          }
        });
  }

  private static double serialShare(double speedUp) {
    int cores = Runtime.getRuntime().availableProcessors();
    return cores == 1 ? Double.NaN : Math.max(0, (cores / speedUp - 1) / (cores - 1));
  }

  /** A program that refuses an input is not the fastest on it. */
  private static Meter least(List<Path> programs, Function<Path, Meter> meterOf) {
    List<Meter> meters = programs.stream().map(meterOf).toList();
    return input ->
        meters.stream()
            .mapToDouble(meter -> meter.read(input))
            .filter(Double::isFinite)
            .min()
            .orElse(Double.NaN);
  }

  private WarmRun outside(Path program, List<Input> round) {
    return warm(
        program.toString(),
        true,
        round,
        () -> {
          double[] millis = FreshRuns.outsideWarm(program, Input.all(round).files());
          return new WarmRun(Arrays.stream(millis).boxed().toList(), Double.NaN, Double.NaN);
        });
  }

  private WarmRun warm(Subject subject, List<Input> round) {
    return warm(subject.id(), subject.isPeer(), round, () -> WarmRun.of(options, subject, round));
  }

  private WarmRun warm(String what, boolean peer, List<Input> round, Callable<WarmRun> run) {
    return warmRuns.computeIfAbsent(
        List.of(what, round),
        key -> attempt(what, peer, Input.all(round), run, WarmRun.failed(round.size())));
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

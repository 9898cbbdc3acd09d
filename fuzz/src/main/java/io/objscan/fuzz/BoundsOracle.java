package io.objscan.fuzz;

import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.summingLong;

import io.objscan.fuzz.Probe.Cost;
import io.objscan.fuzz.Probe.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Holds repetitions of one size to the bounds on heap and time that the library promises. */
final class BoundsOracle implements AutoCloseable {
  static final int MB = 1 << 20;

  private static final int HEAP_PER_BYTE = 16;
  private static final long HEAP_BESIDES = 32 * MB;
  private static final long VISITOR_HEAP = 64 * MB;
  private static final long NANOS_PER_BYTE = 1_000;

  /** Ten times the text may cost twelve times as much. */
  private static final int LARGER = 10;

  private static final int COSTLIER = 12;

  /** So much more for each byte is put down to caches, as the model outgrows them. */
  private static final long CACHE_NANOS_PER_BYTE = 30;

  /** Arrays that grow by doubling allocate up to twice as much at one size as at another. */
  private static final int DOUBLING = 2;

  /** A time is too long only if it is so this often, since compiling and other work add to it. */
  private static final int TIMINGS = 4;

  private final int size;
  private final Path folder = Files.createTempDirectory("objscan-bounds");
  private final ProbeJvm loader;
  private final ProbeJvm visitor = new ProbeJvm(VISITOR_HEAP);
  private final ProbeJvm meter;

  BoundsOracle(int size) throws IOException {
    this.size = size;
    long heap = (long) HEAP_PER_BYTE * size + HEAP_BESIDES;
    loader = new ProbeJvm(heap);
    meter = new ProbeJvm(4 * heap);
  }

  /** Requires that reading and meshing, and a visitor, each get by in their heap. */
  void checkHeap(Repetition repetition) throws IOException {
    run(loader, Task.LOAD, repetition, size);
    ask(visitor, Task.VISIT, repetition, folder.resolve("a.obj"));
  }

  /** Requires that no stage allocates more than in proportion, which needs no clock. */
  void checkAllocation(Repetition repetition) throws IOException {
    List<Cost> large = measure(repetition, size);
    List<Cost> small = measure(repetition, size / LARGER);
    for (int i = 0; i < Math.min(large.size(), small.size()); i++) {
      long allowed = DOUBLING * COSTLIER * small.get(i).bytes() + (long) HEAP_PER_BYTE * size;
      Expect.that(
          repetition + " allocates in proportion, " + small.get(i) + " then " + large.get(i),
          large.get(i).bytes() <= allowed);
    }
  }

  /**
   * Requires that each stage is linear, and that a load and a write take at most a second for each
   * MB.
   */
  void checkTime(Repetition repetition) throws IOException {
    String costs = "";
    for (int i = 0; i < TIMINGS; i++) {
      List<Cost> large = measure(repetition, size);
      List<Cost> small = measure(repetition, size / LARGER);
      if (isQuickAndLinear(small, large)) {
        return;
      }
      costs = small + " then " + large;
    }
    throw new AssertionError(repetition + " of " + size + " bytes is too slow: " + costs);
  }

  /** Returns false if a cheap run at a part of the size shows that it stays well within bounds. */
  boolean mayBreakABound(Repetition repetition) throws IOException {
    int part = size / 4;
    List<Cost> costs = measure(repetition, part);
    long nanos = costs.stream().mapToLong(Cost::nanos).sum();
    long bytes =
        costs.stream().filter(cost -> !cost.stage().equals("write")).mapToLong(Cost::bytes).sum();
    return nanos > NANOS_PER_BYTE * part / 4
        || bytes > (long) HEAP_PER_BYTE * part + HEAP_BESIDES / 4;
  }

  /** Runs every stage in this JVM, and returns whether the repetition was not refused. */
  boolean isAcceptedHere(Repetition repetition, int bytes) throws IOException {
    empty();
    List<Cost> costs = Probe.run(Task.EVERY_STAGE, repetition.write(folder, bytes));
    return costs.stream().anyMatch(cost -> cost.stage().equals("write"));
  }

  private boolean isQuickAndLinear(List<Cost> small, List<Cost> large) {
    for (int i = 0; i < Math.min(large.size(), small.size()); i++) {
      if (large.get(i).nanos() > COSTLIER * small.get(i).nanos() + CACHE_NANOS_PER_BYTE * size) {
        return false;
      }
    }
    // A visit takes the place of the other stages, so it has the time to itself.
    Map<Boolean, Long> nanos =
        large.stream()
            .collect(
                partitioningBy(cost -> cost.stage().equals("visit"), summingLong(Cost::nanos)));
    return Collections.max(nanos.values()) <= NANOS_PER_BYTE * size;
  }

  private List<Cost> measure(Repetition repetition, int bytes) throws IOException {
    return run(meter, Task.EVERY_STAGE, repetition, bytes);
  }

  private List<Cost> run(ProbeJvm jvm, Task task, Repetition repetition, int bytes)
      throws IOException {
    empty();
    return ask(jvm, task, repetition, repetition.write(folder, bytes));
  }

  private static List<Cost> ask(ProbeJvm jvm, Task task, Repetition repetition, Path file)
      throws IOException {
    try {
      return jvm.run(task, file);
    } catch (AssertionError failure) {
      throw new AssertionError(repetition + " fails " + failure.getMessage(), failure);
    }
  }

  private void empty() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
    visitor.close();
    meter.close();
    empty();
    Files.delete(folder);
  }
}

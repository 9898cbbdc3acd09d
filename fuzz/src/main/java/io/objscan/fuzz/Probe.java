package io.objscan.fuzz;

import com.sun.management.ThreadMXBean;
import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import io.objscan.write.ObjWriter;
import io.objscan.write.UnwritableException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts a file through the library and tells what each stage costs. As a program, it takes requests
 * from a {@link ProbeJvm} until its input ends; a failure ends it too.
 */
final class Probe {
  /** What is done with a file. */
  enum Task {
    /** Read and mesh on several threads, which take more heap than one. */
    LOAD,
    VISIT,
    /** Visit, read, mesh and write, on the one thread whose costs are counted. */
    EVERY_STAGE
  }

  /** The CPU time that a stage took and the bytes that it allocated, on the calling thread. */
  record Cost(String stage, long nanos, long bytes) {}

  static final String DONE = "done";

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int SEVERAL_THREADS = 4;

  private interface Stage<T> {
    T run() throws IOException;
  }

  private final List<Cost> costs = new ArrayList<>();

  private Probe() {}

  /** Answers each line of a task and a file with a line for each stage, and one that ends them. */
  public static void main(String[] args) throws IOException {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split(" ", 2);
      for (Cost cost : run(Task.valueOf(words[0]), Path.of(words[1]))) {
        System.out.println(cost.stage() + " " + cost.nanos() + " " + cost.bytes());
      }
      System.out.println(DONE);
    }
  }

  /** A refusal is a right result too, and ends the stages. */
  static List<Cost> run(Task task, Path file) throws IOException {
    Probe probe = new Probe();
    int threads = task == Task.EVERY_STAGE ? 1 : SEVERAL_THREADS;
    ObjReader reader = ObjReader.builder().threads(threads).build();
    if (task != Task.LOAD) {
      probe.measure("visit", () -> reader.visit(file, new ObjVisitor() {}));
    }
    ObjModel model = task == Task.VISIT ? null : probe.measure("read", () -> reader.read(file));
    if (model != null) {
      try {
        probe.measure("mesh", () -> Mesher.builder().threads(threads).build().mesh(model));
      } finally {
        // A caller may keep the model beside its mesh.
        Reference.reachabilityFence(model);
      }
      if (task == Task.EVERY_STAGE) {
        ObjWriter writer = ObjWriter.builder().threads(threads).overwrite(true).build();
        probe.measure("write", () -> writer.write(model, file.resolveSibling("out.obj")));
      }
    }
    return probe.costs;
  }

  private <T> @Nullable T measure(String name, Stage<T> stage) throws IOException {
    long nanos = THREADS.getCurrentThreadCpuTime();
    long bytes = THREADS.getCurrentThreadAllocatedBytes();
    try {
      return stage.run();
    } catch (ObjException | UnwritableException refused) {
      return null;
    } finally {
      costs.add(
          new Cost(
              name,
              THREADS.getCurrentThreadCpuTime() - nanos,
              THREADS.getCurrentThreadAllocatedBytes() - bytes));
    }
  }
}

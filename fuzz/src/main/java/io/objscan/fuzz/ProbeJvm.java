package io.objscan.fuzz;

import io.objscan.fuzz.Probe.Cost;
import io.objscan.fuzz.Probe.Task;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Probe} in a JVM with a capped heap, which is started anew after a failure. */
final class ProbeJvm implements AutoCloseable {
  /** Only a guard against a hang: far more than any run within the bounds takes. */
  private static final int PATIENCE_SECONDS = Integer.getInteger("fuzz.patience", 300);

  private final long heapBytes;
  private @Nullable Process process;

  ProbeJvm(long heapBytes) {
    this.heapBytes = heapBytes;
  }

  /** Throws an {@link AssertionError} with the child's last words if it fails. */
  List<Cost> run(Task task, Path file) throws IOException {
    Process child = started();
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    var _ =
        answered
            .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
            .exceptionally(_ -> child.toHandle().destroyForcibly());
    Writer out = child.outputWriter(StandardCharsets.UTF_8);
    out.write(task + " " + file + "\n");
    out.flush();
    BufferedReader in = child.inputReader(StandardCharsets.UTF_8);
    List<String> lines = new ArrayList<>();
    String line = in.readLine();
    for (; line != null && !line.equals(Probe.DONE); line = in.readLine()) {
      lines.add(line);
    }
    String words = answered.complete(true) ? String.join("\n", lines) : "no end";
    if (line == null) {
      close();
      throw new AssertionError(task + " in " + (heapBytes >> 20) + " MB: " + words);
    }
    return lines.stream().map(ProbeJvm::cost).toList();
  }

  private Process started() throws IOException {
    if (process == null) {
      // With a small young generation, this collector fails only when live objects do not fit.
      process =
          ChildJvm.start(Probe.class, List.of("-Xmx" + heapBytes, "-Xmn8m", "-XX:+UseSerialGC"));
    }
    return process;
  }

  private static Cost cost(String line) {
    String[] words = line.split(" ", -1);
    return new Cost(words[0], Long.parseLong(words[1]), Long.parseLong(words[2]));
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
      process = null;
    }
  }
}

package io.objscan.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a JVM like this one, for what holds for a whole process: its heap, or its kernel. */
final class ChildJvm {
  private ChildJvm() {}

  /** The child has none of this JVM's flags, and writes its errors to its output. */
  static Process start(Class<?> main, List<String> flags) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }
}

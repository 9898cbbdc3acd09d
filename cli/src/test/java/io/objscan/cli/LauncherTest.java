package io.objscan.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the shell launcher in a mock checkout, with a Maven and a Java that only keep notes. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;
  private Path checkout;
  private Path jar;

  @BeforeEach
  void mockCheckout() throws IOException {
    checkout = folder.toRealPath().resolve("a checkout");
    jar = checkout.resolve("cli/target/objscan.jar");
    for (String module : List.of("core", "adapters/gltf", "cli")) {
      Run.write(checkout.resolve(module + "/pom.xml"), "");
      Run.write(checkout.resolve(module + "/src/main/A.java"), "");
    }
    Run.write(checkout.resolve("pom.xml"), "");
    Files.copy(Path.of("../objscan"), checkout.resolve("objscan"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/objscan"));
    script(
        "bin/mvn", "echo noise; echo >> builds; sleep ${SLOW:-0}; echo > cli/target/objscan.jar");
    script("a jdk/bin/java", "printf '%s\\n' \"$@\"");
  }

  private void script(String name, String body) throws IOException {
    Path file = Run.write(folder.resolve(name), "#!/bin/sh\n" + body + "\n");
    assertTrue(file.toFile().setExecutable(true));
  }

  private Run launch(Map<String, String> environment, String... args) throws Exception {
    List<String> command = new ArrayList<>(List.of("sh", "link"));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", folder.resolve("a jdk").toString());
    builder.environment().putAll(environment);
    return Run.process(builder, folder);
  }

  private int builds() throws IOException {
    return Files.readAllLines(checkout.resolve("builds")).size();
  }

  /** Dates the checkout back, so that a change shows even where file times are coarse. */
  private void age() throws IOException {
    try (Stream<Path> files = Files.walk(checkout)) {
      for (Path file : files.toList()) {
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
      }
    }
  }

  @Test
  void buildsQuietlyOnceAndPassesEverythingOn() throws Exception {
    Run run = Expect.status(0, launch(Map.of("JAVA_OPTS", "-Xmx1g *"), "info", "a b", "", "*"));
    String passed = String.join("\n", "-Xmx1g", "*", "-jar", jar + "", "info", "a b", "", "*\n");
    assertTrue(run.out().startsWith("-XX:") && run.out().endsWith(passed), run.out());
    assertEquals("", run.err());
    launch(Map.of());
    assertEquals(1, builds());
  }

  @Test
  void rebuildsAfterASourceChangesOrGoes() throws Exception {
    launch(Map.of());
    age();
    Run.write(checkout.resolve("core/src/main/A.java"), "changed");
    launch(Map.of());
    age();
    Files.delete(checkout.resolve("cli/src/main/A.java"));
    launch(Map.of());
    assertEquals(3, builds());
  }

  @Test
  void twoFirstRunsBuildOnce() throws Exception {
    FutureTask<Run> other = new FutureTask<>(() -> launch(Map.of("SLOW", "1")));
    new Thread(other).start();
    Expect.status(0, launch(Map.of("SLOW", "1")));
    Expect.status(0, other.get());
    assertEquals(1, builds());
  }

  @Test
  void aKilledBuildIsDoneAgain() throws Exception {
    Run.write(jar, "half a jar");
    Run.write(jar.resolveSibling("launcher/lock"), Integer.MAX_VALUE + "\n");
    Expect.status(0, launch(Map.of()));
    assertEquals(1, builds());
  }

  @Test
  void aLocaleThatIsNotInstalledIsReplaced() throws Exception {
    script("a jdk/bin/java", "echo \"[$LC_ALL]\"");
    Map<String, String> absent = Map.of("LC_ALL", "", "LC_CTYPE", "", "LANG", "xx_XX.UTF-8");
    assertEquals("[C.UTF-8]\n", launch(absent).out());
    script("bin/locale", "echo ISO-8859-1");
    assertEquals("[]\n", launch(absent).out());
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_452-b09, 3", "17.0.15+6, 3", "24+36, 3", "25.0.3+9-LTS, 0", "100-ea+1, 0"})
  void anOlderJavaIsRefusedBeforeAnyBuild(String version, int status) throws Exception {
    script("a jdk/bin/java", "echo 'openjdk full version \"" + version + "\"' >&2");
    Run run = Expect.status(status, launch(Map.of()));
    assertEquals(status != 0, run.err().contains("Java 25 or later is needed"), run.err());
    assertEquals(status == 0, Files.exists(jar));
  }

  @Test
  void failuresAreExplained() throws Exception {
    script("bin/mvn", "echo it does not compile; exit 1");
    Run run = Expect.status(3, launch(Map.of()));
    assertEquals("", run.out());
    Expect.contains(run.err(), "it does not compile", "the build failed");
    Expect.contains(Expect.status(3, launch(Map.of("JAVA_HOME", "nowhere"))).err(), "JAVA_HOME");
  }
}

package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"--help", "info --help", "check -h", "convert --help"})
  void helpHasExamples(String line) {
    Run run = Expect.status(0, Run.of((Object[]) line.split(" ", -1)));
    Expect.contains(run.out(), "Usage: objscan", "Examples:", "Exit status:");
    assertEquals("", run.err());
  }

  @Test
  void versionIsTheBuilds() {
    String version = Expect.status(0, Run.of("--version")).out();
    assertTrue(version.matches("objscan \\d+\\.\\d+\\S*\\R"), version);
  }

  @Test
  void noArgumentsGiveHelpAsAMessage() {
    Run run = Expect.status(2, Run.of());
    assertEquals("", run.out());
    Expect.contains(run.err(), "Usage: objscan");
  }

  @ParameterizedTest
  @CsvSource({
    "inof a.obj, Did you mean info",
    "info, FILE",
    "info --jsno a.obj, --json",
    "info - -, only once",
    "info --threads 0 -, thread",
    "info --charset klingon -, not a charset",
    "info --root no/such/folder -, not a folder",
    "info --limit WIDTH=1 -, LINE_BYTES",
    "info --limit LINE_BYTES=1T -, not an amount",
    "info --limit LINE_BYTES=9000000000000G -, not an amount",
    "info --limit LINE_BYTES=-1 -, LINE_BYTES",
    "convert a.obj a.stl, .glb",
    "convert a.obj -, --to",
    "convert --to obj a.obj b.glb, --to",
    "convert --crease-angle 999 a.obj b.glb, angle",
    "convert --origin 1 a.obj b.glb, X",
    "convert --scale 0 a.obj b.glb, error",
    "convert --weld-distance -1 a.obj b.glb, distance",
    "convert --single-sided a.obj b.obj, GLB",
    "convert --tangents a.obj b.obj, GLB",
    "convert --no-copy-textures a.obj b.glb, OBJ",
    "convert -f --skip-existing a.obj b.glb, exclude",
  })
  void wrongUsageIsExplained(String line, String hint) {
    Run run = Expect.status(2, Run.of((Object[]) line.split(" ", -1)));
    assertEquals("", run.out());
    Expect.contains(run.err(), "objscan: error: ", hint, "--help");
  }

  @Test
  void fileNamesAreTakenAsTheyAre() throws IOException {
    Path arguments = Run.write(folder.resolve("arguments"), "--version");
    Expect.status(1, Run.of("info", "@" + arguments));
    Expect.status(0, Run.of("info", Run.write(folder.resolve("${user.name}$$'.obj"), TRIANGLE)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"info", "info --json", "check", "convert --to glb -", "convert --to obj -"})
  void aClosedPipeEndsTheCommandSilently(String line) {
    Run run = failingOutput("Broken pipe", (line + " -").split(" ", -1));
    assertEquals("", Expect.status(141, run).err());
  }

  @Test
  void aLackOfThreadsIsNotBlamedOnTheHeap() {
    Problem problem =
        Problem.during(
            "a.obj",
            () -> {
              throw new OutOfMemoryError("unable to create native thread: possibly out of memory");
            });
    Expect.contains(problem.message(), "ulimit -u");
  }

  @Test
  void resultsAreInTheConsolesCodePage() throws Exception {
    Path model = Run.write(folder.resolve("a.obj"), "o caf\u00e9\n" + TRIANGLE);
    Run run = Expect.status(0, java("-Dstdout.encoding=cp850", "info", model.toString()));
    Expect.contains(new String(run.bytes(), Charset.forName("cp850")), "object caf\u00e9");
  }

  @Test
  void aFullDiskIsReported() {
    Run run = failingOutput("No space left on device", "info", "-");
    Expect.contains(Expect.status(1, run).err(), "standard output: No space left on device");
  }

  private static Run failingOutput(String reason, String... args) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException(reason);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            write(0);
          }
        };
    return Run.into(failing, Style.PLAIN, Style.PLAIN, TRIANGLE, (Object[]) args);
  }

  @Test
  void colourNeedsACapableTerminalAndNoObjection() {
    assertEquals(Style.COLOR, Style.of(true, Map.of("TERM", "xterm", "NO_COLOR", "")));
    assertEquals(Style.PLAIN, Style.of(false, Map.of("TERM", "xterm")));
    assertEquals(Style.PLAIN, Style.of(true, Map.of("TERM", "xterm", "NO_COLOR", "1")));
    assertEquals(Style.PLAIN, Style.of(true, Map.of("TERM", "dumb")));
    assertEquals(Style.PLAIN, Style.of(true, Map.of()));
  }

  @Test
  void theProgressBarShowsOnlyOnLongLoadsAndIsErased() {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    AtomicLong clock = new AtomicLong();
    try (ProgressBar bar = new ProgressBar(new PrintStream(screen, true, UTF_8), clock::get)) {
      bar.progress(1, 2);
      assertEquals(0, screen.size());
      clock.addAndGet(ProgressBar.QUIET_NANOS);
      bar.progress(5_000_000_000L, 10_000_000_000L);
      bar.progress(6_000_000_000L, 10_000_000_000L);
      clock.addAndGet(ProgressBar.QUIET_NANOS);
      bar.progress(7_000_000, -1);
    }
    String half = "[###############---------------] 50% of 10000 MB";
    String unknown = "7 MB read" + " ".repeat(half.length() - 9);
    assertEquals(
        "\r" + half + "\r\r" + unknown + "\r\r" + " ".repeat(9) + "\r", screen.toString(UTF_8));
  }

  @Test
  void aSmallHeapGivesAdviceAndTheNextFileLoads() throws Exception {
    Path large = Run.write(folder.resolve("large.obj"), "v 1 2 3\n".repeat(3_000_000));
    Path small = Run.write(folder.resolve("small.obj"), TRIANGLE);
    Run run = Expect.status(1, java("-Xmx24m", "info", large.toString(), small.toString()));
    assertEquals(1, run.err().lines().count(), run.err());
    Expect.contains(run.err(), "JAVA_OPTS=-Xmx");
    Expect.contains(run.out(), "triangles   1");
    assertFalse((run.out() + run.err()).contains("\033"));
  }

  @Test
  void infoLoadsNoHeavyLibrary() throws Exception {
    Run run = Expect.status(0, java("-verbose:class", "info", "--json", "-"));
    Expect.contains(run.out(), "io.objscan.cli.JsonReport");
    assertFalse(run.out().contains("jackson.databind") || run.out().contains("jgltf"));
    assertEquals("", run.err());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSignalLeavesNoTemporaryFile() throws Exception {
    Path large = Run.write(folder.resolve("large.obj"), "v 1.5 2.5 3.5\n".repeat(200_000));
    File out = Files.createDirectory(folder.resolve("out")).toFile();
    Process process = jvm("-Xmx64m", "convert", large.toString(), out + "/a.obj.gz").start();
    while (process.isAlive() && out.list().length == 0) {
      Thread.sleep(1);
    }
    process.destroy();
    process.waitFor();
    assertEquals(List.of(), Stream.of(out.list()).filter(n -> !n.equals("a.obj.gz")).toList());
  }

  private Run java(String flag, String... args) throws IOException, InterruptedException {
    return Run.process(jvm(flag, args), folder);
  }

  private static ProcessBuilder jvm(String flag, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flag, "-cp", System.getProperty("java.class.path")));
    command.add(Main.class.getName());
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("TERM", "xterm");
    return builder;
  }
}

package io.objscan.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Samples;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles each Java block of the README and docs, and runs it in a folder of the samples. */
class DocumentationTest {
  private static final Path PROJECT = Path.of("..");
  private static final String CLASS = "Example";

  /**
   * A page need not repeat the imports of the library and of the JDK's common packages. A block's
   * own imports of single classes take precedence.
   */
  private static final String USUAL_IMPORTS =
      """
      import io.objscan.*; import io.objscan.diagnostic.*; import io.objscan.mesh.*; \
      import io.objscan.model.*; import io.objscan.read.*; import io.objscan.write.*; \
      import java.io.*; import java.nio.*; import java.nio.charset.*; import java.nio.file.*; \
      import java.util.*;\
      """;

  @TempDir Path folder;

  static List<Snippet> snippets() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(PROJECT.resolve("README.md")));
    try (Stream<Path> docs = Files.list(PROJECT.resolve("docs"))) {
      docs.filter(page -> page.toString().endsWith(".md")).sorted().forEach(pages::add);
    }
    List<Snippet> snippets = new ArrayList<>();
    for (Path page : pages) {
      if (Files.exists(page)) {
        snippets.addAll(Snippet.in(PROJECT.relativize(page).toString(), Files.readAllLines(page)));
      }
    }
    assertFalse(snippets.isEmpty(), "no Java block was found");
    return snippets;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("snippets")
  void blockWorks(Snippet snippet) throws Exception {
    Path source = folder.resolve(CLASS + ".java");
    Files.writeString(source, USUAL_IMPORTS + snippet.asClass(CLASS));
    String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] arguments = {"-proc:none", "-encoding", "UTF-8", "-cp", classPath, source.toString()};
    int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
    assertEquals(0, status, snippet + " does not compile:\n" + errors.toString(UTF_8));
    if (snippet.runs()) {
      run(snippet, classPath);
    }
  }

  @Test
  void blockThatDoesNotCompileFails() {
    assertFails("does not compile", "```java compile-only", "Obj.noSuchMethod();", "```");
  }

  @Test
  void blockThatThrowsFails() {
    assertFails("absent.obj", "```java", "Obj.read(Path.of(\"absent.obj\"));", "```");
  }

  private void assertFails(String reason, String... page) {
    Snippet snippet = Snippet.in("page", List.of(page)).get(0);
    String message = assertThrows(AssertionError.class, () -> blockWorks(snippet)).getMessage();
    assertTrue(message.contains(reason), message);
  }

  /** Only a new process can have the samples in its working directory. */
  private void run(Snippet snippet, String classPath) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path log = folder.resolve("output.log");
    Process process =
        new ProcessBuilder(
                java, "-ea", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath, CLASS)
            .directory(Samples.copyTo(folder).toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertTrue(process.waitFor(2, TimeUnit.MINUTES), snippet + " does not end");
    } finally {
      process.destroyForcibly();
    }
    String output = new String(Files.readAllBytes(log), UTF_8);
    assertEquals(0, process.exitValue(), snippet + " fails:\n" + output);
  }
}

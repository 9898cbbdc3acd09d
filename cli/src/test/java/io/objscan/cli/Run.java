package io.objscan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one run of the command gave. */
@SuppressWarnings("ArrayRecordComponent")
record Run(int status, byte[] bytes, String err) {
  static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  static final JsonMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  static Run of(Object... args) {
    return withInput("", args);
  }

  /** Returns the words of a line, followed by arguments that may hold blanks. */
  static Object[] words(String line, Object... more) {
    List<Object> all = new ArrayList<>(List.of(line.split(" ", -1)));
    all.addAll(List.of(more));
    return all.toArray();
  }

  static Run withInput(String input, Object... args) {
    return styled(Style.PLAIN, Style.PLAIN, input, args);
  }

  static Run styled(Style outStyle, Style errStyle, String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Run run = into(out, outStyle, errStyle, input, args);
    return new Run(run.status(), out.toByteArray(), run.err());
  }

  static Run into(OutputStream out, Style outStyle, Style errStyle, String input, Object... args) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            UTF_8,
            outStyle,
            errStyle,
            null);
    int status =
        Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Run(status, new byte[0], err.toString(UTF_8));
  }

  /** Runs a process to its end, with its output in files in the folder. */
  static Run process(ProcessBuilder builder, Path folder) throws IOException, InterruptedException {
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    return new Run(process.waitFor(), Files.readAllBytes(out), Files.readString(err));
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  String out() {
    return new String(bytes, UTF_8);
  }

  List<JsonNode> jsonLines() {
    List<JsonNode> objects = new ArrayList<>();
    for (String line : out().lines().toList()) {
      objects.add(JSON.readTree(line));
    }
    return objects;
  }

  JsonNode json() {
    return jsonLines().get(0);
  }
}

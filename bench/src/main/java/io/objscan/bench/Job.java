package io.objscan.bench;

import io.objscan.read.ObjReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;

/** The work that is timed, and a way to tell what its result holds. */
record Job<T>(Callable<T> work, Describer<T> describer) {
  /** Gives those {@link Facts} that a result can show. */
  interface Describer<T> {
    Map<String, Long> facts(T result) throws IOException;
  }

  interface StreamReader<T> {
    T read(InputStream in) throws IOException;
  }

  interface StreamWriter {
    void write(OutputStream out) throws IOException;
  }

  static <T> Callable<T> fromStream(Path file, StreamReader<T> reader) {
    return () -> {
      try (InputStream in = Files.newInputStream(file)) {
        return reader.read(in);
      }
    };
  }

  /** Times writing OBJ text to memory. Its facts are those of reading the text back. */
  static Job<ByteArrayOutputStream> writing(StreamWriter writer) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    return new Job<>(
        () -> {
          text.reset();
          writer.write(text);
          return text;
        },
        written ->
            Facts.of(ObjReader.builder().materials(false).build().read(written.toByteArray())));
  }

  /** Does the work, and fails unless it shares facts with those expected, and all are equal. */
  void check(Map<String, Long> expected) throws Exception {
    Map<String, Long> facts = describer.facts(work.call());
    List<String> shared = facts.keySet().stream().filter(expected::containsKey).toList();
    if (shared.isEmpty()
        || !shared.stream().allMatch(k -> Objects.equals(facts.get(k), expected.get(k)))) {
      throw new IllegalStateException("got " + facts + ", but the reference has " + expected);
    }
  }
}

package io.objscan.bench;

import de.javagl.obj.ObjReader;
import io.objscan.corpus.reference.ReferenceMtlParser;
import io.objscan.corpus.reference.ReferenceParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The {@link Facts} that a file must give, worked out once and kept on disk. */
final class Expected {
  /** Past this the reference parser takes longer than the benchmark, so de.javagl:obj stands in. */
  private static final long REFERENCE_BYTES = 100 * Options.MB;

  /** The heap that de.javagl:obj's objects may need for a byte of input. */
  private static final int JAVAGL_HEAP_A_BYTE = 15;

  private static final long COLLECT_BYTES = 10 * Options.MB;

  private Expected() {}

  static Map<String, Long> facts(Path cache, Path file) throws IOException {
    String version = file.toRealPath() + " " + Files.size(file) + Files.getLastModifiedTime(file);
    String name = file.getFileName() + "-" + Integer.toHexString(version.hashCode());
    Path saved = Files.createDirectories(cache.resolve("facts")).resolve(name);
    if (!Files.exists(saved)) {
      Files.write(saved, compute(file).entrySet().stream().map(Object::toString).toList());
      if (Files.size(file) > COLLECT_BYTES) {
        // Gives gigabytes back before anything is timed.
        System.gc();
      }
    }
    Map<String, Long> facts = new TreeMap<>();
    for (String line : Files.readAllLines(saved)) {
      List<String> nameAndValue = List.of(line.split("=", -1));
      facts.put(nameAndValue.get(0), Long.valueOf(nameAndValue.get(1)));
    }
    return facts;
  }

  private static Map<String, Long> compute(Path file) throws IOException {
    if (file.toString().endsWith(".mtl")) {
      return Facts.materials(ReferenceMtlParser.parse(Files.readAllBytes(file)).materials().size());
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) * JAVAGL_HEAP_A_BYTE > Runtime.getRuntime().maxMemory()) {
        System.err.print("(too large for other loaders: checked against a one-thread stream) ");
        return Facts.of(io.objscan.read.ObjReader.builder().threads(1).build().read(in));
      }
      return Files.size(file) > REFERENCE_BYTES
          ? Facts.withVertices(ObjReader.read(in))
          : Facts.withVertices(ReferenceParser.parse(in));
    }
  }
}

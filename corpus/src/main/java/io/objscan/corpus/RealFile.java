package io.objscan.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * An exporter's file from the folder that {@code -Dobjscan.realFiles} names.
 *
 * @param path the model
 * @param triangles the number that an independent reader found
 */
public record RealFile(Path path, int triangles) {
  /** The system property that names a folder of models with an {@code expected.tsv}. */
  public static final String PROPERTY = "objscan.realFiles";

  /** Returns the files whose number of triangles is stated, which leaves out the invalid ones. */
  public static List<RealFile> all() throws IOException {
    Path folder = Path.of(System.getProperty(PROPERTY)).toAbsolutePath();
    List<String> lines = Files.readAllLines(folder.resolve("expected.tsv"));
    int column = List.of(lines.get(0).split("\t", -1)).indexOf("triangles");
    return lines.stream()
        .map(line -> line.split("\t", -1))
        .filter(row -> row.length > column && row[column].matches("\\d+"))
        .map(row -> new RealFile(folder.resolve(row[0]), Integer.parseInt(row[column])))
        .toList();
  }
}

package io.objscan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the user's OBJ files, and picks those that a program might load as it starts. */
final class RealFiles {
  private static final long MEAN_SAMPLE_BYTES = 300_000;

  private RealFiles() {}

  static List<Input> under(List<Path> folders) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Path folder : folders) {
      Path root = folder.toRealPath();
      try (Stream<Path> all = Files.walk(root)) {
        all.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".obj"))
            .filter(Files::isRegularFile)
            .sorted()
            .forEach(file -> inputs.add(new Input(nameOf(root.relativize(file)), List.of(file))));
      }
    }
    return inputs;
  }

  /**
   * Returns that many files in their given order. They are spread evenly by size, once enough of
   * the smallest are passed over for them to average 300 KB.
   */
  static List<Input> sample(List<Input> files, int count) {
    List<Input> bySize = files.stream().sorted(Comparator.comparingLong(Input::bytes)).toList();
    List<Input> sample = bySize;
    for (int from = 0; bySize.size() - from >= count; from++) {
      List<Input> rest = bySize.subList(from, bySize.size());
      sample =
          IntStream.range(0, count)
              .mapToObj(i -> rest.get((int) ((i + 0.5) * rest.size() / count)))
              .toList();
      if (Input.all(sample).bytes() >= count * MEAN_SAMPLE_BYTES) {
        break;
      }
    }
    return files.stream().filter(sample::contains).toList();
  }

  /** Saved results hold a name between tabs. */
  private static String nameOf(Path file) {
    return file.toString().replace('\\', '/').replaceAll("\\p{Cntrl}", "?");
  }
}

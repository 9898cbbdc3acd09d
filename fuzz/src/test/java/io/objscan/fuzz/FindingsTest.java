package io.objscan.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays, through every target, the inputs on which the library and an oracle once disagreed. */
class FindingsTest {
  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/findings"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void staysFixed(Path finding) throws IOException {
    byte[] input = Files.readAllBytes(finding);
    ObjTarget.fuzzerTestOneInput(input);
    MtlTarget.fuzzerTestOneInput(input);
    MesherTarget.fuzzerTestOneInput(input);
    ObjOracle.check(input, List.of(new Setup(Setup.Source.BYTES, 0, 1, false, true)));
    ObjProperties.checkEverySource(input, new Random(1));
  }
}

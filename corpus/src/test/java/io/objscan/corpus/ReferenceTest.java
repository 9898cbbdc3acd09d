package io.objscan.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceParser;
import io.objscan.corpus.reference.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Anchors the reference to results that were stated without it. */
class ReferenceTest {
  private static final Pattern COUNTS =
      Pattern.compile("positions=\\d+ texcoords=\\d+ normals=\\d+ faces=\\d+");

  @ParameterizedTest
  @MethodSource("io.objscan.corpus.Cases#names")
  void givesTheCountsThatACaseExpects(String name, @TempDir Path folder) throws IOException {
    byte[] input = Files.readAllBytes(Cases.copyTo(name, folder));
    String expected = new String(Cases.bytes(name, "expect.txt"), StandardCharsets.UTF_8);
    Matcher counts = COUNTS.matcher(expected);
    if (!counts.find()) {
      Refusal refusal = assertThrows(Refusal.class, () -> ReferenceParser.parse(input));
      assertTrue(expected.contains("line " + refusal.error().line()), refusal.getMessage());
      return;
    }
    ReferenceModel model = ReferenceParser.parse(input);
    String actual =
        "positions=%d texcoords=%d normals=%d faces=%d"
            .formatted(
                model.positions.size() / 3,
                model.texCoords.size() / 2,
                model.normals.size() / 3,
                model.faces.size());
    assertEquals(counts.group(), actual);
  }

  @ParameterizedTest
  @MethodSource("io.objscan.corpus.Samples#names")
  void findsNothingWrongWithASample(String name) throws IOException {
    assertEquals(List.of(), ReferenceParser.parse(Samples.bytes(name)).warnings);
  }
}

package io.objscan.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.reference.Fault;
import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceParser;
import io.objscan.corpus.reference.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Anchors the reference to results that were stated without it. */
class ReferenceTest {
  private static final Pattern COUNTS =
      Pattern.compile("positions=\\d+ texcoords=\\d+ normals=\\d+ faces=\\d+");

  @ParameterizedTest
  @MethodSource("io.objscan.corpus.Cases#names")
  void givesTheErrorOrCountsThatACaseExpects(String name, @TempDir Path folder) throws IOException {
    byte[] input = Files.readAllBytes(Cases.copyTo(name, folder));
    String expected =
        new String(Cases.bytes(name, "expect.txt"), StandardCharsets.UTF_8)
            .toLowerCase(Locale.ROOT);
    if (expected.startsWith("error at line")) {
      Refusal refusal = assertThrows(Refusal.class, () -> ReferenceParser.parse(input));
      assertTrue(expected.contains("line " + refusal.error().line()), refusal.getMessage());
      return;
    }
    ReferenceModel model = ReferenceParser.parse(input);
    Matcher counts = COUNTS.matcher(expected);
    if (counts.find()) {
      String actual =
          "positions=%d texcoords=%d normals=%d faces=%d"
              .formatted(
                  model.positionCount(),
                  model.texCoordCount(),
                  model.normalCount(),
                  model.faces.size());
      assertEquals(counts.group(), actual);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "float-indices, ''",
    "comma-separated, ''",
    "curve-circle, ''",
    "inline-materials, ''",
    "gzip-zero-padded, ''",
    "grouped-coordinates, ambiguous-comma",
    "two-d-vertices, flat-positions",
    "vc-colours, unknown-statement surplus-values",
    "header-comments, ignored-statement",
    "surface-kept, free-form"
  })
  void givesTheWarningsThatADialectExpects(String name, String codes) throws IOException {
    ReferenceModel model = ReferenceParser.parse(Cases.model(name));
    assertEquals(codes, model.warnings.stream().map(Fault::code).collect(Collectors.joining(" ")));
  }

  @ParameterizedTest
  @MethodSource("io.objscan.corpus.Samples#names")
  void findsNothingWrongWithASample(String name) throws IOException {
    assertEquals(List.of(), ReferenceParser.parse(Samples.bytes(name)).warnings);
  }
}

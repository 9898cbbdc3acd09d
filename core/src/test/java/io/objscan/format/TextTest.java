package io.objscan.format;

import static io.objscan.format.Reads.GEOMETRY;
import static io.objscan.format.Reads.TRIANGLE;
import static io.objscan.format.Reads.assertRefused;
import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertTwin;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.content;
import static io.objscan.format.Reads.gzip;
import static io.objscan.format.Reads.materialOfFace;
import static io.objscan.format.Reads.parts;
import static io.objscan.format.Reads.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.objscan.diagnostic.Code;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Line ends, blanks, comments, names and content that is not OBJ. */
class TextTest {
  private static final String CLEAN =
      "o pot\nv 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0.5 1\nvn 0 0 1\ng lid\ns 2\nusemtl clay\nf 1/1/1 2/1/1 3/1/1\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\r\n",
        "\r",
        "\r\r\n",
        "\n\n\n",
        " \t\n",
        "\n\t  ",
        "\n\0\n",
        "\0\r\n\0",
        "\n\ufeff",
        "\n \ufeff ",
        "\u001a\n",
        "\f\u000b\n"
      })
  void whatStandsBetweenStatementsChangesNothing(String between) throws IOException {
    assertTwin(CLEAN, CLEAN.replace("\n", between));
    assertTwin(CLEAN, between + CLEAN.strip().replace("\n", between));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\t",
        "   ",
        " \t ",
        "\f",
        "\u000b",
        " \\\n",
        "\\\n",
        " \\ \t\r\n  ",
        "\\\r\r\n",
        " \\\n\n \n\0\n",
        " \\\n \\\n"
      })
  void blanksAndContinuationsSeparateWords(String blank) throws IOException {
    assertTwin(CLEAN, CLEAN.replace(" ", blank));
  }

  @Test
  void eachKindOfLineEndCountsItsLines() {
    assertRefused("v 0 0 0\r\nv 0 0 0\rv 0 0 0\r\r\n\nv 0 x 0", Code.BAD_NUMBER, 6, 5);
  }

  @Test
  void aContinuationInANameIsOneSpace() throws IOException {
    assertTwin(TRIANGLE + "o a b\nf 1 2 3", TRIANGLE + "o a  \\  \n\n   b\nf 1 2 3 \\");
  }

  @Test
  void aFaultIsPlacedOnItsPhysicalLine() {
    assertRefused("v 1 \\\n\n  2 x\n", Code.BAD_NUMBER, 3, 5);
    assertRefused("\n vn 1 \\\n 2\n", Code.MISSING_VALUES, 2, 2);
    assertRefused(TRIANGLE + "f 1 \\\n2 \\\n 9\n", Code.POSITION_OUT_OF_RANGE, 6, 2);
  }

  @Test
  void aCommentIsNeverContinued() throws IOException {
    assertTwin(TRIANGLE, "# C:\\art\\\nv 0 0 0 # x \\\nv 2 0 0 \\\n# y \\\nv 0 3 0\n");
  }

  @Test
  void aBackslashStraightAfterAHighByteIsText() throws IOException {
    ObjModel model = read(TRIANGLE + "g é\\\nf 1 2 3\n");
    assertEquals(List.of("|é\\|-|1"), parts(model.faces()));
  }

  @Test
  void commentsMayFollowAValueAtOnce() throws IOException {
    assertTwin(CLEAN, CLEAN.replace("\n", " # 1 2 3\n"));
    assertTwin(
        TRIANGLE + "s 1\nf 1 2 3", "#a\nv 0 0 0#1\nv 2 0 0.#x\nv 0 3 0\ns 1#2\ng#3\nf 1 2 3#4");
    assertTwin("v 1 1 1", "v 1 1 1.#note");
  }

  @Test
  void aHashInANameIsACommentOnlyBetweenBlanks() throws IOException {
    ObjModel model =
        read(TRIANGLE + "o Box#1 # c\ng #a b# #\nusemtl Material #25\nmtllib #x.mtl # y\nf 1 2 3");
    assertEquals(List.of("Box#1|#a,b#|Material #25|1"), parts(model.faces()));
    assertEquals(List.of(Name.of("#x.mtl")), model.libraries());
  }

  @Test
  void keywordsMayBeInAnyCase() throws IOException {
    assertTwin(
        CLEAN + "l 1 2\np 1\nmtllib a\n",
        """
        O pot
        V 0 0 0
        V 2 0 0
        v 0 3 0
        VT 0.5 1
        vN 0 0 1
        G lid
        S 2
        UseMtl clay
        F 1/1/1 2/1/1 3/1/1
        L 1 2
        P 1
        MTLLIB a
        """);
  }

  @Test
  void aWrongCharsetMergesNoNames() throws IOException {
    byte[] bytes = (TRIANGLE + "usemtl ä\nf 1 2 3\nusemtl ö\nf 1 2 3\n").getBytes(ISO_8859_1);
    ObjModel model = read(GEOMETRY, bytes);
    assertEquals(2, model.materials().size());
    assertArrayEquals("ö".getBytes(ISO_8859_1), materialOfFace(model, 1).rawName().bytes());
    assertEquals(Code.WRONG_CHARSET, model.warnings().get(0).code());
    assertEquals(4, model.warnings().get(0).line());
    assertSays(model.warnings().get(0).message(), "charset");

    ObjModel right = read(GEOMETRY.toBuilder().charset(ISO_8859_1).build(), bytes);
    assertEquals(List.of("||ä|1", "||ö|1"), parts(right.faces()));
    assertWarnings(right.warnings());
  }

  @Test
  void gzipAndUtf16AreKnownByTheirSignatures() throws IOException {
    String text = CLEAN.replace("pot", "café");
    byte[] little = ("\ufeff" + text).getBytes(UTF_16LE);
    byte[] big = ("\ufeff" + text).getBytes(UTF_16BE);
    for (byte[] bytes : List.of(gzip(text.getBytes(UTF_8)), little, big, gzip(little))) {
      assertEquals(content(read(text)), content(read(GEOMETRY, bytes)));
    }
  }

  @Test
  void unknownStatementsAreSkippedAndKeywordsMatchWhole() throws IOException {
    ObjModel model = read(TRIANGLE + "lod 1 2\nvc 1 2 3\nshadow_obj a\nfoo 1 2 3\nparm u 1 2\n");
    assertEquals(content(read(TRIANGLE)), content(model));
    assertWarnings(model.warnings(), "ignored-statement@4x2", "unknown-statement@5x2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "V-21.0 1 2",
        "v1 2 3",
        "vt.5 1",
        "vn+1 0 0",
        "f1 2 3",
        "v\u00a01 2 3",
        "\u00a0v 1 2 3"
      })
  void aKeywordRunTogetherIsAnError(String line) {
    assertRefused(TRIANGLE + line, Code.MISSING_BLANK, 4, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!DOCTYPE html>\n<html><body>404</body></html>\n",
        "version https://example.com/spec/v1\noid sha256:4d7a\nsize 12345\n",
        "d\u0086\u0003\0\0\0.text\0\0\0\n.data\0\0"
      })
  void otherContentIsNotObj(String text) {
    assertSays(assertRefused(text, Code.NOT_OBJ, 1, 1).getMessage(), "Wavefront OBJ");
  }

  @Test
  void onlyAnErrorBeforeAnyValidStatementAndWithNoKeywordDoubtsTheFormat() {
    String glued = "V-21.0 3 4\n";
    assertSays(assertRefused(glued, Code.MISSING_BLANK, 1, 1).getMessage(), "Wavefront OBJ");
    String later = assertRefused(TRIANGLE + glued, Code.MISSING_BLANK, 4, 1).getMessage();
    assertFalse(later.contains("Wavefront OBJ"), later);
    String keyword = assertRefused("p 0.3 0.3 0.4", Code.BAD_INDEX, 1, 3).getMessage();
    assertFalse(keyword.contains("Wavefront OBJ"), keyword);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\ufeff", "# only\r\n  # comments", "\0\0\0"})
  void nothingGivesAnEmptyModel(String text) throws IOException {
    ObjModel model = read(text);
    assertEquals(content(ObjModel.builder().build()), content(model));
    assertWarnings(model.warnings());
  }

  @Test
  void warningsAreGroupedEarliestFirst() throws IOException {
    ObjModel model = read(TRIANGLE + "f 1/5 2 3\nf 1 2\nwhat\nf 1\nf 1/5 2/5 3\n");
    assertWarnings(
        model.warnings(), "texcoord-out-of-range@4x3", "short-face@5x2", "unknown-statement@6");
  }

  @Test
  void strictModeThrowsTheEarliestFault() {
    ObjReader strict = GEOMETRY.toBuilder().strict(true).build();
    byte[] warningFirst = (TRIANGLE + "f 1 2\nwhat\nv x\n").getBytes(UTF_8);
    assertRefused(strict, warningFirst, Code.SHORT_FACE, 4, 1);
    assertRefused(strict, (TRIANGLE + "v x\nf 1 2\n").getBytes(UTF_8), Code.BAD_NUMBER, 4, 3);
  }

  @Test
  void syntaxErrorsComeBeforeRangeErrors() {
    assertRefused(TRIANGLE + "f 1 2 9\nv 1 2 x\nv y 1 2\n", Code.BAD_NUMBER, 5, 7);
    assertRefused(TRIANGLE + "l 1 8\nf 1 2 9\n", Code.POSITION_OUT_OF_RANGE, 4, 5);
  }
}

package io.objscan.internal.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Statement;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The places and hints of diagnostics, and the edges of the rules for statements. */
class StatementEdgesTest {
  private static final String POSITIONS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

  @ParameterizedTest
  @ValueSource(strings = {"f 1 2 3", "l 1 2", "p 1", "o a", "g a", "s 1", "usemtl a", "vt 0"})
  void oneValidStatementShowsThatTheTextIsObj(String line) {
    assertFalse(error(line + "\nv1 2 3").message().contains("may not be"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"f 1 2", "l 1", "p", "o", "s", "# a", "odd", "vp 1", "call a"})
  void otherStatementsDoNot(String line) {
    assertTrue(error(line + "\nv1 2 3").message().contains("may not be"));
    assertEquals(Code.NOT_OBJ, error(line + "\nodd").code());
  }

  @Test
  void anErrorInAContinuationHasItsOwnLineAndColumn() {
    String text = "v 1 \\\n 2 \\\n 3\nv 1 \\\r\n\r\n 2\\\r  x \\\n 4\n";
    assertEquals(new Location(7, 3, "  x \\", 2), error(text).location());
    assertEquals(new Location(2, 1, "x 2", 0), error("v 1\\\r\nx 2").location());
  }

  @Test
  void aLongLineIsCutAroundTheFault() {
    Location location = error("f" + " 1".repeat(200) + " x" + " 1".repeat(200)).location();
    assertEquals(403, location.column());
    assertEquals(2 * Statement.EXCERPT_REACH, location.text().length());
    assertEquals('x', location.text().charAt(location.caret()));
  }

  @Test
  void aBadNumberNamesItsLikelyCause() {
    assertTrue(error("v 1\u00a02 3").message().contains("no-break space"));
    assertTrue(error("v 1,2,3").message().contains("separated by blanks"));
    assertTrue(error("v 1;2;3").message().contains("separated by blanks"));
    assertTrue(error(POSITIONS + "v 1 2 x").message().endsWith("'x' is not a number"));
    assertTrue(error(POSITIONS + "vn").message().endsWith("needs 3 values but has 0"));
  }

  @Test
  void aRangeFaultPointsAtItsIndex() throws IOException {
    List<Diagnostic> warnings = read(POSITIONS + "f 1 2/77 3//888", 64).warnings();
    assertEquals(List.of(7, 13), warnings.stream().map(Diagnostic::column).toList());
    assertTrue(warnings.get(1).message().contains("'888'"));
  }

  @Test
  void onlyAKeywordBesideANumberOrForeignTextIsAnError() throws IOException {
    for (String line : List.of("v\u00a01 2 3", "\u00a0vn 1 2 3", "f.5", "vt+1")) {
      assertEquals(Code.MISSING_BLANK, error(POSITIONS + line).code(), line);
    }
    for (String line : List.of("v_x 1", "v\0x 1", "\u00a0v_x 1", "\u00a0")) {
      assertEquals(Code.UNKNOWN_STATEMENT, read(POSITIONS + line, 64).warnings().get(0).code());
    }
  }

  @Test
  void aContinuationSkipsEmptyLinesAtEveryBlockSize() throws IOException {
    String text = POSITIONS + "f 1 \\\n\n\ufeff\n \0\n2 \\\n3\n";
    for (int blockSize = 1; blockSize <= text.length(); blockSize++) {
      assertArrayEquals(new int[] {0, 1, 2}, read(text, blockSize).faces().positionIndices());
    }
  }

  @Test
  void colourBlocksKeepWholeGroups() throws IOException {
    ObjModel clean = read(POSITIONS + "#MRGB 00000000ff0000ff \0\n#MRGB\n#MRGB ", 64);
    assertArrayEquals(new float[] {0, 0, 0, 0, 0, 1, 1, 1, 1}, clean.colors());
    assertEquals(List.of(), clean.warnings());
    ObjModel cut = read(POSITIONS + "#MRGB 00ff0000ff", 64);
    assertArrayEquals(new float[] {1, 0, 0, 1, 1, 1, 1, 1, 1}, cut.colors());
    assertEquals(Code.BAD_COLOR_BLOCK, cut.warnings().get(0).code());
  }

  @Test
  void namesWithOneHashStayApart() throws IOException {
    StringBuilder text = new StringBuilder(POSITIONS);
    for (int i = 0; i < 128; i++) {
      String name = Integer.toBinaryString(128 + i).replace("0", "Aa").replace("1", "BB");
      text.append("o " + name + "\nf 1 2 3\ng " + name + "\n");
    }
    List<Part> parts = read(text.toString(), 1 << 16).faces().parts();
    assertEquals(128, parts.stream().map(Part::object).distinct().count());
    assertEquals(List.of(parts.get(126).object()), parts.get(127).groups());
  }

  @Test
  void eachUseOfAGarbledNameCounts() throws IOException {
    byte[] text = "o T\u00fcr\n".repeat(3).getBytes(ISO_8859_1);
    assertEquals(3, ObjReader.builder().build().read(text).warnings().get(0).count());
  }

  @Test
  void aFaceThatIsLeftOutLeavesNoIndexStream() throws IOException {
    ObjModel model = read(POSITIONS + "vt 0 0\nf 1 2 3\nf 1/1 2/1\nf 1 2 3 1\nf 1 2 3\n", 1 << 16);
    assertEquals(0, model.faces().texCoordIndices().length);
    assertEquals(List.of(3, 4, 3), List.of(0, 1, 2).stream().map(model.faces()::size).toList());
  }

  private static ObjModel read(String text, int blockSize) throws IOException {
    return ObjReader.builder().blockSize(blockSize).build().read(text.getBytes(UTF_8));
  }

  private static Diagnostic error(String text) {
    return assertThrows(ObjException.class, () -> read(text, 1 << 16)).diagnostic();
  }
}

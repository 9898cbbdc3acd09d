package io.objscan.format;

import static io.objscan.format.Reads.TRIANGLE;
import static io.objscan.format.Reads.assertRefused;
import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertTwin;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.content;
import static io.objscan.format.Reads.corners;
import static io.objscan.format.Reads.floats;
import static io.objscan.format.Reads.parts;
import static io.objscan.format.Reads.read;
import static io.objscan.format.Reads.smoothingByFace;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.Obj;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faces, polylines, points, and the state that they carry. */
class ElementsTest {
  private static final String VERTICES = TRIANGLE + "vt 0 0\nvt 1 0\nvn 0 0 1\nvn 0 1 0\n";

  @Test
  void cornerFormsMayBeMixed() throws IOException {
    ObjModel model = read(VERTICES + "f 1 2/2 3//2\nfo 1/1/2 2/ 3// +1/2/\n");
    assertEquals(List.of(List.of(0, 1, 2), List.of(0, 1, 2, 0)), corners(model.faces()));
    assertArrayEquals(new int[] {-1, 1, -1, 0, -1, -1, 1}, model.faces().texCoordIndices());
    assertArrayEquals(new int[] {-1, -1, 1, 1, -1, -1, -1}, model.faces().normalIndices());
    assertWarnings(model.warnings());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1/1/1/1/1", "1////", "/1", "a", "1.5", "1/x", "1-", "-", "1,2"})
  void otherCornersAreErrors(String corner) {
    ObjException error =
        assertThrows(ObjException.class, () -> read(VERTICES + "f 1 2 " + corner + "\n"));
    assertEquals(Code.BAD_INDEX, error.code());
    assertEquals(8, error.line());
    assertSays(error.getMessage(), corner);
  }

  @Test
  void negativeIndicesCountBackFromTheirLine() throws IOException {
    assertTwin(
        VERTICES + "f 1/1/2 2/2/1 3/2/2\n" + VERTICES + "f 1/1/1 5/4/3 6/3/4\nl 6 1\np 5",
        VERTICES
            + "f -3/-2/-1 -2/-1/-2 -1/-1/-1\n"
            + VERTICES
            + "f -6/-4/-4 -2/-1/-2 -1/-2/-1\nl -1 -6\np -2");
  }

  @Test
  void anIndexMayPointForward() throws IOException {
    assertTwin(VERTICES + "f 1/1/1 2/2/2 3/1/1\n", "f 1/1/1 2/2/2 3/1/1\n" + VERTICES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"0", "-0", "5", "-4", "4294967297", "-4294967297", "99999999999999999999999"})
  void aBadPositionIndexIsAnErrorAtItsLine(String index) {
    for (String keyword : List.of("f", "l", "p")) {
      String text = TRIANGLE + keyword + " 1 2 " + index + "\nv 1 1 1\n";
      assertRefused(text, Code.POSITION_OUT_OF_RANGE, 4, 7);
    }
  }

  @Test
  void theRangeErrorGivesIndexAndCount() {
    String text = TRIANGLE.repeat(9) + "f 1 2 31";
    assertSays(assertRefused(text, Code.POSITION_OUT_OF_RANGE, 28, 7).getMessage(), "31", "27");
  }

  @Test
  void otherBadIndicesAreAbsent() throws IOException {
    ObjModel model = read(VERTICES + "f 1/0/1 2/3/-3 3/2/99999999999\n");
    assertArrayEquals(new int[] {-1, -1, 1}, model.faces().texCoordIndices());
    assertArrayEquals(new int[] {0, -1, -1}, model.faces().normalIndices());
    assertWarnings(model.warnings(), "texcoord-out-of-range@8x2", "normal-out-of-range@8x2");
    assertArrayEquals(new int[0], read(TRIANGLE + "f 1/1 2/2 3/3").faces().texCoordIndices());
  }

  @Test
  void shortElementsAreLeftOutUnchecked() throws IOException {
    ObjModel model = read(TRIANGLE + "f 1/1 99\nf\nl 0\nf 1 2 3\n");
    assertEquals(content(read(TRIANGLE + "f 1 2 3")), content(model));
    assertWarnings(model.warnings(), "short-face@4x2", "short-polyline@6");
  }

  @Test
  void polylinesAndPointsTakeEveryCornerForm() throws IOException {
    ObjModel model = read(VERTICES + "g a\nl 1/1 2/2 3\ng b\nl 3//1 1\np 1 3/2/1\n");
    assertEquals(List.of(List.of(0, 1, 2), List.of(2, 0)), corners(model.polylines()));
    assertArrayEquals(new int[] {0, 1, -1, -1, -1}, model.polylines().texCoordIndices());
    assertEquals(List.of("|a|-|1", "|b|-|1"), parts(model.polylines()));
    assertEquals(List.of(List.of(0), List.of(2)), corners(model.points()));
    assertArrayEquals(new int[] {-1, 0}, model.points().normalIndices());
    assertEquals(0, model.faces().count());
  }

  @Test
  void verticesAloneAreAPointCloud() throws IOException {
    ObjModel model = read(TRIANGLE);
    assertArrayEquals(floats(0, 0, 0, 2, 0, 0, 0, 3, 0), model.positions());
    assertEquals(3, Mesher.builder().build().mesh(model).vertexCount());
    assertWarnings(model.warnings());
  }

  @Test
  void eachStateLastsUntilTheNextOfItsKind() throws IOException {
    String states = "F o a  b\nF g x y\nF usemtl red clay\nF s 3\nF o c\nF g\nF usemtl\nF o\nF ";
    ObjModel model = read(TRIANGLE + states.replace("F ", "f 1 2 3\n"));
    assertEquals(
        List.of(
            "||-|1",
            "a  b||-|1",
            "a  b|x,y|-|1",
            "a  b|x,y|red clay|2",
            "c|x,y|red clay|1",
            "c||red clay|1",
            "c||-|1",
            "||-|1"),
        parts(model.faces()));
    assertArrayEquals(new int[] {0, 0, 0, 0, 3, 3, 3, 3, 3}, smoothingByFace(model));
  }

  @Test
  void equalNeighboursMergeAndNoPartIsEmpty() throws IOException {
    ObjModel model = read(TRIANGLE + "g a\ns 1\nf 1 2 3\ng b\ns 2\ng a\ns 1\nf 1 2 3\ng c\n");
    assertEquals(List.of("|a|-|2"), parts(model.faces()));
    assertArrayEquals(new int[] {1}, model.faces().smoothingGroups());
  }

  @ParameterizedTest
  @CsvSource({"on,1", "ON,1", "off,0", "0,0", "'',0", "12 34,12", "4294967295,-1"})
  void smoothingGroupsAreNumbersOrSwitches(String word, int group) throws IOException {
    ObjModel model = read(TRIANGLE + "s 7\ns " + word + "\nf 1 2 3\n");
    assertArrayEquals(new int[] {group}, smoothingByFace(model));
    assertWarnings(model.warnings());
  }

  @ParameterizedTest
  @ValueSource(strings = {"smooth", "-1", "1.5", "4294967296"})
  void aBadSmoothingGroupIsOff(String word) throws IOException {
    ObjModel model = read(TRIANGLE + "s 7\ns " + word + "\nf 1 2 3\n");
    assertArrayEquals(new int[] {0}, smoothingByFace(model));
    assertWarnings(model.warnings(), "bad-smoothing-group@5");
  }

  @Test
  void freeFormStatementsAreKeptAndOnlyASurfaceWarns() throws IOException {
    String keywords =
        "vp cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con ctech stech mg ";
    ObjModel model = read(TRIANGLE + keywords.replace(" ", " 1 2 3\n") + "f 1 2 3\n");
    assertEquals(content(read(TRIANGLE + "f 1 2 3")), content(model));
    assertEquals(
        List.of(keywords.replace(" ", " 1 2 3\n").split("\n", 0)), model.freeForm().statements());
    assertWarnings(model.warnings(), "free-form@11");
  }

  @Test
  void callAndCshAreNeverFollowed(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("other.obj"), TRIANGLE);
    Path marker = folder.resolve("ran");
    String text = TRIANGLE + "call other.obj\ncsh touch " + marker + "\n";
    ObjModel model = Obj.read(Files.writeString(folder.resolve("model.obj"), text));
    assertEquals(3, model.positionCount());
    assertFalse(Files.exists(marker));
    assertWarnings(model.warnings(), "command-ignored@4x2");
  }
}

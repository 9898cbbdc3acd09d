package io.objscan.format;

import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.content;
import static io.objscan.format.Reads.corners;
import static io.objscan.format.Reads.floats;
import static io.objscan.format.Reads.parts;
import static io.objscan.format.Reads.smoothingByFace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeometryCasesTest extends CaseFixture {
  private static final float[] CORNERS = floats(0, 0, 0, 2, 0, 0, 0, 3, 0);

  @Test
  void concave() throws IOException {
    List<Flat> triangles = triangles(load("concave"));
    List<Flat> letterU = triangles.stream().filter(t -> t.positions.get(0) < 8).toList();
    assertEquals(6, letterU.size());
    assertFacingUpWithArea(7, letterU);
    assertTrue(letterU.stream().noneMatch(t -> t.covers(1.5, 2)));
    List<Flat> quad = triangles.stream().filter(t -> t.positions.get(0) >= 8).toList();
    assertFacingUpWithArea(6, quad);
    assertTrue(quad.stream().allMatch(t -> t.positions.containsAll(List.of(9, 11))));
  }

  @Test
  void continuation() throws IOException {
    ObjModel model = load("continuation");
    assertArrayEquals(floats(2, 0, 0), Arrays.copyOfRange(model.positions(), 3, 6));
    assertEquals(List.of(List.of(0, 1, 2, 3)), corners(model.faces()));
    assertEquals(6, mesh(model).area());
  }

  @Test
  void decimalComma() throws IOException {
    assertArrayEquals(
        floats(0.5, 1.25, -2.75), Arrays.copyOf(load("decimal-comma").positions(), 3));
  }

  @Test
  void emptyNames() throws IOException {
    ObjModel model = load("empty-names");
    assertEquals(List.of("|lid|-|1", "||-|1"), parts(model.faces()));
    assertEquals(1, mesh(model).submeshes().size());
  }

  @Test
  void face300Corners() throws IOException {
    ObjModel model = load("face-300-corners");
    assertEquals(300, model.faces().size(0));
    assertFacingUpWithArea(223.5, triangles(model));
  }

  @Test
  void freeForm() throws IOException {
    ObjModel model = load("free-form");
    assertEquals(6, model.freeForm().statements().size());
    assertEquals(0, model.points().count() + model.polylines().count());
  }

  @Test
  void georeferenced() throws IOException {
    ObjModel model = load("georeferenced");
    assertArrayEquals(
        floats(612000, 5300000, 40, 612000, 5300000, 40, 612000, 5300000, 40), model.positions());
    double[] written = {
      612000.01, 5300000.01, 40, 612000.02, 5300000.01, 40, 612000.01, 5300000.02, 40
    };
    assertArrayEquals(written, model.positionsAsDoubles());
    Mesh mesh = mesh(model);
    assertArrayEquals(new double[] {612000, 5300000, 40}, mesh.origin(), 1);
    for (int i = 0; i < written.length; i++) {
      assertEquals(written[i], mesh.origin()[i % 3] + mesh.positions()[i], 1e-6);
    }
    assertEquals(5e-5, mesh.area(), 5e-7);
  }

  @Test
  void indexOutOfRange() throws IOException {
    assertBadPosition("index-out-of-range", 5, "index '4'", "3 positions");
  }

  @Test
  void keepVertexOrder() throws IOException {
    ObjModel model = load("keep-vertex-order");
    assertArrayEquals(floats(9, 9, 9, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 0), model.positions());
    assertEquals(List.of(List.of(3, 1, 2), List.of(3, 4, 2)), corners(model.faces()));
    Mesh mesh = mesh(model);
    assertArrayEquals(
        new int[] {1, 2, 3, 4},
        IntStream.range(0, mesh.vertexCount()).map(mesh::sourcePosition).toArray());
  }

  @Test
  void linesPoints() throws IOException {
    ObjModel model = load("lines-points");
    assertEquals(List.of(List.of(0, 1, 2, 3), List.of(0, 3)), corners(model.polylines()));
    assertArrayEquals(new int[] {-1, -1, -1, -1, 0, 1}, model.polylines().texCoordIndices());
    assertEquals(List.of(List.of(1), List.of(3)), corners(model.points()));
    assertEquals(2 * 4, mesh(model).lineIndices().length);
    assertEquals(List.of(0, 1, 2), triangles(model).get(0).positions);
  }

  @Test
  void nanInf() throws IOException {
    float[] expected = {
      Float.NaN, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 0.25f, 0.75f
    };
    assertArrayEquals(expected, load("nan-inf", "non-finite-number@4x4").texCoords());
  }

  @Test
  void normalInVtSlot() throws IOException {
    ObjModel model = load("normal-in-vt-slot", "texcoord-out-of-range@5x3");
    assertEquals(List.of(List.of(0, 1, 2)), corners(model.faces()));
    assertEquals(0, model.faces().texCoordIndices().length + model.faces().normalIndices().length);
  }

  @Test
  void numberForms() throws IOException {
    assertArrayEquals(
        floats(0.5, -0.25, 0.125, 2, 10, 0.25, -0.0, 3, 5), load("number-forms").positions());
  }

  @Test
  void pointCloud() throws IOException {
    ObjModel model = load("point-cloud");
    assertArrayEquals(floats(1, 2, 3, 4, 5, 6), model.positions());
    assertArrayEquals(floats(1, 0, 0, 0, 0.5, 0), model.colors());
  }

  @Test
  void severalGroups() throws IOException {
    assertEquals(
        List.of("garden shed|roof,north|-|1", "garden shed|roof|-|1"),
        parts(load("several-groups").faces()));
  }

  @Test
  void smoothingGroups() throws IOException {
    ObjModel model = load("smoothing-groups");
    assertArrayEquals(new int[] {4, 4, 0, 0}, smoothingByFace(model));
    Mesh mesh = Mesher.builder().normals(NormalMode.GENERATE_MISSING).build().mesh(model);
    assertEquals(10, mesh.vertexCount());
    for (int corner = 0; corner < 9; corner++) {
      int vertex = mesh.indices()[corner];
      float[] normal = Arrays.copyOfRange(mesh.normals(), 3 * vertex, 3 * vertex + 3);
      if (corner >= 6) {
        assertArrayEquals(floats(1, 0, 0), normal, 1e-4f);
      } else if (mesh.sourcePosition(vertex) <= 1) {
        assertArrayEquals(floats(0, 0.7071, 0.7071), normal, 1e-4f);
      }
    }
  }

  @Test
  void trailingComment() throws IOException {
    ObjModel model = load("trailing-comment");
    assertEquals(0, model.colors().length);
    assertEquals(List.of(List.of(0, 1, 2)), corners(model.faces()));
    assertEquals(List.of(List.of(0, 1)), corners(model.polylines()));
  }

  @Test
  void underflow() throws IOException {
    float[] positions = load("underflow").positions();
    assertEquals(-0.0f, positions[2]);
    assertEquals(0x000116c2, Float.floatToRawIntBits(positions[5]));
    assertArrayEquals(floats(0.1, 3, 15), Arrays.copyOfRange(positions, 6, 9));
  }

  @Test
  void utf16() throws IOException {
    ObjModel model = load("utf16");
    assertEquals(List.of("café||-|1"), parts(model.faces()));
    assertArrayEquals(CORNERS, model.positions());
    assertEquals(content(model), content(reload("variant-be.obj", UTF_8)));
  }

  @Test
  void vtIndexWithoutVt() throws IOException {
    ObjModel model = load("vt-index-without-vt", "texcoord-out-of-range@5x3");
    assertArrayEquals(new int[] {0, 0, 0}, model.faces().normalIndices());
    assertEquals(0, model.faces().texCoordIndices().length);
    assertStrictModeFailsAt(5);
  }

  @Test
  void wComponent() throws IOException {
    ObjModel model = load("w-component");
    assertEquals(0, model.colors().length);
    assertArrayEquals(CORNERS, model.positions());
    assertArrayEquals(floats(0.5, 0, 0.5, 0.25, 0.5, 0.25), model.texCoords());
  }

  @Test
  void windingVsNormal() throws IOException {
    ObjModel model = load("winding-vs-normal");
    assertFacingUpWithArea(6, triangles(model));
    assertArrayEquals(floats(0, 0, -1), model.normals());
    assertArrayEquals(floats(0, 0, -1), Arrays.copyOf(mesh(model).normals(), 3));
  }

  @Test
  void zbrushMrgb() throws IOException {
    assertArrayEquals(floats(1, 0, 0, 0, 1, 0, 0, 0, 1), load("zbrush-mrgb").colors());
  }

  @Test
  void zeroNormalIndex() throws IOException {
    ObjModel model = load("zero-normal-index", "normal-out-of-range@8");
    assertArrayEquals(new int[] {-1, 0, 0}, model.faces().normalIndices());
    assertStrictModeFailsAt(8);
  }

  @Test
  void zeroPositionIndex() throws IOException {
    assertBadPosition("zero-position-index", 4, "index '0'", "start at 1");
  }

  private void assertBadPosition(String name, long line, String... words) throws IOException {
    Path file = Cases.copyTo(name, folder);
    ObjException error = assertThrows(ObjException.class, () -> Obj.read(file));
    assertEquals(Code.POSITION_OUT_OF_RANGE, error.code());
    assertEquals(line, error.line());
    assertSays(error.diagnostic().message(), words);
  }

  private static void assertFacingUpWithArea(double area, List<Flat> triangles) {
    assertTrue(triangles.stream().allMatch(t -> t.signedArea() >= 0));
    assertEquals(area, triangles.stream().mapToDouble(Flat::signedArea).sum(), 1e-9);
  }

  private static List<Flat> triangles(ObjModel model) {
    Mesh mesh = mesh(model);
    return IntStream.range(0, mesh.triangleCount())
        .mapToObj(t -> Arrays.stream(mesh.indices(), 3 * t, 3 * t + 3).map(mesh::sourcePosition))
        .map(positions -> new Flat(model, positions.boxed().toList()))
        .toList();
  }

  /** A triangle as seen from +Z. */
  private record Flat(ObjModel model, List<Integer> positions) {
    double signedArea() {
      return areaWithEdge(0, at(2, 0), at(2, 1));
    }

    boolean covers(double x, double y) {
      return IntStream.range(0, 3).allMatch(edge -> areaWithEdge(edge, x, y) >= 0);
    }

    private double areaWithEdge(int from, double x, double y) {
      int to = (from + 1) % 3;
      return ((at(from, 0) - x) * (at(to, 1) - y) - (at(from, 1) - y) * (at(to, 0) - x)) / 2;
    }

    private double at(int corner, int axis) {
      return model.positions()[3 * positions.get(corner) + axis];
    }
  }
}

package io.objscan.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a mesh draws where the file leaves it open: curves, materials, colours and names. */
class MeshCasesTest {
  @TempDir Path folder;

  private Mesh load(String name, Code... warnings) throws IOException {
    Mesh mesh = Obj.loadMesh(Cases.copyTo(name, folder));
    Meshes.assertWellFormed(mesh);
    assertEquals(List.of(warnings), codes(mesh));
    return mesh;
  }

  private static List<Code> codes(Mesh mesh) {
    return mesh.warnings().stream().map(Diagnostic::code).toList();
  }

  private static Mesh parse(String text) throws IOException {
    return Obj.loadMesh(text.getBytes(UTF_8));
  }

  @Test
  void curveStraight() throws IOException {
    Mesh mesh = load("curve-straight");
    assertArrayEquals(new float[] {0, 0, 0, 1, 0, 0}, mesh.positions());
    assertArrayEquals(new int[] {0, 1}, mesh.lineIndices());
    assertEquals(0, mesh.pointIndices().length);
  }

  @Test
  void curveCircle() throws IOException {
    Mesh mesh = load("curve-circle");
    double length = 0;
    for (int at = 0; at < mesh.lineIndices().length; at += 2) {
      Vec from = Vec.at(mesh.positions(), mesh.lineIndices()[at]);
      assertEquals(2, from.length(), 1e-6);
      length += Vec.at(mesh.positions(), mesh.lineIndices()[at + 1]).minus(from).length();
    }
    assertEquals(2 * Math.PI, length, 2e-3 * Math.PI);
    assertEquals(0, mesh.pointIndices().length);
  }

  @Test
  void surfaceKept() throws IOException {
    Mesh mesh = Obj.loadMesh(Cases.model("surface-kept"));
    assertEquals(0, mesh.vertexCount());
    assertTrue(mesh.warnings().getFirst().message().contains("not drawn"));
  }

  @Test
  void noUsemtl() throws IOException {
    ObjModel model = Obj.read(Cases.copyTo("no-usemtl", folder));
    Submesh submesh = load("no-usemtl").submeshes().getFirst();
    assertNull(model.faces().parts().getFirst().material());
    assertEquals(model.materials().getFirst().name(), submesh.material().name());
    assertTrue(submesh.appearance().baseColorMap().isPresent());
  }

  @Test
  void inlineMaterials() throws IOException {
    List<Submesh> submeshes = load("inline-materials", Code.INVISIBLE_MATERIALS).submeshes();
    assertEquals(List.of("1", "2"), submeshes.stream().map(s -> s.material().name()).toList());
    for (Submesh submesh : submeshes) {
      assertFalse(submesh.isTransparent());
      assertEquals(1, submesh.appearance().opacity());
    }
  }

  @Test
  void theMeshersWarningsFollowTheModels() throws IOException {
    String materials = "newmtl a\nendmtl\nnewmtl b\nendmtl\n";
    Mesh mesh = parse(materials + "v 0 0 0\nv 1 0 0\nv 0 1 0\nwhatever\nf 1 2 3\n");
    assertEquals(List.of(Code.UNKNOWN_STATEMENT, Code.MATERIAL_UNASSIGNED), codes(mesh));
    assertNull(mesh.submeshes().getFirst().material());
    assertNotNull(mesh.submeshes().getFirst().appearance());
    assertEquals(mesh.warnings(), mesh.optimize().warnings());
  }

  @Test
  void colours16Bit() throws IOException {
    float[] colors = load("colours-16-bit").colors();
    Vec.assertNear(new Vec(0.784, 0.118, 0.118), Vec.at(colors, 0, 4), 1e-3);
    assertEquals(1, colors[3]);
  }

  @ParameterizedTest
  @CsvSource({
    "0.5 0.25 0, 1",
    "0.5 1.2 0.4, 1",
    "1.2 1.4 1.6, 1",
    "200 30 0, 255",
    "200.5 30.25 0, 255",
    "204.0 102.0 25.4, 255",
    "65535 0 0, 65535",
    "300 20 7, 65535",
    "51400.5 7710 0, 65535"
  })
  void coloursAreOnTheScaleThatMostOfThemFit(String color, double scale) throws IOException {
    float[] colors = parse("v 0 0 0 " + color + "\nv 1 0 0\n").colors();
    String[] channels = color.split(" ", -1);
    for (int i = 0; i < 3; i++) {
      assertEquals(Double.parseDouble(channels[i]) / scale, colors[i], 1e-6);
    }
    assertEquals(new Vec(1, 1, 1), Vec.at(colors, 1, 4), "a position with no colour is white");
  }

  @Test
  void groupsAsObjects() throws IOException {
    ObjModel model = Obj.read(Cases.copyTo("groups-as-objects", folder));
    Mesh mesh = Mesher.builder().grouping(Grouping.OBJECT).build().mesh(model);
    assertEquals(List.of("roof", "wall"), mesh.submeshes().stream().map(Submesh::name).toList());
  }
}

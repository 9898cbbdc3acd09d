package io.objscan.gltf;

import static io.objscan.gltf.Glb.TRIANGLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Workload;
import io.objscan.diagnostic.Code;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.Submesh;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Nodes, primitives and their data, and the file as a whole. */
class GeometryTest {
  private static ObjModel model(String text) throws IOException {
    return ObjReader.builder().build().read(text.getBytes(UTF_8));
  }

  private static Glb convert(String text) throws IOException {
    return convert(text, GlbWriter.mesher());
  }

  private static Glb convert(String text, Mesher.Builder mesher) throws IOException {
    return Glb.of(mesher.build().mesh(model(text)));
  }

  @Test
  void eachObjectIsANodeWithItsOwnVertices() throws IOException {
    Glb glb = convert("o a\n" + TRIANGLE + "o b\nv 5 5 0\nf 1 2 4\no a\nl 1 2 3\np 4\n");
    glb.assertJson("[{'name':'a','mesh':0},{'name':'b','mesh':1}]", "/nodes");
    assertEquals(List.of("4", "1", "0"), glb.json.at("/meshes/0").findValuesAsString("mode"));
    glb.assertJson("[1.0,1.0,0.0]", "/accessors/1/max");
    assertEquals(4, glb.indices(glb.json.at("/meshes/0/primitives/1")).length);
    assertFalse(glb.json.at("/meshes/0/primitives/1/attributes").has("NORMAL"));
    assertArrayEquals(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, glb.attribute("NORMAL"), 0);
    glb.assertValue("metallicFactor", 0);
  }

  @ParameterizedTest
  @EnumSource(names = {"SMOOTH", "SCAN", "SCENE", "VOXEL"})
  void everyCornerIsWhereTheMeshHasIt(Workload workload) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    workload.write(text, 1_500_000, 1);
    Mesh mesh = Mesher.builder().build().mesh(model(text.toString(UTF_8)));
    assertSameCorners(mesh);
  }

  @Test
  void longIndicesCountFromThePrimitivesFirstVertex() throws IOException {
    StringBuilder text = new StringBuilder("usemtl a\n" + TRIANGLE + "usemtl b\n");
    for (int i = 0; i < 22_000; i++) {
      text.append("v " + i + " 0 0\nv 0 " + i + " 0\nv 0 0 1\nf -1 -2 -3\n");
    }
    assertSameCorners(Mesher.builder().build().mesh(model(text.toString())));
  }

  private static void assertSameCorners(Mesh mesh) throws IOException {
    Glb glb = Glb.of(mesh);
    JsonNode primitives = glb.json.at("/meshes/0/primitives");
    assertEquals(mesh.submeshes().size(), primitives.size());
    for (int i = 0; i < primitives.size(); i++) {
      Submesh submesh = mesh.submeshes().get(i);
      int first = submesh.firstIndex();
      int[] expected = Arrays.copyOfRange(mesh.indices(), first, first + submesh.indexCount());
      int[] indices = glb.indices(primitives.get(i));
      float[] positions = glb.attribute(primitives.get(i), "POSITION");
      assertArrayEquals(corners(mesh.positions(), expected), corners(positions, indices));
      assertEquals(Arrays.stream(indices).distinct().count(), positions.length / 3);
    }
  }

  private static float[] corners(float[] positions, int[] indices) {
    float[] corners = new float[3 * indices.length];
    for (int i = 0; i < indices.length; i++) {
      System.arraycopy(positions, 3 * indices[i], corners, 3 * i, 3);
    }
    return corners;
  }

  @Test
  void attributesAreAsGltfWantsThemAndTheMeshIsUnchanged() throws IOException {
    String text =
        """
        v 0 0 0 1.5 0.5 -1 0.5
        v 1 0 0 0.5 0.5 0.5
        v 0 1 0
        vt 0 0.25
        vt 1 0.25
        vt 0 1
        vn 0 0 1e-30
        f 1/1/1 2/2/1 3/3/1
        """;
    Mesh mesh = GlbWriter.mesher().tangents(true).build().mesh(model(text));
    Glb glb = Glb.of(mesh);
    float half = 0.214041f;
    assertArrayEquals(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, glb.attribute("NORMAL"), 0);
    assertArrayEquals(new float[] {0, 0.75f, 1, 0.75f, 0, 0}, glb.attribute("TEXCOORD_0"), 0);
    assertArrayEquals(
        new float[] {1, half, 0, 0.5f, half, half, half, 1, 1, 1, 1, 1},
        glb.attribute("COLOR_0"),
        1e-6f);
    assertArrayEquals(
        new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}, glb.attribute("TANGENT"), 1e-6f);
    assertEquals("BLEND", glb.alphaMode());
    assertEquals(0.25f, mesh.texCoords()[1]);
  }

  @Test
  void theOriginIsATranslationInFullPrecision() throws IOException {
    String survey = "v 500000.01 4000000.02 0\nv 500001 4000000 0\nv 500000 4000001 0\nf 1 2 3\n";
    Glb glb = convert(survey);
    double y = glb.json.at("/nodes/0/translation/1").asDouble() + glb.attribute("POSITION")[1];
    assertEquals(4000000.02, y, 1e-6);
    glb = convert(survey, GlbWriter.mesher().origin(500000.001, 4000000.003, -1));
    glb.assertJson("[500000.001,4000000.003,-1.0]", "/nodes/0/translation");
  }

  @Test
  void elementsThatAreNotFiniteAreLeftOut() throws IOException {
    Glb glb = convert(TRIANGLE + "v nan 0 0\nf 1 2 4\nl 1 4\np 4\no gone\nf 4 2 3\n");
    float[] positions = glb.attribute("POSITION");
    assertArrayEquals(
        new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0},
        corners(positions, glb.indices(glb.firstPrimitive())));
    for (float value : positions) {
      assertTrue(value >= 0 && value <= 1);
    }
    assertEquals(1, glb.json.findValues("mode").size());
    assertEquals(
        List.of(
            Code.NON_FINITE_NUMBER,
            Code.NON_FINITE_TRIANGLE,
            Code.NON_FINITE_LINE,
            Code.NON_FINITE_POINT),
        glb.codes());
    assertEquals(2, glb.warnings.get(1).count());
  }

  @Test
  void aModelWithNothingToDrawIsAnEmptyScene() throws IOException {
    for (String text : List.of("", "v inf 0 0\nf 1 1 1\n")) {
      Glb glb = convert(text);
      glb.assertJson("[{}]", "/scenes");
      assertTrue(glb.codes().contains(Code.NO_GEOMETRY));
    }
  }

  @Test
  void indicesWidenBeforeTheRestartValue() throws IOException {
    convert("v 0 0 0\n".repeat(0xFFFF)).assertJson("5123", "/accessors/0/componentType");
    Glb glb = convert("v 0 0 0\n".repeat(0x10000));
    glb.assertJson("5125", "/accessors/0/componentType");
    assertEquals(0xFFFF, glb.indices(glb.firstPrimitive())[0xFFFF]);
  }

  @Test
  void namesStayText() throws IOException {
    String name = "a\"},\\\u0001é木😀";
    Glb glb = convert("o " + name + "\nusemtl " + name + "\n" + TRIANGLE);
    assertEquals(List.of(name, name, name), glb.json.findValuesAsString("name"));
  }

  @Test
  void aFileIsReplacedOnlyOnRequestAndNeverInPart(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.glb"), "old");
    ObjModel model = model(TRIANGLE);
    Mesh mesh = GlbWriter.mesher().build().mesh(model);
    assertThrows(FileAlreadyExistsException.class, () -> Glb.WRITER.write(model, file));
    GlbWriter replacing = GlbWriter.builder().overwrite(true).build();
    Thread.currentThread().interrupt();
    assertThrows(InterruptedIOException.class, () -> replacing.write(mesh, file));
    assertTrue(Thread.interrupted());
    assertEquals("old", Files.readString(file));

    assertEquals(List.of(), replacing.write(model, file));
    assertEquals(9, new Glb(Files.readAllBytes(file), List.of()).attribute("POSITION").length);
    List<Path> left = new ArrayList<>();
    try (var files = Files.newDirectoryStream(folder)) {
      files.forEach(left::add);
    }
    assertEquals(List.of(file), left);
  }
}

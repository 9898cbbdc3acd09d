package io.objscan.write;

import static io.objscan.write.Models.READER;
import static io.objscan.write.Models.WRITER;
import static io.objscan.write.Models.assertReadsBack;
import static io.objscan.write.Models.parse;
import static io.objscan.write.Models.text;
import static io.objscan.write.Models.triangle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTextTest {
  private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "mtllib a b.mtl\nv 1 2 3 0.5\nv 1 2 3\nvt 0.5 1 2\nvn 0 0 -1\n",
        "v 5403210.031 512340.125 301.42\n",
        "v 0 0 0 1 0.5 0 0.25\n",
        "v 0 0 0 510 0 255\n",
        "v 0 0 0 2\nv 0 0 0 0.5 0.5 0.5\n#MRGB ff0080ff\n",
        CORNERS + "vt 0 0\nvn 0 0 1\nf 1/1/1 2//1 3/1 1\nl 1/1 2\np 3\n",
        CORNERS + "o a b\ng c d\nusemtl m\ns 4294967295\nf 1 2 3\no\ng\nusemtl\ns off\nf 3 2 1\n",
        CORNERS + "usemtl unused\nusemtl used\nf 1 2 3\n",
        CORNERS + "o C:\\ #\nusemtl Material #25\nf 1 2 3\n"
      })
  void textInTheWritersOwnFormIsUnchanged(String text) throws IOException {
    assertEquals(text, text(parse(text)));
  }

  @Test
  void aLargeFloatGainsNoDoubleThatItNeverHad() throws IOException {
    ObjModel model = ObjModel.builder().positions(new float[] {10_000.1f, 9_999.1f, 0}).build();
    assertEquals("v 10000.099609375 9999.1 0\n", text(model));
    assertReadsBack(model);
  }

  @Test
  void smallDoublesAreWrittenInFull() throws IOException {
    ObjModel model = ObjModel.builder().positions(new double[] {0.1, 0.1f, 1 / 3.0}).build();
    assertEquals("v 0.1 0.10000000149011612 0.3333333333333333\n", text(model));
  }

  @Test
  void aDecimalJustPastHalfwayKeepsItsFloat() throws IOException {
    ObjModel model = parse("v 16777217.0000000001 16777217 16777218.9999999999\n");
    assertArrayEquals(new float[] {16777218f, 16777216f, 16777218f}, model.positions());
    assertReadsBack(model);
  }

  @Test
  void aFaceMayBeLargerThanABlock() throws IOException {
    String large = "f" + " 1 2 3".repeat(OutputBlocks.ITEMS_PER_BLOCK) + "\n";
    String text = CORNERS + "o a\ns 1\n" + large + "o b\ns 2\n" + large + "f 1 2 3\n";
    assertEquals(text, text(parse(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\nv 1 2 3",
        "a\rb",
        "a\fb",
        "a\u000Bb",
        "a\0b",
        "a\u001A",
        " a",
        "a\t",
        "a # b",
        "a #",
        "# a",
        "#"
      })
  void namesThatWouldChangeAreRefusedEverywhere(String text) {
    Name name = Name.of(text);
    assertRefused("object name", triangle(name, List.of(), null));
    assertRefused("group name", triangle(Name.EMPTY, List.of(name), null));
    assertRefused("material name", triangle(Material.undefined(name)));
    assertRefused("library name", ObjModel.builder().libraries(List.of(name)).build());
  }

  @Test
  void emptyNamesAndGroupsWithBlanksAreRefused() {
    assertRefused("two names", triangle(Name.EMPTY, List.of(Name.of("a b")), null));
    assertRefused("empty", triangle(Name.EMPTY, List.of(Name.EMPTY), null));
    assertRefused("empty", triangle(Material.undefined(Name.EMPTY)));
  }

  @Test
  void aRefusalShowsTheNameSafely() {
    assertRefused(
        "cannot write the object name 'a\\u000ab': it holds a character that ends a line",
        triangle(Name.of("a\nb"), List.of(), null));
  }

  @Test
  void valuesThatWouldChangeAreRefused() {
    ObjModel.Builder one = ObjModel.builder().positions(new float[3]);
    assertRefused("0-255", one.colors(new float[] {3e38f, 0, 0}).build());
    one.weights(new float[] {2});
    assertRefused("beside a weight", one.colors(new float[] {0.5f, 0, 0}).build());
    assertRefused("beside a weight", one.colors(new float[3]).alphas(new float[] {0.5f}).build());
    for (double other : new double[] {0, 2, Double.NaN}) {
      double[] precise = {other, 1, 1};
      float[] rounded = {1, 1, 1};
      assertRefused("disagree", ObjModel.builder().positions(rounded, precise).build());
    }
  }

  @Test
  void aMeshIsWrittenVertexForVertex() throws IOException {
    String model =
        """
        v 0 0 0 1 0 0
        v 1 0 0
        v 1 1 0
        v 0 1 0
        vt 0.5 0.25
        vn 0 0 1
        o box
        usemtl m
        f 1/1/1 2/1/1 3/1/1 4/1/1
        l 1/1/1 2/1/1 3/1/1
        p 4/1/1
        """;
    Mesher mesher = Mesher.builder().grouping(Grouping.OBJECT).build();
    Mesh mesh = mesher.mesh(parse(model));
    ObjModel read = writeAndRead(mesh);
    assertArrayEquals(mesh.positions(), read.positions());
    assertArrayEquals(mesh.texCoords(), read.texCoords());
    assertArrayEquals(mesh.normals(), read.normals());
    assertArrayEquals(mesh.indices(), read.faces().positionIndices());
    assertArrayEquals(mesh.indices(), read.faces().texCoordIndices());
    assertArrayEquals(mesh.indices(), read.faces().normalIndices());
    assertArrayEquals(mesh.lineIndices(), read.polylines().positionIndices());
    assertArrayEquals(mesh.pointIndices(), read.points().positionIndices());
    assertEquals(0, read.alphas().length);
    assertArrayEquals(mesh.colors(), mesher.mesh(read).colors());
    assertEquals(mesh.submeshes(), mesher.mesh(read).submeshes());
  }

  @Test
  void aMeshGetsItsOriginBack() throws IOException {
    String model =
        """
        v 5000000.125 0 7 1 1 1 0.5
        v 5000001.125 0 7 1 1 1 1
        v 5000000.125 1 7 1 1 1 1
        f 1 2 3
        """;
    Mesh mesh = Mesher.builder().build().mesh(parse(model));
    assertTrue(mesh.origin()[0] > 4e6);
    assertEquals(model, text(writeAndRead(mesh)));
  }

  @Test
  void aStreamNamesTheLibraryThatIsAskedFor() throws IOException {
    ObjWriter writer = ObjWriter.builder().library("other.mtl").build();
    byte[] written = Models.bytes(writer, parse("mtllib old.mtl\n"));
    assertEquals("mtllib other.mtl\n", new String(written, UTF_8));
  }

  private static ObjModel writeAndRead(Mesh mesh) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    WRITER.write(mesh, out);
    return READER.read(out.toByteArray());
  }

  private static void assertRefused(String reason, ObjModel model) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String message =
        assertThrows(UnwritableException.class, () -> WRITER.write(model, out)).getMessage();
    assertTrue(message.contains(reason), message);
    assertEquals(0, out.size());
  }
}

package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.corpus.Samples;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureKey;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertTest {
  private static final int GZIP_FIRST_BYTE = 0x1F;

  @TempDir Path folder;
  private Path cube;

  @BeforeEach
  void copySamples() throws IOException {
    cube = Samples.copyTo(folder.resolve("in")).resolve("model.obj");
  }

  @ParameterizedTest
  @ValueSource(strings = {"copy.obj", "copy.OBJ.GZ"})
  void objOutputKeepsPolygonsAndCanLeaveTexturesWhereTheyAre(String name) throws IOException {
    Path out = folder.resolve("out/deep").resolve(name);
    Run run = Expect.status(0, Run.of("convert", "--no-copy-textures", cube, out));
    assertEquals(
        List.of("wrote " + out, "wrote " + out.resolveSibling("copy.mtl")),
        run.out().lines().toList());
    assertEquals(name.endsWith("GZ"), Files.readAllBytes(out)[0] == GZIP_FIRST_BYTE);
    ObjModel original = Obj.read(cube);
    ObjModel copy = ObjReader.builder().root(folder).build().read(out);
    assertArrayEquals(original.positions(), copy.positions());
    assertArrayEquals(original.faces().positionIndices(), copy.faces().positionIndices());
    assertTrue(Files.isSameFile(texture(original), texture(copy)));
  }

  @Test
  void texturesThatWereNotOpenedAreRebasedToo() throws IOException {
    Run.write(cube.resolveSibling("model.mtl"), "newmtl brick\nmap_Kd no.png\nnorm ../maps/n.png");
    Expect.status(0, Run.of("convert", "--no-copy-textures", cube, folder.resolve("a/b/c.obj")));
    Expect.contains(
        Files.readString(folder.resolve("a/b/c.mtl")), " ../../in/no.png", " ../../maps/n.png");
  }

  private static Path texture(ObjModel model) {
    return model.materials().get(0).texture(TextureKey.DIFFUSE).orElseThrow().path().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"a.obj, a.obj", "a.obj, a.mtl", "a.obj.gz, a.mtl", "a.glb, a.glb"})
  void nothingIsOverwrittenWithoutForce(String name, String existing) throws IOException {
    Path old = Run.write(folder.resolve("out").resolve(existing), "precious");
    Path out = old.resolveSibling(name);
    Expect.contains(Expect.status(1, Run.of("convert", cube, out)).err(), old + ": ", "--force");
    assertEquals("precious", Files.readString(old));
    assertArrayEquals(new String[] {existing}, old.getParent().toFile().list());
    Expect.status(0, Run.of("convert", "--force", cube, out));
    assertTrue(Files.size(old) > "precious".length());
  }

  @Test
  void aRefusedInputLeavesTheOutputAlone() throws IOException {
    Path old = Run.write(folder.resolve("a.glb"), "precious");
    Expect.status(1, Run.withInput("v 1", "convert", "-f", "-", old));
    Expect.status(1, Run.withInput(TRIANGLE + "what", "convert", "-f", "--strict", "-", old));
    assertEquals("precious", Files.readString(old));
  }

  @Test
  void theLibraryCanBeNamed() throws IOException {
    Path out = cube.resolveSibling("model.obj.gz");
    Expect.status(0, Run.of("convert", "--mtl", "packed.mtl", cube, out));
    assertEquals("[packed.mtl]", Obj.read(out).libraries().toString());
    assertEquals(Obj.read(cube).materials(), Obj.read(out).materials());
  }

  @Test
  void aFolderIsMirroredPastBadFiles() throws IOException {
    Run.write(folder.resolve("in/bad.obj"), "v 1");
    Run.write(folder.resolve("in/sub/twin.obj"), TRIANGLE);
    Run.write(folder.resolve("in/sub/twin.obj.gz"), TRIANGLE);
    Path out = folder.resolve("out");
    Run run = Expect.status(1, Run.of("convert", "-f", "--to", "glb", cube.getParent(), out));
    Expect.contains(run.err(), "bad.obj:1:", "twin.obj.gz: error: another model");
    assertEquals(Samples.names().size() + 1, run.out().lines().count());
    assertTrue(Files.exists(out.resolve("sub/twin.glb")));
    assertFalse(Files.exists(out.resolve("bad.glb")));
    Expect.status(2, Run.of("convert", "--to", "glb", cube.getParent(), "-"));
  }

  @Test
  void standardOutputGetsTheModelAlone() throws IOException {
    Run run = Expect.status(0, Run.of("convert", "--to", "obj.gz", cube, "-"));
    assertEquals(GZIP_FIRST_BYTE, run.bytes()[0]);
    assertEquals(6, ObjReader.builder().build().read(run.bytes()).faces().count());
    Expect.contains(run.err(), "[library-not-written]");
  }

  @ParameterizedTest
  @CsvSource({
    "--triangulate, f 1/1/1 2/2/2 3/3/3",
    "--flip-winding, f 1/1/1 3/3/3 2/2/2",
    "--flip-v, vt 0 0.75",
    "--z-up, v 1 -3 2",
    "--left-handed, v 1 2 -3",
    "--normalize-normals, vn 0 1 0",
    "--normals=regenerate, vn 0 0 1",
    "--normals=FLAT, vn 0 0 1",
  })
  void flagsReachTheMesher(String flag, String line) {
    String model = "v 1 2 3\nv 2 2 3\nv 1 3 3\nvt 0 0.25\nvn 0 2 0\nf 1/1/1 2/1/1 3/1/1\n";
    assertFalse(objLines(model).contains(line));
    List<String> lines = objLines(model, flag);
    assertTrue(lines.contains(line), lines::toString);
  }

  @Test
  void fanCreaseAngleAndGroupingReachTheMesher() {
    String dart = "o a\nv 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4\n";
    assertTrue(objLines(dart, "--fan").containsAll(List.of("o a", "f 1 2 3", "f 1 3 4")));
    assertFalse(objLines(dart, "--triangulate").contains("f 1 2 3"));
    assertFalse(objLines(dart, "--grouping=material").contains("o a"));
    String fold = TRIANGLE + "v 0 0 1\nf 2 1 4\n";
    assertTrue(objLines(fold, "--crease-angle=100").stream().anyMatch(l -> l.contains("0.707")));
    assertFalse(objLines(fold, "--crease-angle=80").stream().anyMatch(l -> l.contains("0.707")));
  }

  @Test
  void selectKeepsTheNamedObjectsAndGroups() throws IOException {
    String model = "o a\n" + TRIANGLE + "o b\ng left wheel\nv 5 5 5\nf 1 2 4\ng door\nf 3 2 4\n";
    assertEquals(1, faces(objLines(model, "--select=a")));
    assertFalse(objLines(model, "--select=a").contains("v 5 5 5"));
    assertEquals(2, faces(objLines(model, "--select=b")));
    assertEquals(1, faces(objLines(model, "--select=left wheel")));
    assertEquals(2, faces(objLines(model, "--select=a", "--select=wheel")));
    Path out = folder.resolve("none.obj");
    Run run = Expect.status(1, Run.withInput(model, "convert", "--select=roof", "-", out));
    Expect.contains(run.err(), "'roof'", "'a', 'b', 'left wheel'", "'door'", "[no-such-part]");
    assertFalse(Files.exists(out));
  }

  private static long faces(List<String> lines) {
    return lines.stream().filter(line -> line.startsWith("f ")).count();
  }

  @Test
  void aModelIsStoodUpThenScaledThenCentred() {
    String pyramid = new String(Cases.model("z-up"), UTF_8);
    assertTrue(objLines(pyramid, "--from-z-up").containsAll(List.of("v 0 10 0", "f 1 3 2")));
    assertTrue(objLines(pyramid, "--scale=0.1").contains("v 0.1 0 0"));
    assertTrue(objLines(pyramid, "--center", "--scale=2", "--from-z-up").contains("v -1 10 1"));
  }

  @Test
  void weldingJoinsPositions() {
    String soup = TRIANGLE + "v 1 0 0\nv 0 1.001 0\nv 1 1 0\nf 4 6 5\n";
    assertTrue(objLines(soup, "--weld").contains("f 2 5 4"));
    assertTrue(objLines(soup, "--weld-distance=0.01").contains("f 2 4 3"));
  }

  @Test
  void optimizeBringsNeighboursTogether() {
    StringBuilder model = new StringBuilder();
    for (int i = 0; i < 200; i++) {
      model.append("v " + i / 2 + " " + i % 2 + " 0\n");
    }
    for (int i = 0; i < 198; i++) {
      int first = 1 + i * 67 % 198;
      model.append("f " + first + " " + (first + 1) + " " + (first + 2) + "\n");
    }
    List<String> optimized = objLines(model.toString(), "--optimize");
    assertEquals(198, faces(optimized));
    assertNotEquals(objLines(model.toString(), "--triangulate"), optimized);
  }

  @ParameterizedTest
  @CsvSource({
    "--single-sided, '\"doubleSided\":true', false",
    "--multiply-by-kd, 'baseColorFactor\":[0.', true",
    "--tangents, TANGENT, true",
    "'--origin=1,2,3', translation, true",
    "--normals=keep, NORMAL, false"
  })
  void flagsReachTheGlbWriter(String flag, String json, boolean withFlag) throws IOException {
    Path model = Cases.copyTo("convert-elsewhere", folder.resolve("quad"));
    assertEquals(!withFlag, Run.of("convert", "--to=glb", model, "-").out().contains(json));
    assertEquals(withFlag, Run.of("convert", flag, "--to=glb", model, "-").out().contains(json));
  }

  private static List<String> objLines(String model, String... flags) {
    List<String> args = new ArrayList<>(List.of("convert", "--to=obj", "-", "-"));
    args.addAll(List.of(flags));
    String text = Expect.status(0, Run.withInput(model, args.toArray())).out();
    return text.replace(" -0 ", " 0 ").lines().toList();
  }
}

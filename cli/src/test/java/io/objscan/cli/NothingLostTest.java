package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code convert} loses nothing without a word, and nothing for good. */
class NothingLostTest {
  /** A flag that changes nothing, for the runs that have no other. */
  private static final String PLAIN = "--threads=2";

  @TempDir Path folder;
  private Path in;
  private Path out;

  @BeforeEach
  void nameFolders() {
    in = folder.resolve("in");
    out = folder.resolve("out");
  }

  @Test
  void aSharedLibraryIsLeftAlone() throws IOException {
    Cases.copyTo("shared-library", in);
    for (String name : List.of("scene.obj", "window.obj")) {
      Path file = in.resolve(name);
      Run run = Expect.status(0, Run.of("convert", "-f", "--triangulate", file, file));
      assertEquals(List.of("wrote " + file), run.out().lines().toList());
      assertEquals("[scene.mtl]", Obj.read(file).libraries().toString());
    }
    assertArrayEquals(
        Cases.bytes("shared-library", "scene.mtl"), Files.readAllBytes(in.resolve("scene.mtl")));
  }

  @ParameterizedTest
  @CsvSource({"out, -f", "out, --threads=2", "in, -f"})
  void modelsThatWantOneLibraryNameKeepTheirOwn(String target, String flag) throws IOException {
    Cases.copyTo("library-name-clash", in);
    Expect.status(0, Run.of("convert", flag, "--to=obj", in, folder.resolve(target)));
    assertArrayEquals(new float[] {1, 0, 0}, color(folder.resolve(target + "/part#1.obj")));
    assertArrayEquals(new float[] {0, 0, 1}, color(folder.resolve(target + "/part_1.obj")));
  }

  @Test
  void aLaterInputIsConvertedBeforeItIsReplaced() throws IOException {
    model(in.resolve("a.obj"), "Kd 1 0 0");
    model(in.resolve("sub/a.obj"), "Kd 0 0 1");
    Expect.status(0, Run.of("convert", "-f", "--to=obj", in, in.resolve("sub")));
    assertArrayEquals(new float[] {1, 0, 0}, color(in.resolve("sub/a.obj")));
    assertArrayEquals(new float[] {0, 0, 1}, color(in.resolve("sub/sub/a.obj")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"v 1", TRIANGLE + "unknown"})
  void aLaterInputThatCannotBeConvertedWholeStays(String text) throws IOException {
    Run.write(in.resolve("a.obj"), TRIANGLE);
    Path later = Run.write(in.resolve("sub/a.obj"), text);
    Run run = Expect.status(1, Run.of("convert", "-f", "--to=obj", in, later.getParent()));
    Expect.contains(run.err(), "[would-lose-data]");
    assertEquals(text, Files.readString(later));
  }

  @Test
  void aTwinDoesNotReplaceAnotherInput() throws IOException {
    Run.write(in.resolve("a.obj"), TRIANGLE);
    Path twin = Run.write(in.resolve("a.obj.gz"), "v 1 2 3\n");
    Expect.status(1, Run.of("convert", "-f", "--to=obj.gz", in, in));
    assertArrayEquals(new float[] {1, 2, 3}, Obj.read(twin).positions());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksThatLeaveTheOutputFolderAreNotWrittenThrough() throws IOException {
    Path notes = Run.write(folder.resolve("other/notes.txt"), "notes");
    for (String name : List.of("a.obj", "b.obj", "sub/c.obj")) {
      model(in.resolve(name), "Kd 1 0 0");
    }
    Files.createDirectory(out);
    Files.createSymbolicLink(out.resolve("a.mtl"), notes);
    Files.createSymbolicLink(out.resolve("b.obj"), notes);
    Files.createSymbolicLink(out.resolve("sub"), notes.getParent());
    Run run = Expect.status(1, Run.of("convert", "-f", "--to=obj", in, out));
    Expect.contains(run.err(), "leaves the output folder", "1 file converted, 0 skipped, 2 failed");
    assertArrayEquals(new float[] {1, 0, 0}, color(out.resolve("a.obj")));
    assertArrayEquals(new String[] {"notes.txt"}, notes.getParent().toFile().list());
    assertEquals("notes", Files.readString(notes));
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, "--triangulate", "--optimize", "--weld"})
  void everyCoordinateKeepsItsValue(String flag) throws IOException {
    for (String text :
        List.of(
            Files.readString(Cases.copyTo("longitude-latitude", in)),
            "v 0.1234567890123 0 1\nv 500000.001 1e-9 0\nv 0 0.1 0\nf 1 2 3\n",
            "v 1.00006103515625 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n")) {
      Run run = Run.withInput(text, "convert", "--strict", flag, "--to=obj", "-", "-");
      assertEquals(positions(text), positions(Expect.status(0, run).out()));
    }
  }

  private static List<String> positions(String text) {
    return text.lines().filter(line -> line.startsWith("v ")).sorted().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, "--triangulate"})
  void headersStayAndWhatIsLeftOutIsNamed(String flag) throws IOException {
    Path model = Cases.copyTo("header-comments", in);
    Run run = Expect.status(0, Run.of("convert", flag, model, out.resolve("a.obj")));
    Expect.contains(run.err(), "lod 50", "[ignored-statement]");
    assertTrue(Files.readString(out.resolve("a.obj")).startsWith("# Units: millimetres\n# (c) "));
    assertTrue(Files.readString(out.resolve("a.mtl")).startsWith("# Textures: CC BY 4.0\n"));
  }

  @ParameterizedTest
  @CsvSource({"header-comments, --threads=2", "surface-kept, --triangulate"})
  void anInputIsNotReplacedByLess(String name, String flag) throws IOException {
    Path model = Cases.copyTo(name, in);
    Run run = Expect.status(1, Run.of("convert", "-f", flag, model, in.resolve("./model.obj")));
    Expect.contains(run.err(), "[would-lose-data]");
    assertArrayEquals(Cases.model(name), Files.readAllBytes(model));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--select=a", "--weld", "--center", "--scale=2", "--from-z-up"})
  void anEditDoesNotHideWhatIsLeftOut(String flag) throws IOException {
    Path model = Run.write(in.resolve("a.obj"), "o a\n" + TRIANGLE + "unknown\n");
    Run run = Expect.status(1, Run.of("convert", "-f", flag, model, model));
    Expect.contains(run.err(), "[unknown-statement]", "[would-lose-data]");
  }

  @Test
  void faultsOfALibraryMatterOnlyIfItIsReplaced() throws IOException {
    Path model = in.resolve("a.obj");
    model(model, "Kd 1 0 0\nKs red\nnewmtl m");
    Expect.status(0, Run.of("convert", "-f", model, model));
    Run run = Expect.status(1, Run.of("convert", "-f", "--mtl=lib.mtl", model, model));
    Expect.contains(run.err(), "[would-lose-data]");
    Expect.contains(Files.readString(in.resolve("lib.mtl")), "Ks red");
  }

  @ParameterizedTest
  @ValueSource(strings = {"absent.mtl", "../outside.mtl"})
  void theNameOfAnUnreadLibraryIsNotLost(String library) throws IOException {
    String text = "mtllib " + library + "\nusemtl far\n" + TRIANGLE;
    Path model = Run.write(in.resolve("a.obj"), text);
    Expect.status(0, Run.of("convert", "-f", model, model));
    Expect.status(1, Run.of("convert", "-f", "--mtl=new.mtl", model, model));
    Expect.contains(Files.readString(model), "mtllib " + library);
    Run.write(model, "newmtl near\nKd 1 0 0\nendmtl\n" + text);
    Expect.contains(Run.of("convert", "-f", model, model).err(), "[would-lose-data]");
  }

  @Test
  void aMeshWithoutNormalsKeepsItsSmoothingGroups() {
    String model = TRIANGLE + "v 1 1 0\ns 7\nf 1 2 4 3\ns off\nf 3 2 1\n";
    Run run = Run.withInput(model, "convert", "--triangulate", "--to=obj", "-", "-");
    assertTrue(
        run.out().matches("(?s).*s off\nf .{5}\ns 7\n(f .{5}\n){2}s off\nf .{5}\n"), run.out());
  }

  @Test
  void aSurfaceIsNoLoss() throws IOException {
    Path model = Cases.copyTo("surface-kept", in);
    Expect.status(0, Run.of("convert", "-f", model, model));
    Expect.contains(
        Files.readString(model),
        "cstype rat bspline\ndeg 2 1\nsurf 0 1 0 1 1 2 3 4 5 6\n",
        "end\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, "--no-materials"})
  void inlineMaterialsSurviveInPlace(String flag) throws IOException {
    Path model = Cases.copyTo("inline-materials", in);
    ObjModel before = Obj.read(model);
    Run.of("convert", "-f", flag, model, model);
    assertEquals(before.materials(), Obj.read(model).materials());
  }

  @Test
  void withoutMaterialsTheLibraryIsStillNamedAndNotTouched() throws IOException {
    Path model = Cases.copyTo("convert-elsewhere", in);
    Expect.status(0, Run.of("convert", "--no-materials", "--triangulate", model, in + "/a.obj"));
    Expect.status(
        0, Run.of("convert", "-f", "--no-materials", "--mtl=model.mtl", model, in + "/b.obj"));
    for (String name : List.of("a.obj", "b.obj")) {
      assertTrue(Obj.read(in.resolve(name)).materials().get(0).isDefined());
    }
  }

  @Test
  void anOutputElsewhereLoadsByItself() throws IOException {
    Path file = out.resolve("copy.obj");
    Expect.status(0, Run.of("convert", Cases.copyTo("convert-elsewhere", in), file));
    Expect.status(0, Run.of("check", "--strict", file));
    Path image =
        Obj.read(file).materials().get(0).texture(TextureKey.DIFFUSE).orElseThrow().path().get();
    assertEquals(out.resolve("a.png").toRealPath(), image);
    assertArrayEquals(Cases.bytes("convert-elsewhere", "a.png"), Files.readAllBytes(image));
  }

  @ParameterizedTest
  @CsvSource({
    "unknown, a.obj, --threads=2, unknown-statement",
    "cstype bezier|deg 1|curv 0 1 1 9|parm u 0 1|end, a.glb, --threads=2, bad-curve",
    "v nan 0 0|f 1 2 4, a.glb, --threads=2, non-finite",
    "mtllib a.mtl|usemtl m|vt 0 0|f 1/1 2/1 3/1, a.glb, --threads=2, texture-format",
    "vt 0 0 1, a.obj, --triangulate, left-out",
    "o a|f 1 2 3, a.obj, --select=a --select=b, no-such-part",
  })
  void strictRefusesAWarningOfAnyStage(String lines, String name, String flags, String code)
      throws IOException {
    Run.write(in.resolve("a.mtl"), "newmtl m\nmap_Kd a.png");
    Run.write(in.resolve("a.png"), "not an image");
    Path model = Run.write(in.resolve("model.obj"), TRIANGLE + lines.replace('|', '\n'));
    Object[] args = Run.words("convert --strict " + flags, model, out.resolve(name));
    Expect.contains(Expect.status(1, Run.of(args)).err(), "[" + code);
    assertFalse(Files.exists(out));
    String format = " --to=" + name.substring("a.".length());
    assertEquals(
        "",
        Expect.status(1, Run.of(Run.words("convert --strict " + flags + format, model, "-")))
            .out());
    Expect.status(0, Run.of(Run.words("convert " + flags, model, out.resolve(name))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.obj", "a.glb"})
  void aFailedWriteNamesTheOutput(String name) throws IOException {
    Path file = Run.write(out, "a file").resolve(name);
    Run run = Expect.status(1, Run.withInput(TRIANGLE, "convert", "-", file));
    assertTrue(run.err().startsWith(file + ": error: "), run.err());
  }

  private static void model(Path file, String color) throws IOException {
    Run.write(file.resolveSibling("lib.mtl"), "newmtl m\n" + color);
    Run.write(file, "mtllib lib.mtl\nusemtl m\n" + TRIANGLE);
  }

  private static float[] color(Path model) throws IOException {
    return Obj.read(model).materials().get(0).drawColor().toRgb();
  }
}

package io.objscan.format;

import static io.objscan.format.Packages.textOf;
import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.materialOfFace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.model.FileNames;
import io.objscan.model.Material;
import io.objscan.model.MaterialLibrary;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureMap;
import io.objscan.read.MaterialResolver;
import io.objscan.read.MtlReader;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One search finds textures in every kind of source. Each image holds its own name as text. */
class SearchTest extends FolderFixture {
  private static final String MODEL = "mtllib lib/a.mtl\n" + USES_CLAY;

  /** Reads {@code model/pot.obj}, whose library {@code model/lib/a.mtl} names one texture. */
  private ObjModel read(Packages source, String texture, String... images) throws IOException {
    Map<String, String> files = new HashMap<>();
    files.put("model/pot.obj", MODEL);
    files.put("model/lib/a.mtl", CLAY + "map_Kd " + texture);
    for (String image : images) {
      files.put(image, image);
    }
    return source.read(top, files, "model/pot.obj");
  }

  private static TextureMap mapOf(ObjModel model) {
    return materialOfFace(model, 0).textures().get(0);
  }

  private static void assertFound(String image, ObjModel model, String... warnings)
      throws IOException {
    assertWarnings(model.warnings(), warnings);
    TextureMap map = mapOf(model);
    assertTrue(map.isFound() && !map.isMissing());
    assertEquals(image, textOf(map));
    assertEquals(image, textOf(map.toBuilder().name(Name.of("renamed")).build()));
    assertEquals(image, FileNames.resolve("model", map.foundName().orElseThrow()));
  }

  private static String assertMissing(ObjModel model, String warning) {
    assertWarnings(model.warnings(), warning);
    assertTrue(mapOf(model).isMissing() && !mapOf(model).isFound());
    assertThrows(FileNotFoundException.class, () -> textOf(mapOf(model)));
    return model.warnings().get(0).message();
  }

  @ParameterizedTest
  @EnumSource
  void aNameIsFoundInAnySpelling(Packages source) throws IOException {
    String image = "model/lib/My Maps/Old wood.png";
    for (String name :
        List.of(
            "My Maps\\Old wood.png",
            "MY MAPS/old WOOD.PNG",
            "My%20Maps/Old%20wood.png",
            "My_Maps/Old_wood.png")) {
      assertFound(image, read(source, name, image));
    }
    assertFound("model/lib/a_b.png", read(source, "a b.png", "model/lib/a_b.png"));
    assertFound(
        "model/lib/a_b.png", read(source, "A_B.png", "model/lib/a_b.png", "model/lib/a b.png"));
  }

  @ParameterizedTest
  @EnumSource(names = {"WINDOWS", "ZIP_BYTES", "JAR", "ASSETS"})
  void unicodeFormsAreEqual(Packages source) throws IOException {
    assertFound("model/gru\u0308n.png", read(source, "GRÜN.png", "model/gru\u0308n.png"));
    assertFound("model/grün.png", read(source, "gru\u0308n.png", "model/grün.png"));
  }

  @ParameterizedTest
  @EnumSource
  void theLongestTailWinsFromTheNearestFolder(Packages source) throws IOException {
    List<String> best =
        List.of(
            "model/lib/maps/a.png",
            "model/maps/a.png",
            "maps/a.png",
            "model/lib/a.png",
            "model/a.png",
            "a.png");
    for (int i = 0; i < best.size(); i++) {
      String[] images = best.subList(i, best.size()).toArray(String[]::new);
      assertFound(best.get(i), read(source, "C:\\art\\maps\\a.png", images));
    }
    for (String name :
        List.of(
            "/Maps/a.png",
            "//maps/a.png",
            "model://x/maps/a.png",
            "../../../../maps/a.png",
            "../../maps/a.png")) {
      assertFound("maps/a.png", read(source, name, "maps/a.png", "a.png"));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theOneFileOfThatNameIsTakenWithAWarning(Packages source) throws IOException {
    ObjModel model = read(source, "A.png", "x/y/z/a.png", "x/a.jpg", "__MACOSX/a.png", "x/._a.png");
    assertFound("x/y/z/a.png", model, "file-substituted@3");
    assertSays(model.warnings().get(0).message(), "'A.png'", "'../x/y/z/a.png'");
    assertFound("x/a.JPG", read(source, "a.tga", "x/a.JPG", "a.txt"), "file-substituted@3");
    assertFound(
        "model/x/a.png", read(source, "a.png", "model/x/a.png", "x/a.png"), "file-substituted@3");
    assertMissing(read(source, "a.png", "w/x/y/z/a.png"), "texture-missing@3");
  }

  @ParameterizedTest
  @EnumSource
  void ofSeveralCandidatesNoneIsTaken(Packages source) throws IOException {
    assertSays(
        assertMissing(read(source, "a.png", "x/a.png", "y/a.png"), "file-ambiguous@3"),
        "../x/a.png",
        "../y/a.png");
    assertMissing(read(source, "a.tga", "a.png", "a.jpg"), "file-ambiguous@3");
  }

  @ParameterizedTest
  @EnumSource
  void aMissingTextureIsAWarningUnlessAGameSuppliesIt(Packages source) throws IOException {
    for (String name : List.of("a.png", "C:\\a.png", "/a.png", "model://x/a.png", "../a.png")) {
      assertFalse(assertMissing(read(source, name), "texture-missing@3").contains("option"));
    }
    assertMissing(read(source, "../../../a.png"), "path-outside-root@3");
    assertFalse(mapOf(read(source, "maps\\", "model/lib/maps/a.png")).isFound());
    for (String name : List.of("#side", "minecraft:block/stone")) {
      assertWarnings(read(source, name, "x/stone.png").warnings());
    }
  }

  @ParameterizedTest
  @EnumSource
  void twoLibrariesEachHaveTheirOwnImageOfOneName(Packages source) throws IOException {
    Map<String, String> files =
        Map.of(
            "m/pot.obj", "mtllib A/lib.mtl ../b/lib.mtl\n" + USES_CLAY,
            "m/a/lib.mtl", CLAY + "map_Kd albedo.png",
            "m/a/albedo.png", "first",
            "b/lib.mtl", "newmtl moss\nmap_Kd albedo.png",
            "b/albedo.png", "second");
    ObjModel model = source.read(top, files, "m/pot.obj");
    assertWarnings(model.warnings());
    List<String> seen = new ArrayList<>();
    for (Material material : model.materials()) {
      TextureMap map = material.textures().get(0);
      seen.add(map.foundName().orElseThrow() + " " + textOf(map));
    }
    assertEquals(List.of("a/albedo.png first", "../b/albedo.png second"), seen);
  }

  @Test
  void aResolverThatCannotListIsAskedForLikelyNames() throws IOException {
    Map<String, String> images =
        Map.of(
            "C:\\art\\maps\\a.png",
            "maps/a.png",
            "a%20b.png",
            "lib/a b.png",
            "a_b.png",
            "lib/a b.png",
            "A.PNG",
            "a.png",
            "grün.png",
            "lib/gru\u0308n.png",
            "../../a.png",
            "../a.png");
    for (Map.Entry<String, String> image : images.entrySet()) {
      MaterialResolver resolver =
          Packages.throwing(
              Map.of("lib/a.mtl", CLAY + "map_Kd " + image.getKey(), image.getValue(), "image"));
      ObjModel model = ObjReader.builder().resolver(resolver).build().read(MODEL.getBytes(UTF_8));
      assertWarnings(model.warnings());
      assertEquals(Optional.of(image.getValue()), mapOf(model).foundName());
      assertEquals("image", textOf(mapOf(model)));
    }
  }

  @Test
  void aResolverIsAskedOnceForARightNameAndNeverForAnAbsoluteTexture() throws IOException {
    List<String> events = new ArrayList<>();
    MaterialResolver resolver =
        name -> {
          events.add(name);
          return new ByteArrayInputStream(
              (CLAY + "map_Kd a.png\nbump a.png\nnorm /b.png\ndisp x/../C:/b.png")
                  .getBytes(UTF_8)) {
            @Override
            public void close() {
              events.add("closed");
            }
          };
        };
    load(ObjReader.builder().resolver(resolver), "mtllib a.mtl");
    assertEquals(List.of("a.mtl", "a.png", "closed", "b.png", "closed", "closed"), events);
  }

  @Test
  void aResourceReachesOnlyItsFolderAndTheResourceRoot() throws IOException {
    Packages.write(
        top,
        Map.of(
            "game/models/pot.obj",
            "mtllib ../materials/a.mtl\n" + USES_CLAY,
            "game/materials/a.mtl",
            CLAY + "map_Kd ../../secret.png",
            "secret.png",
            ""));
    try (URLClassLoader loader = Packages.loaderOf(top)) {
      ObjModel alone = ObjReader.builder().build().readResource(loader, "game/models/pot.obj");
      assertNoClay(alone);
      assertSays(alone.warnings().get(0).message(), "resourceRoot");
      ObjReader wide = ObjReader.builder().resourceRoot("/game/").build();
      assertMissing(wide.readResource(loader, "game/models/pot.obj"), "path-outside-root@3");
      assertThrows(FileNotFoundException.class, () -> wide.readResource(loader, "gone.obj"));
    }
  }

  @Test
  void theTriesOfOneReadAreBoundedAndRightNamesOutlastTheRest() throws IOException {
    StringBuilder library = new StringBuilder("newmtl other\n");
    for (int i = 0; i < 5_000; i++) {
      library.append("bump a/b/c/d/e/f/g/My_").append(i).append(".png\n");
    }
    MaterialResolver files =
        Packages.throwing(
            Map.of("a.mtl", library + CLAY + "map_Kd right.png", "right.png", "right"));
    int[] tries = {0};
    MaterialResolver counting =
        name -> {
          tries[0]++;
          return name.contains("png") && !name.equals("right.png") ? null : files.open(name);
        };
    byte[] model = ("mtllib a.mtl\n" + USES_CLAY).getBytes(UTF_8);
    assertTrue(mapOf(ObjReader.builder().resolver(counting).build().read(model)).isFound());
    assertTrue(tries[0] < 26_000, () -> tries[0] + " tries");
  }

  @Test
  void noRootIsAdvisedWhereNoneWouldHelp() throws IOException {
    Packages.write(top, Map.of("a.mtl", CLAY + "map_Kd ../a.png"));
    byte[] model = ("mtllib a.mtl\n" + USES_CLAY).getBytes(UTF_8);
    List<ObjModel> models =
        List.of(
            ObjReader.builder().root(top).build().read(model),
            read(Packages.JAR, "../../../a.png"),
            read(Packages.ZIP_FILE, "../../../a.png"),
            read(Packages.ASSETS, "../../../a.png"));
    for (ObjModel each : models) {
      assertFalse(assertMissing(each, "path-outside-root@3").contains("option"));
    }
  }

  @Test
  void aTextureFromBareBytesIsNeitherFoundNorMissing() throws IOException {
    MaterialLibrary library =
        MtlReader.builder().build().read((CLAY + "map_Kd a.png").getBytes(UTF_8));
    assertWarnings(library.warnings());
    TextureMap map = library.materials().get(0).textures().get(0);
    assertFalse(map.isFound() || map.isMissing());
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
  void neitherTheSearchNorALaterOpenFollowsALinkOut() throws IOException {
    Path secret = write("../out/b.png", "secret");
    Path image = write("a.png", "image");
    Files.createSymbolicLink(home.resolve("maps"), secret.getParent());
    Files.createSymbolicLink(write("sub/x", "").resolveSibling("b.png"), secret);
    write("a.mtl", CLAY + "map_Kd a.png\nbump b.png");
    TextureMap map = mapOf(load("mtllib a.mtl", "texture-missing@4"));
    assertEquals("image", textOf(map));
    Files.delete(image);
    assertThrows(FileNotFoundException.class, () -> textOf(map));
    Files.createSymbolicLink(image, secret);
    assertThrows(FileNotFoundException.class, () -> textOf(map));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aNameOutsideAsciiIsFoundInTheCLocale() throws Exception {
    write("a.mtl", CLAY + "map_Kd grün.png\nbump GRÜN.png");
    Files.writeString(Path.of(URI.create(home.toUri() + "gr%C3%BCn.png")), "image");
    Path model = write("pot.obj", "mtllib a.mtl\n" + USES_CLAY);
    String java = ProcessHandle.current().info().command().orElseThrow();
    ProcessBuilder child =
        new ProcessBuilder(
            java,
            "-cp",
            System.getProperty("java.class.path"),
            PrintsTexture.class.getName(),
            model.toString());
    child.environment().put("LC_ALL", "C");
    try (InputStream output = child.redirectErrorStream(true).start().getInputStream()) {
      assertSays(new String(output.readAllBytes(), UTF_8), "<image>", "a.mtl:4:", "locale");
    }
  }

  /** Prints the first texture of a model, and its warnings. */
  static final class PrintsTexture {
    private PrintsTexture() {}

    public static void main(String[] args) throws IOException {
      ObjModel model = Obj.read(Path.of(args[0]));
      System.out.println("<" + textOf(mapOf(model)) + "> " + model.warnings());
    }
  }
}

package io.objscan.format;

import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.materialOfFace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.Obj;
import io.objscan.model.Material;
import io.objscan.model.MaterialLibrary;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureMap;
import io.objscan.read.MtlReader;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Names of libraries and textures never reach outside the root. */
class PathsTest extends FolderFixture {
  @Test
  void onlyTheRootOptionOpensWhatLiesOutside() throws IOException {
    Path outside = write("../home2/a.mtl", CLAY);
    for (String name : List.of("../home2/a.mtl", "x\\..\\..\\home2\\a.mtl", outside.toString())) {
      ObjModel refused = load("mtllib " + name, "path-outside-root@1");
      assertNoClay(refused);
      String message = refused.warnings().get(0).message();
      assertEquals(!Path.of(name).isAbsolute(), message.contains("root option"), message);
      assertClay(load(ObjReader.builder().root(top), "mtllib " + name));
    }
  }

  @Test
  void aRefusalDoesNotShowWhatExistsOutside() throws IOException {
    load("mtllib ../gone.mtl", "path-outside-root@1");
    load("mtllib " + top.resolve("gone.mtl"), "path-outside-root@1");
    load("mtllib gone.mtl ../gone.mtl", "library-missing@1", "path-outside-root@1");
    load("mtllib ../gone.mtl ../too.mtl", "path-outside-root@1");
  }

  @Test
  void aRootElsewhereAddsToTheModelsFolder() throws IOException {
    Path texture = write("../textures/a.png", "");
    write("a.mtl", CLAY + "map_Kd ../textures/a.png\nbump ../other/b.png");
    ObjReader.Builder reader = ObjReader.builder().root(texture.getParent());
    assertEquals(
        Optional.of(texture), firstTexture(load(reader, "mtllib a.mtl", "path-outside-root@4")));
  }

  @Test
  void anAbsolutePathInsideTheFolderIsFollowed() throws IOException {
    write("a.mtl", "newmtl clay");
    assertClay(load("mtllib " + write("sub/a.mtl", CLAY)));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only here is a UNC name sure to stay local")
  void aUncPathIsOutside() throws IOException {
    String unc = "\\" + write("../a.mtl", CLAY).toString().replace('/', '\\');
    assertNoClay(load("mtllib " + unc, "path-outside-root@1"));
    write("a.mtl", CLAY);
    assertClay(load("mtllib " + unc));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
  void linksAreFollowedOnlyInside() throws IOException {
    Files.createSymbolicLink(home.resolve("file.mtl"), write("../out/a.mtl", CLAY));
    Files.createSymbolicLink(home.resolve("folder"), top.resolve("out"));
    Files.createSymbolicLink(home.resolve("broken"), top.resolve("gone"));
    Files.createSymbolicLink(home.resolve("loop"), home.resolve("loop"));
    for (String name :
        List.of("file.mtl", "FILE.MTL", "folder/a.mtl", "Folder/gone", "broken", "loop")) {
      assertNoClay(load("mtllib " + name, "path-outside-root@1"));
    }
    assertClay(load(ObjReader.builder().root(top), "mtllib folder/a.mtl"));

    Files.createSymbolicLink(home.resolve("in.mtl"), write("sub/b.mtl", CLAY + "map_Kd file.mtl"));
    ObjModel model = load("mtllib in.mtl sub/b.mtl", "path-outside-root@3");
    assertClay(model);
    assertEquals(Optional.empty(), firstTexture(model));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
  void theModelsFolderMayItselfBeReachedByALink() throws IOException {
    Path alias = Files.createSymbolicLink(top.resolve("alias"), home);
    write("sub/a.mtl", CLAY + "Ns x");
    write("pot.obj", "mtllib " + alias.resolve("sub/a.mtl") + "\n" + USES_CLAY);
    ObjModel model = Obj.read(alias.resolve("pot.obj"));
    assertClay(model);
    assertEquals(alias.resolve("sub/a.mtl").toString(), model.warnings().get(0).source());
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void pipesAndFoldersAreNeverOpened() throws Exception {
    assertEquals(
        0, new ProcessBuilder("mkfifo", home.resolve("pipe").toString()).start().waitFor());
    write("sub/a.mtl", CLAY + "map_Kd ../pipe\nbump .");
    load("mtllib pipe\nmtllib sub\nmtllib .", "not-a-file@1x3");
    load("mtllib pipe/b.mtl", "library-missing@1");
    assertEquals(Optional.empty(), firstTexture(load("mtllib sub/a.mtl", "not-a-file@3x2")));
  }

  @Test
  void texturesResolveFromTheirLibrarysFolder() throws IOException {
    write("a.png", "");
    Path near = write("sub/a.png", "");
    Path above = write("b.png", "");
    Map<String, Optional<Path>> paths =
        Map.of(
            "a.png", Optional.of(near),
            "A.PNG", Optional.of(near),
            "D:\\art\\a.png", Optional.of(near),
            "..\\b.png", Optional.of(above),
            "D:\\art\\b.png", Optional.of(above),
            "b.png", Optional.of(above));
    for (Map.Entry<String, Optional<Path>> path : paths.entrySet()) {
      write("sub/a.mtl", CLAY + "map_Kd " + path.getKey());
      TextureMap map = materialOfFace(load("mtllib sub/a.mtl"), 0).textures().get(0);
      assertEquals(path.getValue(), map.path(), path.getKey());
      assertEquals(Optional.of(near.getParent()), map.toBuilder().build().folder());
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anExactNameWinsAndThenTheLeast() throws IOException {
    for (String name : List.of("aB", "AB", "Ab")) {
      write(name, "newmtl clay\nfrom " + name);
    }
    Map<String, String> winners = Map.of("aB", "aB", "ab", "AB");
    for (Map.Entry<String, String> winner : winners.entrySet()) {
      Material clay = materialOfFace(load("mtllib " + winner.getKey()), 0);
      assertEquals(winner.getValue(), clay.unknownKeys().get(0).value().text());
    }
  }

  @Test
  void aLibraryReadAloneFollowsTheSameRules() throws IOException {
    Path texture = write("../a.png", "");
    Path library = write("a.mtl", CLAY + "map_Kd ../a.png");
    assertWarnings(MtlReader.builder().build().read(library).warnings(), "path-outside-root@3");
    MtlReader wide = MtlReader.builder().root(top).build();
    for (MaterialLibrary read :
        List.of(wide.read(library), wide.read((CLAY + "map_Kd a.png").getBytes(UTF_8)))) {
      assertEquals(Optional.of(texture), read.materials().get(0).textures().get(0).path());
    }
    assertThrows(NoSuchFileException.class, () -> wide.read(home.resolve("gone.mtl")));
  }
}

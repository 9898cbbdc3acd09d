package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FoldersAndZipsTest {
  private static final String TEXTURED =
      "mtllib ../lib/a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
  private static final Map<String, String> PACKAGE =
      Map.of(
          "meshes/a.obj", TEXTURED,
          "meshes/._a.obj", "\0\5",
          "__MACOSX/b.obj", "\0\5",
          "lib/a.mtl", "newmtl m\nmap_Kd C:\\art\\maps\\A.png\n",
          "maps/a.png", "image");

  @TempDir Path folder;

  private Path zip(Map<String, String> more) throws IOException {
    Map<String, String> entries = new TreeMap<>(PACKAGE);
    entries.putAll(more);
    Path file = folder.resolve("a.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  @Test
  void aFolderOrZipIsTheRootAndMacFilesAreSkipped() throws IOException {
    for (Map.Entry<String, String> file : PACKAGE.entrySet()) {
      Run.write(folder.resolve("in").resolve(file.getKey()), file.getValue());
    }
    for (Path input : List.of(folder.resolve("in"), zip(Map.of()))) {
      List<JsonNode> lines = Expect.status(0, Run.of("info", "--json", input)).jsonLines();
      assertEquals(1, lines.size());
      Expect.json("{'diffuse':'../maps/a.png'}", lines.get(0).at("/materials/0/found"));
      Expect.contains(Run.of("info", input).out(), "A.png (found as ../maps/a.png)");
    }
  }

  @Test
  void aZipOfOneModelIsThatModel() throws IOException {
    Path out = folder.resolve("out/b.obj");
    Expect.status(0, Run.of("convert", zip(Map.of()), out));
    assertEquals("image", Files.readString(out.resolveSibling("maps/a.png")));
    Expect.status(0, Run.of("check", "--strict", out));
  }

  @Test
  void aZipOfSeveralIsAFolder() throws IOException {
    Path zip = zip(Map.of("b.obj", TRIANGLE, "bad.obj", "v 1 x 1"));
    Expect.contains(
        Expect.status(1, Run.of("check", zip)).out(), "a.zip!/bad.obj:1:", "3 files checked");
    Expect.status(2, Run.of("convert", "--to=glb", zip, folder.resolve("a.glb")));
    Expect.status(1, Run.of("convert", "--to=glb", zip, folder.resolve("out")));
    assertTrue(Files.exists(folder.resolve("out/meshes/a.glb")));
    assertTrue(Files.exists(folder.resolve("out/b.glb")));
  }

  @Test
  void aZipThatLeadsOutOfItselfIsRefused() throws IOException {
    Path zip = zip(Map.of("../b.obj", TRIANGLE));
    Run run = Expect.status(1, Run.of("convert", "--to=obj", zip, folder.resolve("out")));
    Expect.contains(run.err(), "[bad-archive]");
    assertArrayEquals(new String[] {"a.zip"}, folder.toFile().list());
  }

  @Test
  void aFolderIsReportedInOrderAndExistingOutputsCanBeSkipped() throws IOException {
    Path out = folder.resolve("out");
    List<String> expected = new ArrayList<>();
    for (int i = 10; i < 30; i++) {
      Run.write(folder.resolve("in/" + i + ".obj"), TRIANGLE.repeat(i % 3 == 0 ? 2000 : 1));
      expected.add((i == 20 ? "skipped " : "wrote ") + out.resolve(i + ".glb"));
    }
    Path old = Run.write(out.resolve("20.glb"), "old");
    Run run =
        Run.of("convert", "--threads=4", "--skip-existing", "--to=glb", folder.resolve("in"), out);
    assertEquals(expected, Expect.status(0, run).out().lines().toList());
    assertEquals("19 files converted, 1 skipped, 0 failed, 0 warnings", run.err().strip());
    assertEquals("old", Files.readString(old));
    assertFalse(Files.exists(out.resolve("20-2.glb")));
  }
}

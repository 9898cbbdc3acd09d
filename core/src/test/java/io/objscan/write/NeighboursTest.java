package io.objscan.write;

import static io.objscan.write.Models.WRITER;
import static io.objscan.write.Models.triangle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureImage;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A write takes nothing from the files that are there already. */
class NeighboursTest {
  private static final Material RED =
      Material.builder("m").color(ColorKey.DIFFUSE, 1, 0, 0).build();
  private static final ObjWriter OVERWRITER =
      ObjWriter.builder().overwrite(true).copyTextures(true).build();

  @TempDir Path folder;

  @Test
  void aSharedLibraryKeepsItsMaterials() throws IOException {
    Cases.copyTo("shared-library", folder);
    Path scene = folder.resolve("scene.obj");
    assertEquals(
        List.of(scene, folder.resolve("scene-2.mtl")),
        OVERWRITER.write(Obj.loadMesh(scene), scene));
    assertArrayEquals(
        Cases.bytes("shared-library", "scene.mtl"),
        Files.readAllBytes(folder.resolve("scene.mtl")));
    assertEquals(List.of("red"), Obj.read(scene).materials().stream().map(Material::name).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "newmtl m\nKd 0 0 1",
        "newmtl m\nKd 1 0 0\nnewmtl other",
        "newmtl m\nKd 1 0 0\nNs many",
        "newmtl m\nKd 1 0 0\nnewmtl m\nKd 0 1 0",
        "# Licence\nnewmtl m\nKd 1 0 0"
      })
  void aLibraryThatHoldsAnythingElseIsPassedOver(String old) throws IOException {
    Path library = Files.writeString(folder.resolve("a.mtl"), old);
    for (ObjWriter writer : List.of(WRITER, OVERWRITER)) {
      writer.write(triangle(RED), folder.resolve("a.obj"));
      assertEquals(old, Files.readString(library));
      assertEquals(List.of(RED), Obj.read(folder.resolve("a.obj")).materials());
      assertEquals(List.of("a-2.mtl", "a.mtl", "a.obj"), List.copyOf(contents().keySet()));
    }
  }

  @Test
  void aLibraryThatHoldsTheSameIsUsedAsItIs() throws IOException {
    String old = "newmtl m\n  # the colour\n  Kd 1.0 0.0 0.0\n";
    Path library = Files.writeString(folder.resolve("a.mtl"), old);
    Path file = folder.resolve("a.obj");
    assertEquals(List.of(file, library), WRITER.write(triangle(RED), file));
    assertEquals(old, Files.readString(library));
  }

  @Test
  void aLibraryThatHoldsNothingElseGainsItsHeader() throws IOException {
    Path file = folder.resolve("a.obj");
    Path library = WRITER.write(triangle(RED), file).get(1);
    OVERWRITER.write(triangle(RED.toBuilder().header(Name.of("# Licence\n")).build()), file);
    assertEquals("# Licence\nnewmtl m\nKd 1 0 0\n", Files.readString(library));
  }

  @Test
  void aLibraryThatTheCallerNamesIsReplaced() throws IOException {
    Path library = Files.writeString(folder.resolve("lib.mtl"), "newmtl other");
    ObjWriter.Builder writer = ObjWriter.builder().library("lib.mtl");
    Path file = folder.resolve("a.obj");
    assertThrows(FileAlreadyExistsException.class, () -> writer.build().write(triangle(RED), file));
    writer.overwrite(true).build().write(triangle(RED), file);
    assertEquals("newmtl m\nKd 1 0 0\n", Files.readString(library));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void noLinkThatTheCallerDidNotNameIsWrittenThrough() throws IOException {
    Path other = Files.createDirectory(folder.resolve("other"));
    Path notes = Files.writeString(other.resolve("notes.txt"), "notes");
    Path out = Files.createDirectory(folder.resolve("out"));
    Files.createSymbolicLink(out.resolve("a.mtl"), notes);
    Files.createSymbolicLink(out.resolve("a-2.mtl"), other.resolve("absent"));
    Files.createSymbolicLink(out.resolve("maps"), other);
    Files.createSymbolicLink(out.resolve("b.png"), notes);
    OVERWRITER.write(textured("maps/b.png", () -> {}), out.resolve("a.obj"));
    assertArrayEquals(new String[] {"notes.txt"}, other.toFile().list());
    assertEquals("notes", Files.readString(notes));
    assertEquals("newmtl m\nmap_Kd b-2.png\n", contents().get("out/a-3.mtl"));
    assertEquals("image", contents().get("out/b-2.png"));
  }

  @Test
  void noFileComesBetweenAModelAndItsMiscasedOnes() throws IOException {
    Files.writeString(folder.resolve("SCENE.MTL"), "newmtl glass\nd 0.3\nmap_Kd a.png\n");
    Files.writeString(folder.resolve("A.png"), "old image");
    Path model = folder.resolve("scene.obj");
    assertEquals(
        List.of(model, folder.resolve("a-2.png"), folder.resolve("scene-2.mtl")),
        OVERWRITER.write(textured("a.png", () -> {}), model));
  }

  @Test
  void anImageIsSharedOrPassedOverButNeverReplaced() throws IOException {
    for (String old : List.of("a.png:imag", "a-2.png:image2", "a-3.png:imagE", "a-4.png:image")) {
      Files.writeString(folder.resolve(old.split(":", -1)[0]), old.split(":", -1)[1]);
    }
    Map<String, String> expected = contents();
    OVERWRITER.write(textured("../../a.png", () -> {}), folder.resolve("a.obj"));
    Files.delete(folder.resolve("a.obj"));
    expected.put("a.mtl", "newmtl m\nmap_Kd a-4.png\n");
    assertEquals(expected, contents());
  }

  @Test
  void whenTheLastRenameFailsAllIsAsItWas() throws IOException {
    Path file = Files.writeString(folder.resolve("a.obj"), "old model");
    Files.writeString(folder.resolve("a.mtl"), "old library");
    // Nothing can be renamed over a folder that has content.
    ObjModel model =
        textured(
            "new/maps/a.png",
            () -> {
              Files.delete(file);
              Files.writeString(Files.createDirectory(file).resolve("held"), "old model");
            });
    FileSystemException failure =
        assertThrows(FileSystemException.class, () -> OVERWRITER.write(model, file));
    assertTrue(failure.getMessage().startsWith(file + ": "), failure.getMessage());
    assertEquals(Map.of("a.obj/held", "old model", "a.mtl", "old library"), contents());
    assertEquals(2, folder.toFile().list().length);
  }

  @Test
  void aModelThatAppearsMeanwhileStaysAndNothingElseDoes() throws IOException {
    Path file = folder.resolve("a.obj");
    ObjModel model = textured("a.png", () -> Files.writeString(file, "theirs"));
    ObjWriter writer = ObjWriter.builder().copyTextures(true).build();
    assertThrows(FileAlreadyExistsException.class, () -> writer.write(model, file));
    assertEquals(Map.of("a.obj", "theirs"), contents());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theTemporaryFileIsAsPrivateAsTheOldOne() throws IOException {
    Path file = Files.writeString(folder.resolve("a.obj"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    List<String> seen = new ArrayList<>();
    try (PendingFile _ = PendingFile.open(file, true);
        Stream<Path> files = Files.list(folder)) {
      for (Path each : files.toList()) {
        seen.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(each)));
      }
    }
    assertEquals(List.of("rw-------", "rw-------"), seen);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsOwnerAndGroup() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root may give files away");
    Path file = Files.writeString(folder.resolve("a.obj"), "old");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 5678);
    PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
    OVERWRITER.write(triangle(null), file);
    assertEquals(1234, Files.getAttribute(file, "unix:uid"));
    assertEquals(5678, Files.getAttribute(file, "unix:gid"));
    assertEquals(old.permissions(), Files.getPosixFilePermissions(file));
  }

  /** Returns a model with an image, and something that happens when the writer opens that. */
  private static ObjModel textured(String name, Closeable onOpening) {
    TextureImage image =
        new TextureImage() {
          @Override
          public String name() {
            return name;
          }

          @Override
          public InputStream open() throws IOException {
            onOpening.close();
            return new ByteArrayInputStream("image".getBytes(UTF_8));
          }
        };
    TextureMap map = TextureMap.builder(TextureKey.DIFFUSE, name).image(image).build();
    return triangle(Material.builder("m").texture(map).build());
  }

  private Map<String, String> contents() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return contents;
  }
}

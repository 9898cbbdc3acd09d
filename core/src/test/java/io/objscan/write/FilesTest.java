package io.objscan.write;

import static io.objscan.write.Models.WRITER;
import static io.objscan.write.Models.assertSameModel;
import static io.objscan.write.Models.triangle;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Samples;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.read.MtlReader;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  private static final ObjModel MODEL = triangle(Material.builder("m").build());
  private static final ObjWriter OVERWRITER = ObjWriter.builder().overwrite(true).build();
  private static final ObjWriter REBASER = ObjWriter.builder().rebaseTextures(true).build();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"a.obj,a.mtl", "a.b.OBJ.GZ,a.b.mtl", "my model,my model.mtl", "a # b.obj,a _ b.mtl"})
  void theLibraryIsNamedAfterTheModel(String name, String library) throws IOException {
    Path file = folder.resolve(name);
    assertEquals(List.of(file, folder.resolve(library)), WRITER.write(MODEL, file));
    assertEquals(2, names().size());
    ObjModel read = Obj.read(file);
    assertSameModel(MODEL, read);
    assertEquals(List.of(Name.of(library)), read.libraries());
  }

  @Test
  void gzipIsChosenByName() throws IOException {
    ObjModel model = triangle(null);
    WRITER.write(model, folder.resolve("a.obj.gz"));
    try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("a.obj.gz")))) {
      assertEquals(Models.text(model), new String(in.readAllBytes(), UTF_8));
    }
  }

  @Test
  void withoutMaterialsTheModelKeepsItsLibraries() throws IOException {
    ObjModel model = MODEL.toBuilder().libraries(List.of(Name.of("shared.mtl"))).build();
    ObjWriter.builder().materials(false).build().write(model, folder.resolve("a.obj"));
    assertEquals(List.of("a.obj"), names());
    assertTrue(Files.readString(folder.resolve("a.obj")).startsWith("mtllib shared.mtl\n"));
  }

  @Test
  void theLibraryMayLieInASubfolder() throws IOException {
    Files.createDirectory(folder.resolve("sub"));
    ObjWriter.builder().library("sub/m.mtl").build().write(MODEL, folder.resolve("a.obj"));
    assertTrue(Files.exists(folder.resolve("sub/m.mtl")));
    assertSameModel(MODEL, Obj.read(folder.resolve("a.obj")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../m.mtl", "/m.mtl", "C:m.mtl", "\"m.mtl\"", "./A.obj", "m\nv 1 2 3", ""})
  void librariesThatNoReaderWouldFindAreRefused(String library) throws IOException {
    ObjWriter writer = ObjWriter.builder().library(library).build();
    assertThrows(UnwritableException.class, () -> writer.write(MODEL, folder.resolve("a.obj")));
    assertEquals(List.of(), names());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.obj", "a.mtl"})
  void nothingIsOverwrittenUnlessAsked(String existing) throws IOException {
    Path old = Files.writeString(folder.resolve(existing), "old");
    Path file = folder.resolve("a.obj");
    assertEquals(
        old.toString(),
        assertThrows(FileAlreadyExistsException.class, () -> WRITER.write(MODEL, file)).getFile());
    assertEquals(List.of(existing), names());
    assertEquals("old", Files.readString(old));

    OVERWRITER.write(MODEL, file);
    assertEquals(List.of("a.mtl", "a.obj"), names());
    assertSameModel(MODEL, Obj.read(file));
  }

  @Test
  void aFileThatAppearsMeanwhileIsNotOverwritten() throws IOException {
    Path file = folder.resolve("a.obj");
    try (PendingFile pending = PendingFile.open(file, false)) {
      Files.writeString(file, "theirs");
      assertThrows(FileAlreadyExistsException.class, pending::commit);
    }
    assertEquals(List.of("a.obj"), names());
    assertEquals("theirs", Files.readString(file));
  }

  @Test
  void aFailureLeavesBothOldFilesWhole() throws IOException {
    Path obj = Files.writeString(folder.resolve("a.obj"), "old model");
    Path mtl = Files.writeString(folder.resolve("a.mtl"), "old library");
    Material bad = Material.builder("m").unknownKey(Name.of("Kd"), Name.EMPTY).build();
    assertThrows(UnwritableException.class, () -> OVERWRITER.write(triangle(bad), obj));
    Thread.currentThread().interrupt();
    try {
      assertThrows(IOException.class, () -> OVERWRITER.write(MODEL, obj));
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals(List.of("a.mtl", "a.obj"), names());
    assertEquals("old model", Files.readString(obj));
    assertEquals("old library", Files.readString(mtl));
  }

  @Test
  void errorsNameTheCallersFile() throws IOException {
    Path orphan = folder.resolve("none/a.obj");
    assertEquals(
        orphan + ": no such folder",
        assertThrows(NoSuchFileException.class, () -> REBASER.write(MODEL, orphan)).getMessage());
    Path taken = Files.createDirectory(folder.resolve("a.obj"));
    assertEquals(
        taken + ": not a regular file",
        assertThrows(FileSystemException.class, () -> OVERWRITER.write(MODEL, taken)).getMessage());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAndLinksAreKept() throws IOException {
    Path real = Files.writeString(folder.resolve("real.obj"), "old");
    var ordinary = Files.getPosixFilePermissions(real);
    var own = PosixFilePermissions.fromString("rw--w----");
    Files.setPosixFilePermissions(real, own);
    Path link = Files.createSymbolicLink(folder.resolve("a.obj"), real);
    OVERWRITER.write(MODEL, link);
    assertTrue(Files.isSymbolicLink(link));
    assertTrue(Files.readString(real).endsWith("f 1 2 3\n"));
    assertEquals(own, Files.getPosixFilePermissions(real));
    assertEquals(ordinary, Files.getPosixFilePermissions(folder.resolve("a.mtl")));
  }

  @Test
  void aZipIsAFolderLikeAnother() throws IOException {
    ObjModel model = Obj.read(Samples.copyTo(folder).resolve("model.obj"));
    ObjWriter writer = ObjWriter.builder().overwrite(true).rebaseTextures(true).build();
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      writer.write(MODEL, zip.getPath("a.obj"));
      writer.write(model, zip.getPath("a.obj"));
      assertSameModel(model, Obj.read(zip.getPath("a.obj")));
    }
  }

  @Test
  void rebasedTexturesLeadToTheSameImages() throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    Samples.copyTo(in);
    Path out = Files.createDirectories(folder.resolve("out/deep")).resolve("a.obj");
    REBASER.write(Obj.loadMesh(in.resolve("model.obj")), out);
    TextureMap rebased = diffuse(ObjReader.builder().root(folder).build().read(out));
    assertEquals("../../in/bricks.png", rebased.name());
    assertTrue(Files.isSameFile(in.resolve("bricks.png"), rebased.path().orElseThrow()));

    REBASER.write(Obj.read(in.resolve("model.obj")), in.resolve("copy.obj"));
    assertEquals("bricks.png", diffuse(Obj.read(in.resolve("copy.obj"))).name());
  }

  @ParameterizedTest
  @CsvSource({
    "maps\\lost.png, out, ../in/maps/lost.png",
    "../maps/outside.png, out, ../maps/outside.png",
    "../maps/outside.png, ., maps/outside.png",
    "maps\\lost.png, in, maps\\lost.png",
    "C:\\lost.png, out, C:\\lost.png",
    "caf\u00E9.png, out, ../in/caf\u00E9.png"
  })
  void imagesThatWereNotFoundAreRebasedByName(String name, String target, String expected)
      throws IOException {
    Path library = Files.createDirectory(folder.resolve("in")).resolve("a.mtl");
    Files.writeString(library, "newmtl m\nmap_Kd " + name, ISO_8859_1);
    Path copy = Files.createDirectories(folder.resolve(target)).resolve("b.mtl");
    List<Material> materials = MtlReader.builder().build().read(library).materials();
    MtlWriter.builder().rebaseTextures(true).build().write(materials, copy);
    assertEquals("newmtl m\nmap_Kd " + expected + "\n", Files.readString(copy, ISO_8859_1));
  }

  @Test
  void aLibraryCanBeWrittenAlone() throws IOException {
    TextureMap missing = TextureMap.builder(TextureKey.DIFFUSE, "lost\\a.png").build();
    List<Material> materials = List.of(Material.builder("m").texture(missing).build());
    Path file = folder.resolve("a.mtl");
    MtlWriter writer = MtlWriter.builder().rebaseTextures(true).build();
    writer.write(materials, file);
    assertEquals("newmtl m\nmap_Kd lost\\a.png\n", Files.readString(file));
    assertThrows(FileAlreadyExistsException.class, () -> writer.write(List.of(), file));
    MtlWriter.builder().overwrite(true).build().write(List.of(), file);
    assertFalse(Files.readString(file).contains("newmtl"));
  }

  private static TextureMap diffuse(ObjModel model) {
    return model.materials().get(0).texture(TextureKey.DIFFUSE).orElseThrow();
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}

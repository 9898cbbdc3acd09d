package io.objscan.format;

import static io.objscan.format.Packages.textOf;
import static io.objscan.format.Packages.zip;
import static io.objscan.format.Reads.TRIANGLE;
import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.gzip;
import static io.objscan.format.Reads.materialOfFace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.ObjModel;
import io.objscan.read.Limit;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A zip as the input. */
class ZipTest extends FolderFixture {
  private static final ObjReader READER = ObjReader.builder().build();
  private static final Map<String, String> POT =
      Map.of(
          "in/pot.OBJ", "mtllib pot.mtl\n" + USES_CLAY,
          "in/pot.mtl", CLAY + "map_Kd ../a.png",
          "a.png", "image");

  /** Where the directory's header of an entry states its unpacked size. */
  private static final int SIZE_FIELD = 24;

  private static String refusal(Code code, Executable read) {
    ObjException error = assertThrows(ObjException.class, read);
    assertEquals(code, error.code(), error::getMessage);
    return error.getMessage();
  }

  private static String imageOf(ObjModel model) throws IOException {
    return textOf(materialOfFace(model, 0).textures().get(0));
  }

  @Test
  void itsOneModelIsReadWhateverMacOsAdded() throws IOException {
    Map<String, String> files = new HashMap<>(POT);
    files.putAll(Map.of("__MACOSX/in/x.obj", "?", "in/._pot.obj", "?", "dir.obj/", "", "/", ""));
    Path file = Files.write(home.resolve("download"), zip(files));
    assertEquals(List.of("in/pot.OBJ"), READER.entries(file));
    assertEquals("image", imageOf(Obj.read(file)));
    assertEquals(1, Obj.loadMesh(file).triangleCount());
    assertWarnings(READER.visit(file, new ObjVisitor() {}));
  }

  @Test
  void severalModelsAreNamedAndOneIsChosen() throws IOException {
    byte[] bytes = zip(Map.of("a.obj", TRIANGLE, "sub\\b.obj", "v 1 2 3\nwhat"));
    Path file = Files.write(home.resolve("two.zip"), bytes);
    assertSays(refusal(Code.BAD_ARCHIVE, () -> Obj.read(file)), "'a.obj', 'sub/b.obj'");
    assertEquals(List.of("a.obj", "sub/b.obj"), READER.entries(file));
    assertEquals(3, READER.read(bytes, "a.obj").positionCount());
    assertEquals(file + "!/sub/b.obj", READER.read(file, "sub/b.obj").warnings().get(0).source());
    assertSays(
        refusal(Code.BAD_ARCHIVE, () -> READER.read(file, "c.obj")), "no 'c.obj'", "'a.obj'");
  }

  @Test
  void whatHoldsNoModelIsRefused() throws IOException {
    assertSays(refusal(Code.BAD_ARCHIVE, () -> READER.read(zip(Map.of("a.stl", "")))), "no OBJ");
    assertSays(refusal(Code.BAD_ARCHIVE, () -> READER.read(zip(Map.of()))), "no OBJ");
    Path plain = write("a.obj", TRIANGLE);
    assertEquals(List.of(), READER.entries(plain));
    assertSays(refusal(Code.BAD_ARCHIVE, () -> READER.read(plain, "a.obj")), "not a zip");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.png", "x/../../a.png", "..\\a.png", "C:/a.png"})
  void anEntryThatLeadsOutIsRefused(String name) throws IOException {
    byte[] bytes = zip(Map.of("a.obj", TRIANGLE, name, ""));
    assertSays(refusal(Code.BAD_ARCHIVE, () -> READER.read(bytes)), name);
  }

  @Test
  void nothingBesideTheZipIsUsed() throws IOException {
    write("a.mtl", CLAY);
    Path file =
        Files.write(home.resolve("a.zip"), zip(Map.of("a.obj", "mtllib ../a.mtl\n" + USES_CLAY)));
    ObjModel model = ObjReader.builder().root(top).build().read(file);
    assertNoClay(model);
    assertSays(model.warnings().get(0).message(), "outside the zip");
  }

  @Test
  void aZipThatSwellsIsRefused() throws IOException {
    byte[] honest = zip(Map.of("a.obj", TRIANGLE + "#".repeat(1 << 20)));
    ObjReader small = ObjReader.builder().limit(Limit.INPUT_BYTES, 100_000).build();
    assertSays(refusal(Code.LIMIT_EXCEEDED, () -> small.read(honest)), "INPUT_BYTES");
    assertSays(
        refusal(Code.LIMIT_EXCEEDED, () -> READER.read(stating(honest, 1 << 30))),
        "GZIP_EXPANSION");
    assertSays(refusal(Code.DAMAGED_INPUT, () -> READER.read(stating(honest, 100))), "swells");
  }

  /** Returns a zip of one entry, whose directory states another size for it. */
  private static byte[] stating(byte[] zip, int size) {
    int header = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
    return ByteBuffer.wrap(zip.clone())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(header + SIZE_FIELD, size)
        .array();
  }

  @Test
  void damageAnywhereGivesTheModelOrAnError() throws IOException {
    byte[] whole = zip(Map.of("a.obj", TRIANGLE + "f 1 2 3"));
    for (int at = 4; at < whole.length; at++) {
      byte[] cutOff = Arrays.copyOf(whole, at);
      refusal(Code.DAMAGED_INPUT, () -> READER.read(cutOff));
      for (int flip : new int[] {0x01, 0x80, 0xFF}) {
        byte[] damaged = whole.clone();
        damaged[at] ^= (byte) flip;
        try {
          assertEquals(Reads.content(READER.read(whole)), Reads.content(READER.read(damaged)));
        } catch (ObjException e) {
          assertTrue(
              Set.of(Code.DAMAGED_INPUT, Code.BAD_ARCHIVE, Code.LIMIT_EXCEEDED).contains(e.code()),
              e::getMessage);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"forceZIP64End", "noCompression"})
  void storedEntriesAndZip64AreRead(String option) throws IOException {
    Path file = home.resolve("a.zip");
    try (FileSystem zip =
        FileSystems.newFileSystem(file, Map.of("create", "true", option, "true"))) {
      Packages.write(zip.getPath("/"), POT);
    }
    assertEquals("image", imageOf(Obj.read(file)));
  }

  @Test
  void aGzippedModelAndACommentAreRead() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setComment("PK\5\6 is how the end of a zip starts");
      zip.putNextEntry(new ZipEntry("a.obj.gz"));
      zip.write(gzip(TRIANGLE.getBytes(UTF_8)));
    }
    assertEquals(3, READER.read(bytes.toByteArray()).positionCount());
  }

  @Test
  void aTextureOutlivesTheCallersBytesButNotAChangedFile() throws IOException {
    byte[] bytes = zip(POT);
    Path file = Files.write(home.resolve("a.zip"), bytes);
    ObjModel fromBytes = READER.read(bytes);
    ObjModel fromFile = READER.read(file);
    Arrays.fill(bytes, (byte) 0);
    assertEquals("image", imageOf(fromBytes));
    Files.write(file, bytes);
    refusal(Code.DAMAGED_INPUT, () -> imageOf(fromFile));
  }
}

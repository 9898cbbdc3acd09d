package io.objscan.format;

import static io.objscan.format.Reads.TRIANGLE;
import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.gzip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.Obj;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.read.Limit;
import io.objscan.read.MaterialResolver;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a model's libraries are named, found and combined. */
class LibrariesTest extends FolderFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sub dir/My lib.mtl",
        "\"Sub dir/My lib.mtl\"",
        ".\\Sub dir\\\\My lib.mtl",
        "SUB DIR/my LIB.MTL",
        "nowhere/../Sub dir/My lib.mtl",
        "../home/Sub dir/My lib.mtl # comment"
      })
  void aLibraryIsFoundHoweverItIsSpelled(String name) throws IOException {
    write("Sub dir/My lib.mtl", CLAY);
    assertClay(load("mtllib " + name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"C:\\My Art\\A b.MTL", "C:a b.mtl", "/no such home/a b.mtl"})
  void anotherComputersPathIsFoundByItsFileName(String name) throws IOException {
    write("a b.mtl", CLAY);
    assertClay(load("mtllib " + name));
  }

  @Test
  void theWholeLineComesBeforeItsWords() throws IOException {
    write("a", "newmtl first");
    write("b c", CLAY);
    assertEquals(List.of("a", "b c"), libraries(load("mtllib a\t\"b c\" \"\"")));
    assertEquals(List.of("b c", "x"), libraries(load("mtllib \"b c\" x", "library-missing@1")));
    write("b", "newmtl clay");
    assertClay(load("mtllib b c"));
    assertEquals(List.of("x y"), libraries(load("mtllib x y", "library-missing@1")));
  }

  @Test
  void severalNamesMayHoldBlanksIfTheyEndInMtl() throws IOException {
    List<String> names = List.of("a.mtl", "red clay.MTL", "old  moss.mtl", "x.mtl y.mtl");
    for (String name : names) {
      write(name, "newmtl " + name + "\n" + (name.startsWith("red") ? CLAY : ""));
    }
    ObjModel model = load("mtllib a.mtl  red clay.MTL old  moss.mtl \"x.mtl y.mtl\"");
    assertEquals(names, libraries(model));
    assertEquals("a.mtl", model.materials().get(0).name());
    assertClay(model);
  }

  @Test
  void namesFromUtf16AreSplitAsTextWhateverTheCharset() throws IOException {
    byte[] bytes = ("\ufeffmtllib é ü\n" + USES_CLAY).getBytes(UTF_16LE);
    MaterialResolver resolver =
        name -> name.equals("ü") ? new ByteArrayInputStream(CLAY.getBytes(UTF_8)) : null;
    assertClay(ObjReader.builder().charset(ISO_8859_1).resolver(resolver).build().read(bytes));
  }

  @Test
  void eachFileIsReadOnce() throws IOException {
    write("a.mtl", CLAY);
    assertClay(load("mtllib a.mtl\nmtllib a.mtl ./a.mtl\nmtllib A.MTL\nmtllib C:\\a.mtl"));
  }

  @Test
  void materialsComeInLibraryOrderThenInOrderOfUse() throws IOException {
    write("a.mtl", "newmtl z\n" + CLAY);
    write("b.mtl", "newmtl y\nnewmtl clay\nKd 0 0 1");
    ObjModel model =
        load(
            "usemtl q\nusemtl y\nusemtl p\nmtllib a.mtl\nmtllib b.mtl",
            "material-undefined@1x2",
            "material-duplicate@2");
    assertEquals(
        List.of("z", "clay", "y", "q", "p"),
        model.materials().stream().map(Material::name).toList());
    assertClay(model);
    assertEquals(home.resolve("b.mtl").toString(), model.warnings().get(1).source());
  }

  @Test
  void theModelsOwnNameIsTriedSilently() throws IOException {
    write("other.mtl", "newmtl moss");
    write("POT.mtl", "newmtl moss\n" + CLAY);
    assertClay(load("mtllib renamed.mtl"));
    assertClay(load("mtllib other.mtl"));
    assertClay(load("usemtl ghost", "material-undefined@1"));
    assertClay(load("mtllib renamed.mtl\nusemtl ghost", "library-missing@1"));
    assertClay(load("mtllib ../x.mtl", "path-outside-root@1"));
    assertClay(load("mtllib pot.mtl gone.mtl", "library-missing@1"));
    assertClay(Obj.read(Files.write(home.resolve("pot.obj.GZ"), gzip(USES_CLAY.getBytes(UTF_8)))));
    assertClay(Obj.read(write("pot", USES_CLAY)));
    assertEquals(List.of(), Obj.read(write("pot.obj", TRIANGLE)).materials());
  }

  @ParameterizedTest
  @ValueSource(strings = {"gone.mtl", "a\0b.mtl", "pot.obj/a.mtl", "<>?*.mtl"})
  void aMissingLibraryLeavesTheGeometry(String name) throws IOException {
    assertNoClay(load("mtllib " + name, "library-missing@1"));
    assertNoClay(load("mtllib " + (name + "/").repeat(300), "library-missing@1"));
  }

  @Test
  void aFileThatIsNotMtlIsAWarning() throws IOException {
    write("notes.txt", "secret");
    assertNoClay(load("mtllib notes.txt", "material-undefined@5", "not-mtl@1"));
  }

  @Test
  void aDefinitionThatOnlyLooksTheSameIsPointedOut() throws IOException {
    write("pot.mtl", CLAY + "newmtl gru\u0308n");
    for (String name : List.of("grün", "CLAY", "moss")) {
      String message = load("usemtl " + name, "material-undefined@1").warnings().get(0).message();
      assertEquals(!name.equals("moss"), message.contains("differs from it"), message);
    }
  }

  @Test
  void materialsCanBeSwitchedOff() throws IOException {
    write("pot.mtl", CLAY);
    assertNoClay(load(ObjReader.builder().materials(false), "mtllib pot.mtl\nmtllib gone.mtl"));
  }

  @Test
  void strictModeThrowsALibrarysWarning() throws IOException {
    Path library = write("a.mtl", CLAY + "Ns x");
    ObjException error =
        assertThrows(
            ObjException.class, () -> load(ObjReader.builder().strict(true), "mtllib a.mtl"));
    assertEquals(library + ":3:4", error.source() + ":" + error.line() + ":" + error.column());
  }

  @Test
  void theLimitsCoverAllLibrariesTogether() throws IOException {
    write("a", CLAY);
    write("b", "#".repeat(CLAY.length()));
    Map<Limit, Integer> needs = Map.of(Limit.LIBRARIES, 2, Limit.MTL_BYTES, 2 * CLAY.length());
    for (Map.Entry<Limit, Integer> need : needs.entrySet()) {
      assertClay(load(ObjReader.builder().limit(need.getKey(), need.getValue()), "mtllib a b a"));
      ObjReader.Builder tight = ObjReader.builder().limit(need.getKey(), need.getValue() - 1);
      ObjException error = assertThrows(ObjException.class, () -> load(tight, "mtllib a b"));
      assertEquals(Code.LIMIT_EXCEEDED, error.code());
      assertSays(error.getMessage(), need.getKey().name());
    }
  }

  @Test
  void theLimitOnInputCountsTheLibraries() throws IOException {
    write("a", CLAY);
    int needed = "mtllib a\n".length() + USES_CLAY.length() + CLAY.length();
    assertClay(load(ObjReader.builder().limit(Limit.INPUT_BYTES, needed), "mtllib a"));
    ObjReader.Builder tight = ObjReader.builder().limit(Limit.INPUT_BYTES, needed - 1);
    assertSays(
        assertThrows(ObjException.class, () -> load(tight, "mtllib a")).getMessage(),
        "INPUT_BYTES");
  }

  @Test
  void theOnlyLibraryBesideTheModelIsTakenIfItDefinesWhatIsUsed() throws IOException {
    write("other.mtl", CLAY + "Ns x");
    assertClay(load("mtllib gone.mtl", "file-substituted@1", "bad-mtl-line@3"));
    assertEquals(
        List.of("ghost", "clay"),
        load("mtllib gone.mtl\nusemtl ghost", "library-missing@1").materials().stream()
            .map(Material::name)
            .toList());
    write("other.mtl", CLAY + "Ns " + "1".repeat(2_000));
    assertNoClay(load("mtllib gone.mtl", "library-missing@1"));
    write("other.mtl", CLAY);
    write("third.mtl", CLAY);
    assertNoClay(load("mtllib gone.mtl", "library-missing@1"));
  }

  @Test
  void librariesInOtherFoldersAreFoundOneByOne() throws IOException {
    write("lib/a.mtl", "newmtl moss");
    write("lib/b.mtl", CLAY);
    assertClay(load("mtllib a.mtl b.mtl", "file-substituted@1x2"));
    write("old/b.mtl", CLAY);
    assertNoClay(load("mtllib b.mtl", "file-ambiguous@1"));
    write("b.mtl", CLAY);
    assertEquals(2, load("mtllib lib/a.mtl gone/b.mtl").materials().size());
  }

  @Test
  void onlyTheExportersPlaceholdersMayBeUndefined() throws IOException {
    write("pot.mtl", CLAY + "newmtl default\nNs 1");
    ObjModel model =
        load("usemtl (null)\nusemtl None\nusemtl default\nusemtl nil", "material-undefined@4");
    assertEquals(
        List.of("clay", "default"),
        model.materials().stream().filter(Material::isDefined).map(Material::name).toList());
  }

  @Test
  void aModelWithNoMaterialAsksForNothing() throws IOException {
    MaterialResolver resolver =
        name -> {
          throw new AssertionError(name);
        };
    assertWarnings(
        ObjReader.builder().resolver(resolver).build().read(write("pot.obj", TRIANGLE)).warnings());
  }

  @Test
  void aZipIsAFolderLikeAnother() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(top.resolve("a.zip"), Map.of("create", "true"))) {
      Files.createDirectories(zip.getPath("in/tex"));
      Files.writeString(zip.getPath("in/Lib.mtl"), CLAY + "map_Kd TEX\\a.png\nbump ../b.png");
      Path texture = Files.writeString(zip.getPath("/in/tex/a.png"), "");
      Path file = Files.writeString(zip.getPath("in/pot.obj"), "mtllib lib.mtl\n" + USES_CLAY);
      ObjModel model = Obj.read(file);
      assertWarnings(model.warnings(), "path-outside-root@4");
      assertEquals(Optional.of(texture), firstTexture(model));
      Path atTop = Files.writeString(zip.getPath("pot.obj"), "mtllib in/lib.mtl\n" + USES_CLAY);
      assertEquals(Optional.of(texture), firstTexture(Obj.read(atTop)));
    }
  }

  @Test
  void aStreamHasNoFolderButTheRoot() throws IOException {
    write("a.mtl", CLAY);
    byte[] bytes = ("mtllib a.mtl\n" + USES_CLAY).getBytes(UTF_8);
    ObjModel alone = ObjReader.builder().build().read(bytes);
    assertWarnings(alone.warnings(), "library-missing@1");
    assertSays(alone.warnings().get(0).message(), "root", "resolver");
    assertClay(ObjReader.builder().root(home).build().read(bytes));
  }

  @Test
  void aResolverIsAskedOnceForEachNameAndItsStreamsAreClosed() throws IOException {
    List<String> events = new ArrayList<>();
    MaterialResolver resolver =
        name -> {
          events.add(name);
          return name.equals("x/a") ? closing(CLAY.getBytes(UTF_8), events) : null;
        };
    write("b", "newmtl passed-over");
    ObjReader.Builder reader = ObjReader.builder().resolver(resolver);
    ObjModel model = load(reader, "mtllib x\\a b\nmtllib ./x/a", "library-missing@1");
    assertEquals(List.of("x/a b", "x/a_b", "a b", "a_b", "x/a", "closed", "b", "pot.mtl"), events);
    assertEquals(1, model.materials().size());
    assertClay(model);
  }

  @Test
  void aResolversFailureReachesTheCaller() throws IOException {
    IOException checked = new AccessDeniedException("mine");
    RuntimeException unchecked = new IllegalStateException("mine");
    assertSame(
        checked,
        failureWith(name -> {
          throw checked;
        }));
    assertSame(
        unchecked,
        failureWith(name -> {
          throw unchecked;
        }));

    List<String> events = new ArrayList<>();
    byte[] cutOff = Arrays.copyOf(gzip(CLAY.getBytes(UTF_8)), 15);
    assertEquals(
        Code.DAMAGED_INPUT, ((ObjException) failureWith(name -> closing(cutOff, events))).code());
    assertEquals(List.of("closed"), events);
  }

  @Test
  void aResourceFindsLibrariesBesideAndBelowItself() throws IOException {
    ObjReader reader = ObjReader.builder().build();
    for (String name : List.of("shelf/pot.obj", "/io/objscan/format/shelf/pot.obj")) {
      ObjModel model = reader.readResource(LibrariesTest.class, name);
      assertEquals(
          List.of("moss", "slate", "clay"),
          model.materials().stream().map(Material::name).toList());
      assertClay(model);
      assertWarnings(model.warnings(), "path-outside-root@4x2", "not-a-file@6");
    }
  }

  private Exception failureWith(MaterialResolver resolver) {
    return assertThrows(
        Exception.class, () -> load(ObjReader.builder().resolver(resolver), "mtllib a"));
  }

  private static InputStream closing(byte[] bytes, List<String> events) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public void close() {
        events.add("closed");
      }
    };
  }
}

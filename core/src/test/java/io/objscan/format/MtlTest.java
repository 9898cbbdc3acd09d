package io.objscan.format;

import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.floats;
import static io.objscan.format.Reads.gzip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.MaterialLibrary;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.UnknownKey;
import io.objscan.read.Limit;
import io.objscan.read.MtlReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The statements of a material library, read by itself. */
class MtlTest {
  private static final MtlReader READER = MtlReader.builder().build();

  private static MaterialLibrary library(String text) throws IOException {
    MaterialLibrary library = READER.read(text.getBytes(UTF_8));
    assertEquals(
        library.materials(),
        READER.read(new ByteArrayInputStream(text.getBytes(UTF_8))).materials());
    return library;
  }

  /** Reads the statements of one material, which start at line 2. */
  static Material material(String statements, String... warnings) throws IOException {
    MaterialLibrary library = library("newmtl m\n" + statements);
    assertWarnings(library.warnings(), warnings);
    return library.materials().get(0);
  }

  @ParameterizedTest
  @CsvSource({"Ka,AMBIENT", "kd,DIFFUSE", "KS,SPECULAR", "Ke,EMISSIVE", "Tf,TRANSMISSION"})
  void coloursAreRgbGreyXyzOrSpectral(String keyword, ColorKey key) throws IOException {
    Map<String, MaterialColor> forms =
        Map.of(
            "0,5 .25 1e0#c", MaterialColor.rgb(0.5f, 0.25f, 1),
            "0.5", MaterialColor.rgb(0.5f, 0.5f, 0.5f),
            "XYZ 1 2 3", MaterialColor.xyz(1, 2, 3),
            "xyz 2", MaterialColor.xyz(2, 2, 2),
            "spectral a b.rfl 0.5", MaterialColor.spectral(Name.of("a b.rfl"), 0.5f),
            "spectral \"a 2\"", MaterialColor.spectral(Name.of("a 2"), 1),
            "spectral 7", MaterialColor.spectral(Name.of("7"), 1));
    for (Map.Entry<String, MaterialColor> form : forms.entrySet()) {
      assertEquals(
          Material.builder("m").color(key, form.getValue()).build(),
          material(keyword + " " + form.getKey()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Ns,SHININESS", "ni,REFRACTION_INDEX", "D,DISSOLVE", "Tr,TRANSPARENCY", "illum,ILLUMINATION",
    "sharpness,SHARPNESS", "Pr,ROUGHNESS", "Pm,METALLIC", "Ps,SHEEN", "Pc,CLEARCOAT",
    "Pcr,CLEARCOAT_ROUGHNESS", "aniso,ANISOTROPY", "anisor,ANISOTROPY_ROTATION"
  })
  void numbersTellSetFromUnset(String keyword, ScalarKey key) throws IOException {
    Material set = material(keyword + " 3\n" + keyword + " 7,0");
    assertEquals(Material.builder("m").scalar(key, 7).build(), set);
    assertTrue(set.has(key));
    assertEquals(7, set.scalar(key));
    assertFalse(material("").has(key));
    assertEquals(key.defaultValue(), material("").scalar(key));
  }

  @ParameterizedTest
  @CsvSource({
    "'',1,false",
    "d 0.25,0.25,true",
    "Tr 0.25,0.75,true",
    "d 1;Tr 0.5,1,false",
    "Tr 1;d 0,0,true",
    "Tr 0,1,false",
    "Tr 1;Tr 0.5,0.5,true",
    "d -halo 0.5,0.5,true",
    "map_d a.png,1,true"
  })
  void opacityIsDElseTr(String statements, float opacity, boolean transparent) throws IOException {
    Material material = material(statements.replace(';', '\n'));
    assertEquals(opacity, material.opacity());
    assertEquals(transparent, material.isTransparent());
    assertEquals(statements.contains("-halo"), material.isHalo());
  }

  @Test
  void trOneAloneIsOpaque() throws IOException {
    assertEquals(1, material("Tr 1\nKd 1\nnewmtl n\nTr 1.0", "tr-taken-as-opaque@2x2").opacity());
  }

  @Test
  void theColourToDrawWithIsKdElseKaElseGrey() throws IOException {
    assertArrayEquals(floats(1, 0, 0), material("Ka 0 1 0\nKd 1 0 0").drawColor().toRgb());
    assertArrayEquals(floats(0, 1, 0), material("Ka 0 1 0\nKd spectral a").drawColor().toRgb());
    assertArrayEquals(floats(0.8, 0.8, 0.8), material("Ks 1").drawColor().toRgb());
    float[] daylight = material("Kd xyz 0.9505 1 1.089").drawColor().toRgb();
    assertArrayEquals(floats(1, 1, 1), daylight, 1e-3f);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Kd",
        "Kd 1 2",
        "Kd 1 x 3",
        "Kd 1,2,3",
        "Kd xyz",
        "Kd spectral",
        "Kd spectral \"\" 1",
        "Ns",
        "Ns 1f",
        "Ns 1 x",
        "Ns -halo 1",
        "d -halo",
        "illum 1.5",
        "illum nan",
        "map_Kd",
        "map_Kd \"\"",
        "map_Kd # a.png",
        "map_Kd -clamp yes a.png",
        "map_Kd -s a.png",
        "map_Kd -clamp on",
        "map_Kd -what 1 a.png"
      })
  void aMalformedLineIsLeftOut(String line) throws IOException {
    String good = "Kd 1 0 0\nNs 5\nmap_Kd good.png\n";
    assertEquals(
        material(good + "Ni 2"), material(good + line + "\nNi 2\n" + line, "bad-mtl-line@5x2"));
  }

  @Test
  void surplusAndNonFiniteValuesAreReported() throws IOException {
    assertEquals(material("Kd 1 2 3\nd 1"), material("Kd 1 2 3 4\nd 1 1 1", "surplus-values@2x2"));
    Material odd = material("Ns 1.#IND\nKd 1 -inf 1\nbump -bm 1e99 a", "non-finite-number@2x3");
    assertEquals(Float.NaN, odd.scalar(ScalarKey.SHININESS));
    assertEquals(Float.NEGATIVE_INFINITY, odd.drawColor().green());
  }

  @Test
  void unknownKeysAreKeptInOrder() throws IOException {
    Material.Builder expected = Material.builder("m");
    expected.unknownKey(Name.of("Km"), Name.of("1  #2")).unknownKey(Name.of("flag"), Name.EMPTY);
    expected.unknownKey(Name.of("Km"), Name.of("3"));
    assertEquals(expected.build(), material("Km  1  #2 # c\nflag\nKm \\\n 3"));
  }

  @Test
  void aMapKnBesideANormIsKept() throws IOException {
    for (String maps : List.of("norm a\nmap_Kn b", "map_Kn c\nnorm a\nmap_Kn b")) {
      byte[] text = ("newmtl m\n" + maps).getBytes(UTF_8);
      Material material = MtlReader.builder().build().read(text).materials().getFirst();
      assertEquals("a", material.texture(TextureKey.NORMAL).orElseThrow().name());
      assertEquals("b", material.texture(TextureKey.OTHER).orElseThrow().name());
      assertEquals(2, material.textures().size());
    }
  }

  @Test
  void antiAliasingIsKeptAndIsNoTexture() throws IOException {
    assertEquals(
        Material.builder("m").unknownKey(Name.of("map_aat"), Name.of("on")).build(),
        material("map_aat on"));
  }

  @Test
  void repeatedUnknownStatementsAreSharedAndDifferentOnesLimited() throws IOException {
    List<UnknownKey> repeated = material("a\n".repeat(200_000)).unknownKeys();
    assertEquals(200_000, repeated.size());
    assertSame(repeated.get(0), repeated.get(199_999));
    for (Map.Entry<String, Integer> limit : Map.of("key", 100_000, "map_", 100).entrySet()) {
      StringBuilder text = new StringBuilder("newmtl m\n");
      for (int i = 0; i < limit.getValue(); i++) {
        text.append(limit.getKey()).append(i).append(" a\n");
      }
      assertWarnings(READER.read(text.toString().getBytes(UTF_8)).warnings());
      byte[] oneMore = (text + limit.getKey() + "x a").getBytes(UTF_8);
      ObjException error = assertThrows(ObjException.class, () -> READER.read(oneMore));
      assertEquals(Code.LIMIT_EXCEEDED, error.code());
      assertEquals(limit.getValue() + 2, error.line());
    }
  }

  @Test
  void eachMaterialKeepsTheCommentsAtTheTopOfItsLibrary() throws IOException {
    MaterialLibrary library = library("# Blender\r\n\r\n# CC BY\r\nnewmtl a\n# later\nnewmtl b");
    for (Material material : library.materials()) {
      assertEquals("# Blender\n# CC BY\n", material.toBuilder().build().header().text());
      assertEquals(Material.builder(material.rawName()).build(), material);
    }
  }

  @Test
  void aColourReplacesOneOfAnotherForm() throws IOException {
    assertEquals(material("Kd 1 2 3\nKs xyz 4"), material("Kd xyz 7\nKs 8\nKd 1 2 3\nKs xyz 4"));
    assertEquals(material("Kd 1"), material("Kd spectral a\nKd 1"));
  }

  @Test
  void theFirstDefinitionWins() throws IOException {
    MaterialLibrary library =
        library("NEWMTL Material #25\nNs 1\nnewmtl b\nnewmtl Material #25 # again\nNs 2\nnewmtl b");
    assertEquals(
        List.of(
            Material.builder("Material #25").scalar(ScalarKey.SHININESS, 1).build(),
            Material.builder("b").build()),
        library.materials());
    assertWarnings(library.warnings(), "material-duplicate@4x2");
  }

  @Test
  void aMaterialWithNoNameIsLeftOutWhole() throws IOException {
    assertEquals(material("Ns 1"), material("Ns 1\nnewmtl\nNs 2", "bad-mtl-line@3"));
  }

  @Test
  void aNoBreakSpaceBesideAKeywordIsReported() throws IOException {
    String text = "Ns 1\nNs\u00a02\n\u3000Ns 3\nNewMtl\u00a0next\nNs 4";
    assertEquals(material("Ns 1"), material(text, "bad-mtl-line@3x3"));
    assertSays(library("newmtl\u00a0m").warnings().get(0).message(), "no-break");
    assertWarnings(library("secret\u00a0text").warnings(), "not-mtl@1");
    assertEquals(1, material("größe 1").unknownKeys().size());
  }

  @Test
  void textBeforeTheFirstMaterialIsNeverKeptOrQuoted() throws IOException {
    MaterialLibrary notes = library("# a\nsecret 1\nKd secret\n");
    assertWarnings(notes.warnings(), "not-mtl@2");
    MaterialLibrary late = library("secret 1\nKd secret\nnewmtl m\n");
    assertWarnings(late.warnings(), "bad-mtl-line@1x2");
    assertEquals(List.of(Material.builder("m").build()), late.materials());
    MtlReader tight = MtlReader.builder().limit(Limit.LINE_BYTES, 8).build();
    ObjException error =
        assertThrows(ObjException.class, () -> tight.read("secret secret".getBytes(UTF_8)));
    for (Diagnostic fault :
        List.of(notes.warnings().get(0), late.warnings().get(0), error.diagnostic())) {
      assertFalse((fault.message() + fault.location().text()).contains("secret"));
    }
    assertEquals(new MaterialLibrary(List.of(), List.of()), library("# nothing yet\n"));
  }

  @Test
  void namesKeepTheirBytes() throws IOException {
    byte[] bytes = "newmtl ä\nmap_Kd ü.png\nnewmtl ö\n".getBytes(ISO_8859_1);
    MaterialLibrary garbled = READER.read(bytes);
    assertWarnings(garbled.warnings(), "wrong-charset@1x3");
    MaterialLibrary right = MtlReader.builder().charset(ISO_8859_1).build().read(bytes);
    assertWarnings(right.warnings());
    assertEquals(List.of("ä", "ö"), right.materials().stream().map(Material::name).toList());
    assertEquals(right.materials(), garbled.materials());
  }

  @Test
  void linesAreCountedThroughALargeLibrary() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 10_000; i++) {
      text.append("newmtl m").append(i).append("\r\nKd 0.5 \\\r\n 0.25 ").append(i).append("\r\n");
    }
    MaterialLibrary library = library(text + "Ns x\n");
    assertWarnings(library.warnings(), "bad-mtl-line@30001");
    assertEquals(10_000, library.materials().size());
    for (int i = 0; i < 10_000; i++) {
      assertEquals(MaterialColor.rgb(0.5f, 0.25f, i), library.materials().get(i).drawColor());
    }
    byte[] tooLong = (text + "Ns " + "1".repeat(1001)).getBytes(UTF_8);
    assertEquals(30_001, assertThrows(ObjException.class, () -> READER.read(tooLong)).line());
  }

  @ParameterizedTest
  @CsvSource({"LINE_BYTES,11", "NUMBER_LENGTH,5", "NAME_BYTES,4", "MTL_BYTES,21"})
  void limitsHoldToTheByte(Limit limit, int needed) throws IOException {
    byte[] bytes = "newmtl clay\nNs 0.125\n".getBytes(UTF_8);
    assertEquals(
        1, MtlReader.builder().limit(limit, needed).build().read(bytes).materials().size());
    MtlReader tight = MtlReader.builder().limit(limit, needed - 1).build();
    ObjException error = assertThrows(ObjException.class, () -> tight.read(bytes));
    assertEquals(Code.LIMIT_EXCEEDED, error.code());
    assertSays(error.getMessage(), limit.name());
  }

  @Test
  void strictModeThrowsTheEarliestFault() throws IOException {
    MtlReader strict = MtlReader.builder().strict(true).limit(Limit.NAME_BYTES, 4).build();
    assertEquals(1, strict.read("newmtl m\nKd 1".getBytes(UTF_8)).materials().size());
    for (String text : List.of("newmtl m\nTr 1\nKd x", "newmtl m\nKd x\nnewmtl too-long")) {
      assertEquals(
          2, assertThrows(ObjException.class, () -> strict.read(text.getBytes(UTF_8))).line());
    }
  }

  @Test
  void theCallersStreamStaysOpen() throws IOException {
    InputStream stream =
        new ByteArrayInputStream(gzip("\ufeffnewmtl é".getBytes(UTF_16LE))) {
          @Override
          public void close() {
            throw new AssertionError("closed");
          }
        };
    assertEquals("é", READER.read(stream).materials().get(0).name());
  }

  @Test
  void anInterruptEndsTheRead() {
    Thread.currentThread().interrupt();
    try {
      assertThrows(InterruptedIOException.class, () -> READER.read("newmtl m".getBytes(UTF_8)));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }
}

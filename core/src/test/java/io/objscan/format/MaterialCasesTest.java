package io.objscan.format;

import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.corners;
import static io.objscan.format.Reads.floats;
import static io.objscan.format.Reads.materialOfFace;
import static io.objscan.format.Reads.parts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MaterialCasesTest extends CaseFixture {
  private static final MaterialColor CLAY = MaterialColor.rgb(0.5f, 0.25f, 0.125f);

  @Test
  void bomObj() throws IOException {
    assertClayFrom("model.mtl", load("bom-obj"));
    ObjModel variant = reload("variant-vertex.obj", UTF_8);
    assertEquals(3, variant.positionCount());
    assertArrayEquals(floats(7, 8, 9), Arrays.copyOf(variant.positions(), 3));
    assertEquals(1, mesh(variant).triangleCount());
  }

  @Test
  void crlfNames() throws IOException {
    ObjModel model = load("crlf-names", "texture-unmapped@5", "texture-missing@3");
    assertEquals(List.of(Name.of("model.mtl")), model.libraries());
    assertEquals("clay", materialOfFace(model, 0).name());
    assertEquals("clay.png", map(model, TextureKey.DIFFUSE).name());
  }

  @Test
  void dAndTr() throws IOException {
    assertEquals(
        Map.of("clay", 1f, "tint", 0.75f, "haze", 0.5f, "mist", 0.5f), opacities(load("d-and-tr")));
  }

  @Test
  void gbkNames() throws IOException {
    ObjModel garbled = Obj.read(Cases.copyTo("gbk-names", folder));
    assertEquals(List.of(List.of(0, 1, 2), List.of(2, 1, 0)), corners(garbled.faces()));
    assertNotEquals(materialOfFace(garbled, 0), materialOfFace(garbled, 1));
    assertTrue(garbled.warnings().stream().anyMatch(w -> w.message().contains("charset option")));

    // A zip holds the library's name in any locale, which the default file system may not.
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("case.zip"), Map.of("create", "true"))) {
      Files.write(zip.getPath("石头.mtl"), Cases.bytes("gbk-names", "%E7%9F%B3%E5%A4%B4.mtl"));
      Path file = Files.write(zip.getPath("model.obj"), Cases.bytes("gbk-names", "model.obj"));
      ObjModel model = ObjReader.builder().charset(Charset.forName("GBK")).build().read(file);
      assertWarnings(model.warnings());
      assertArrayEquals(garbled.positions(), model.positions());
      assertEquals(List.of("石头.mtl"), model.libraries().stream().map(Name::text).toList());
      assertEquals(List.of("||红|1", "||蓝|1"), parts(model.faces()));
      assertEquals(MaterialColor.rgb(1, 0, 0), diffuse(model, 0));
      assertEquals(MaterialColor.rgb(0, 0, 1), diffuse(model, 1));
    }

    assertEquals(1, reload("variant-sjis.obj", UTF_8).faces().count());
    assertEquals(
        List.of("|表|-|1"), parts(reload("variant-sjis.obj", Charset.forName("Shift_JIS")).faces()));
  }

  @Test
  void implicitLibrary() throws IOException {
    ObjModel model = load("implicit-library");
    assertClayFrom("model.mtl", model);
    assertTrue(materialOfFace(model, 0).has(ScalarKey.ILLUMINATION));
    assertEquals(2, materialOfFace(model, 0).scalar(ScalarKey.ILLUMINATION));
    assertEquals(1, materialOfFace(model, 0).opacity());
  }

  @Test
  void latin1() throws IOException {
    ObjModel garbled = load("latin1", "wrong-charset@3x2", "wrong-charset@1");
    assertEquals(MaterialColor.rgb(0, 1, 0), diffuse(garbled, 0));
    assertSays(garbled.warnings().get(0).message(), "charset option");
    ObjModel model = reload("model.obj", Charset.forName("windows-1252"));
    assertEquals(List.of("Tür||grün|1"), parts(model.faces()));
    assertWarnings(model.warnings());
  }

  @Test
  void materialsInOneObject() throws IOException {
    ObjModel model = load("materials-in-one-object");
    assertEquals(
        List.of("pot||clay.001|1", "pot||moss|1", "pot||clay.001|1"), parts(model.faces()));
    assertEquals(
        List.of("clay.001 2", "moss 1"),
        mesh(model).submeshes().stream()
            .map(submesh -> submesh.material().name() + " " + submesh.indexCount() / 3)
            .toList());
  }

  @Test
  void missingLibrary() throws IOException {
    ObjModel model = load("missing-library", "library-missing@1");
    assertEquals(Material.undefined(Name.of("clay")), materialOfFace(model, 0));
  }

  @Test
  void mtllibSeveral() throws IOException {
    ObjModel model = load("mtllib-several", "material-duplicate@1");
    assertEquals(List.of(Name.of("a.mtl"), Name.of("b.mtl")), model.libraries());
    assertEquals(List.of("||clay|1", "||moss|1"), parts(model.faces()));
    assertEquals(CLAY, diffuse(model, 0));
    assertEquals(MaterialColor.rgb(0, 0.5f, 0), diffuse(model, 1));
  }

  @Test
  void mtllibSpaces() throws IOException {
    assertClayFrom("garden shed.mtl", load("mtllib-spaces"));
  }

  @Test
  void noFinalNewline() throws IOException {
    ObjModel model = load("no-final-newline");
    assertEquals(List.of(0, 2, 3), corners(model.faces()).get(1));
    assertClayFrom("model.mtl", model);
  }

  @Test
  void shortColour() throws IOException {
    ObjModel model = load("short-colour");
    assertClayFrom("model.mtl", model);
    Material clay = materialOfFace(model, 0);
    assertEquals(
        Optional.of(MaterialColor.rgb(0.25f, 0.25f, 0.25f)), clay.color(ColorKey.SPECULAR));
    assertEquals(12, clay.scalar(ScalarKey.SHININESS));
  }

  @Test
  void tabs() throws IOException {
    ObjModel model = load("tabs");
    assertArrayEquals(floats(1, 0, 0, 2, 0, 0, 0, 3, 0), model.positions());
    assertEquals(3, model.faces().size(0));
    assertClayFrom("model.mtl", model);
  }

  @Test
  void textureOptions() throws IOException {
    ObjModel model = load("texture-options", "texture-unmapped@5", "texture-missing@3x2");
    TextureMap bump = map(model, TextureKey.BUMP);
    assertEquals("ridges.png", bump.name());
    assertArrayEquals(floats(0.5), bump.numbers(TextureOption.BUMP_MULTIPLIER));
    TextureMap base = map(model, TextureKey.DIFFUSE);
    assertNameAndScale("base.png", floats(2, 4, 1), base);
    assertArrayEquals(floats(-0.5, 0.25, 0), base.numbers(TextureOption.OFFSET));
    assertTrue(base.isOn(TextureOption.CLAMP));
  }

  @Test
  void textureSpaces() throws IOException {
    ObjModel model = load("texture-spaces", "texture-unmapped@5", "texture-missing@3x3");
    assertEquals("old  red brick.png", map(model, TextureKey.DIFFUSE).name());
    assertNameAndScale("4 tiles.png", floats(2, 3, 1), map(model, TextureKey.SPECULAR));
    assertNameAndScale("5.png", floats(2, 1, 1), map(model, TextureKey.AMBIENT));
  }

  @Test
  void trOnly() throws IOException {
    ObjModel model = load("tr-only", "tr-taken-as-opaque@3");
    assertEquals(folder.resolve("model.mtl").toString(), model.warnings().get(0).source());
    assertEquals(Map.of("clay", 1f, "tint", 0.75f), opacities(model));
    assertEquals(
        List.of(1f, 0.25f),
        model.materials().stream().map(m -> m.scalar(ScalarKey.TRANSPARENCY)).toList());
  }

  @Test
  void undefinedMaterial() throws IOException {
    ObjModel model = load("undefined-material", "material-undefined@7");
    assertEquals(List.of("||clay|1", "||ghost|1", "||-|1"), parts(model.faces()));
    assertTrue(materialOfFace(model, 0).isDefined());
    assertEquals(Material.undefined(Name.of("ghost")), materialOfFace(model, 1));
    assertStrictModeFailsAt(7);
  }

  @Test
  void windowsPaths() throws IOException {
    List<TextureMap> maps =
        materialOfFace(load("windows-paths", "texture-unmapped@5", "texture-missing@3x3"), 0)
            .textures();
    assertEquals(
        List.of("tex\\new\\base.png", ".\\tex\\\\shine.png", "Z:\\art\\mask.png"),
        maps.stream().map(TextureMap::name).toList());
    assertEquals(
        List.of("tex/new/base.png", "tex/shine.png", "Z:/art/mask.png"),
        maps.stream().map(TextureMap::normalizedName).toList());
    assertEquals(List.of(false, false, true), maps.stream().map(TextureMap::isAbsolute).toList());
    assertTrue(maps.stream().allMatch(map -> map.path().isEmpty()));
  }

  private static void assertClayFrom(String library, ObjModel model) {
    assertEquals(List.of(Name.of(library)), model.libraries());
    assertEquals("clay", materialOfFace(model, 0).name());
    assertEquals(CLAY, diffuse(model, 0));
  }

  private static void assertNameAndScale(String name, float[] scale, TextureMap map) {
    assertEquals(name, map.name());
    assertArrayEquals(scale, map.numbers(TextureOption.SCALE));
  }

  private static MaterialColor diffuse(ObjModel model, int face) {
    return materialOfFace(model, face).color(ColorKey.DIFFUSE).orElseThrow();
  }

  private static TextureMap map(ObjModel model, TextureKey key) {
    return materialOfFace(model, 0).texture(key).orElseThrow();
  }

  private static Map<String, Float> opacities(ObjModel model) {
    return model.materials().stream().collect(Collectors.toMap(Material::name, Material::opacity));
  }
}

package io.objscan.format;

import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.materialOfFace;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureMap;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The corpus's cases of finding libraries and textures, and of materials with no library. */
class SearchCasesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "texture-absolute-subfolder,textures/a.png,",
    "texture-flattened,red.png blue.png,",
    "texture-leading-slash,Maps/red.png Maps/mask.png,",
    "texture-url-encoded,my wood.png,",
    "texture-extension,a.png,file-substituted@3",
    "texture-subfolder,textures/a.png,file-substituted@3",
    "library-renamed,a.png,file-substituted@1"
  })
  void theTexturesAreFound(String name, String images, @Nullable String warning)
      throws IOException {
    ObjModel model = Obj.read(Cases.copyTo(name, folder));
    assertWarnings(model.warnings(), warning == null ? new String[0] : new String[] {warning});
    assertEquals(images, String.join(" ", imagesOf(model, folder)));
  }

  @Test
  void aTextureBesideTheModelsFolderNeedsTheRoot() throws IOException {
    Path file = Cases.copyTo("texture-beside-source", folder);
    assertWarnings(Obj.read(file).warnings(), "texture-missing@3");
    ObjModel model = ObjReader.builder().root(folder).build().read(file);
    assertEquals(List.of("../textures/a.png"), imagesOf(model, folder.resolve("source")));
  }

  @Test
  void aTextureOnFacesWithNoCoordinatesIsAWarning() throws IOException {
    List<Diagnostic> warnings = Obj.read(Cases.copyTo("implicit-uv-indices", folder)).warnings();
    assertEquals(List.of(Code.TEXTURE_UNMAPPED), warnings.stream().map(Diagnostic::code).toList());
    assertSays(warnings.get(0).message(), "'skin'", "none of the file's 'vt' lines");
  }

  @Test
  void materialsInsideTheModelAreALibrary() throws IOException {
    ObjModel model = ObjReader.builder().strict(true).build().read(Cases.model("inline-materials"));
    assertEquals(MaterialColor.rgb(0.25f, 0.25f, 0.25f), materialOfFace(model, 0).drawColor());
    assertEquals(MaterialColor.rgb(0.75f, 0.5f, 0), materialOfFace(model, 1).drawColor());
    assertTrue(model.materials().stream().allMatch(Material::isInline));
  }

  @Test
  void aPlaceholderIsNoWarning() throws IOException {
    assertWarnings(Obj.read(Cases.copyTo("placeholder-material", folder)).warnings());
  }

  /** Returns where each map was found, having checked that it opens that file. */
  private static List<String> imagesOf(ObjModel model, Path home) throws IOException {
    List<String> names = new ArrayList<>();
    for (Material material : model.materials()) {
      for (TextureMap map : material.textures()) {
        String name = map.foundName().orElseThrow();
        assertEquals(Optional.of(home.resolve(name).toRealPath()), map.path());
        try (InputStream image = map.open()) {
          assertArrayEquals(Files.readAllBytes(home.resolve(name)), image.readAllBytes());
        }
        names.add(name);
      }
    }
    return names;
  }
}

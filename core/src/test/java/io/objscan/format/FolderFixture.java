package io.objscan.format;

import static io.objscan.format.Reads.TRIANGLE;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.materialOfFace;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A model's folder, {@code top/home}, with room around it. */
abstract class FolderFixture {
  static final String CLAY = "newmtl clay\nKd 1 0 0\n";
  static final String USES_CLAY = TRIANGLE + "usemtl clay\nvt 0 0\nf 1/1 2/1 3/1\n";

  Path top;
  Path home;

  @BeforeEach
  void makeFolders(@TempDir Path temp) throws IOException {
    top = temp.toRealPath();
    home = Files.createDirectory(top.resolve("home"));
  }

  /** Writes a file, named from the model's folder. */
  Path write(String name, String text) throws IOException {
    Path file = home.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Loads {@code pot.obj}: these lines, then a triangle of clay. */
  ObjModel load(String lines, String... warnings) throws IOException {
    return load(ObjReader.builder(), lines, warnings);
  }

  ObjModel load(ObjReader.Builder reader, String lines, String... warnings) throws IOException {
    ObjModel model = reader.build().read(write("pot.obj", lines + "\n" + USES_CLAY));
    assertWarnings(model.warnings(), warnings);
    return model;
  }

  static void assertClay(ObjModel model) {
    assertEquals(MaterialColor.rgb(1, 0, 0), materialOfFace(model, 0).drawColor());
  }

  static void assertNoClay(ObjModel model) {
    assertEquals(Material.undefined(Name.of("clay")), materialOfFace(model, 0));
  }

  static List<String> libraries(ObjModel model) {
    return model.libraries().stream().map(Name::text).toList();
  }

  static Optional<Path> firstTexture(ObjModel model) {
    return materialOfFace(model, 0).textures().get(0).path();
  }
}

package io.objscan.format;

import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.content;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Loads the corpus's cases. Each has a test, named after it, that asserts its expect.txt. */
abstract class CaseFixture {
  @TempDir Path folder;

  /** Loads a case, and checks the counts that its expect.txt starts with and its warnings. */
  ObjModel load(String name, String... warnings) throws IOException {
    Path file = Cases.copyTo(name, folder);
    ObjModel model = Obj.read(file);
    String counts =
        "positions=%s texcoords=%s normals=%s faces=%s triangles=%s"
            .formatted(
                model.positionCount(),
                model.texCoordCount(),
                model.normalCount(),
                model.faces().count(),
                mesh(model).triangleCount());
    assertEquals(Files.readAllLines(folder.resolve("expect.txt")).get(0), counts);
    assertWarnings(model.warnings(), warnings);
    ObjModel inPieces = ObjReader.builder().blockSize(3).threads(3).build().read(file);
    assertEquals(content(model), content(inPieces));
    assertEquals(model.warnings(), inPieces.warnings());
    return model;
  }

  ObjModel reload(String file, Charset charset) throws IOException {
    return ObjReader.builder().charset(charset).build().read(folder.resolve(file));
  }

  void assertStrictModeFailsAt(long line) {
    ObjReader strict = ObjReader.builder().strict(true).build();
    Path file = folder.resolve("model.obj");
    assertEquals(line, assertThrows(ObjException.class, () -> strict.read(file)).line());
  }

  static Mesh mesh(ObjModel model) {
    return Mesher.builder().build().mesh(model);
  }
}

package io.objscan.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import io.objscan.corpus.Samples;
import io.objscan.corpus.Workload;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.write.ObjWriter;
import java.io.IOException;
import java.io.Reader;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;

/** Checks that de.javagl:obj and Assimp find a model in the files that were written from it. */
class OtherReadersTest {
  @TempDir Path in;
  @TempDir Path out;

  @ParameterizedTest
  @MethodSource("io.objscan.corpus.Samples#names")
  void samples(String name) throws IOException {
    Samples.copyTo(in);
    check(in.resolve(name));
  }

  @ParameterizedTest
  @EnumSource
  void workloads(Workload workload) throws IOException {
    workload.write(in.resolve("in.obj"), 200_000, 1);
    check(in.resolve("in.obj"));
  }

  @ParameterizedTest
  @MethodSource
  @EnabledIfSystemProperty(named = "objscan.realFiles", matches = ".+")
  void realFiles(Path file) throws IOException {
    check(file);
  }

  static List<Path> realFiles() throws IOException {
    Path folder = Path.of(System.getProperty("objscan.realFiles"));
    return Files.readAllLines(folder.resolve("expected.tsv")).stream()
        .skip(1)
        .filter(row -> !row.contains("\terror"))
        .map(row -> folder.resolve(row.substring(0, row.indexOf('\t'))))
        .toList();
  }

  private void check(Path original) throws IOException {
    ObjModel model = io.objscan.Obj.read(original);
    List<Path> files = ObjWriter.builder().build().write(model, out.resolve("written.obj"));
    assertJavaglReads(model, files);
    if (model.faces().count() > 0 || assimpAccepts(original)) {
      assertAssimpReads(model, files.get(0));
    }
  }

  private static void assertJavaglReads(ObjModel model, List<Path> files) throws IOException {
    try (Reader in = Files.newBufferedReader(files.get(0), ISO_8859_1)) {
      Obj obj = ObjReader.read(in);
      assertArrayEquals(model.positions(), ObjData.getVerticesArray(obj));
      assertArrayEquals(model.texCoords(), ObjData.getTexCoordsArray(obj, 2));
      assertArrayEquals(model.normals(), ObjData.getNormalsArray(obj));
      assertEquals(model.faces().count(), obj.getNumFaces());
      assertArrayEquals(model.faces().positionIndices(), ObjData.getFaceVertexIndicesArray(obj));
    }
    for (Path library : files.subList(1, files.size())) {
      try (Reader in = Files.newBufferedReader(library, ISO_8859_1)) {
        assertEquals(
            model.materials().stream()
                .filter(Material::isDefined)
                .map(material -> new String(material.rawName().bytes(), ISO_8859_1))
                .toList(),
            MtlReader.read(in).stream().map(Mtl::getName).toList());
      }
    }
  }

  private static boolean assimpAccepts(Path file) {
    AIScene scene = Assimp.aiImportFile(file.toString(), 0);
    Assimp.aiReleaseImport(scene);
    return scene != null;
  }

  /**
   * Assimp regroups faces and rounds in its own way, so this compares count and coordinate sums.
   */
  private static void assertAssimpReads(ObjModel model, Path file) {
    AIScene scene = Assimp.aiImportFile(file.toString(), 0);
    assertNotNull(scene, Assimp::aiGetErrorString);
    try {
      int faces = 0;
      double sum = 0;
      for (int i = 0; i < scene.mNumMeshes(); i++) {
        AIMesh mesh = AIMesh.create(scene.mMeshes().get(i));
        for (int face = 0; face < mesh.mNumFaces(); face++) {
          IntBuffer corners = mesh.mFaces().get(face).mIndices();
          if (corners.remaining() >= 3) {
            faces++;
            while (corners.hasRemaining()) {
              AIVector3D position = mesh.mVertices().get(corners.get());
              sum += size(position.x(), position.y(), position.z());
            }
          }
        }
      }
      assertEquals(model.faces().count(), faces);
      double expected = sizeOfCorners(model);
      assertEquals(expected, sum, Double.isFinite(expected) ? 1e-6 * expected : 0);
    } finally {
      Assimp.aiReleaseImport(scene);
    }
  }

  private static double sizeOfCorners(ObjModel model) {
    float[] xyz = model.positions();
    float[] weights = model.weights();
    // Assimp divides each position by its weight.
    return IntStream.of(model.faces().positionIndices())
        .mapToDouble(i ->
            size(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2])
                / (weights.length == 0 ? 1 : Math.abs(weights[i])))
        .sum();
  }

  private static double size(double x, double y, double z) {
    return Math.abs(x) + 2 * Math.abs(y) + 3 * Math.abs(z);
  }
}

package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.ObjModel;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MesherTest {
  private static final Mesher MESHER = Mesher.builder().build();

  @Test
  void anEmptyModelGivesAnEmptyMesh() {
    for (int seed = 0; seed < 10; seed++) {
      Mesh mesh = new Sketch().mesh(Meshes.options(seed));
      Meshes.assertWellFormed(mesh);
      assertEquals(0, mesh.vertexCount());
      assertTrue(mesh.bounds().isEmpty());
      assertThrows(IndexOutOfBoundsException.class, () -> mesh.sourcePosition(0));
    }
  }

  @Test
  void aModelWithoutElementsIsAPointCloud() {
    Sketch cloud = new Sketch().v(1, 2, 3, 4, 5, 6).vn(1, 0, 0);
    assertArrayEquals(new int[] {0, 1}, cloud.mesh().pointIndices());
    assertEquals(0, cloud.mesh().normals().length);
    assertArrayEquals(new float[] {1, 0, 0, 0, 0, 1}, cloud.vn(0, 0, 0).mesh().normals());
    Meshes.assertWellFormed(cloud.mesh());
  }

  @Test
  void valuesThatAreNotFiniteGetDefaults() {
    float nan = Float.NaN;
    Sketch sketch = new Sketch().v(new double[9]).vt(nan, 1, 2, Double.NEGATIVE_INFINITY, 3, 4);
    ObjModel model =
        sketch.triples(0, 0, -1, 1, 1, -1, 2, 2, -1).model().toBuilder()
            .colors(new float[] {0, 0, nan, 0.25f, 0.5f, 0.75f, 0, 0, 0})
            .alphas(new float[] {0.5f, nan, 0})
            .build();
    Mesh mesh = MESHER.mesh(model);
    assertArrayEquals(new float[] {0, 0, 0, 0, 3, 4}, mesh.texCoords());
    assertArrayEquals(
        new float[] {1, 1, 1, 0.5f, 0.25f, 0.5f, 0.75f, 1, 0, 0, 0, 0}, mesh.colors());
  }

  @Test
  void sharingCopiesNothingAndChangesNoArrayOfTheModel() {
    Sketch sketch = new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0).vt(0, 0, 1, 0, 0, 1);
    ObjModel model =
        sketch.vn(0, 0, 1, 0, 1, 0, 1, 0, 0).triples(0, 0, 0, 1, 1, 1, 2, 2, 2).model();
    Mesh mesh = MESHER.meshSharing(model);
    assertSame(model.positions(), mesh.positions());
    assertSame(model.normals(), mesh.normals());
    assertSame(model.texCoords(), mesh.texCoords());
    assertSame(model.faces().positionIndices(), mesh.indices());

    Mesh converted = Mesher.builder().leftHanded(true).build().meshSharing(model);
    Meshes.assertIdentical(sketch.mesh(), mesh);
    assertArrayEquals(new int[] {0, 2, 1}, converted.indices());
  }

  @Test
  void aDifferenceInTheLastCornerIsSeen() {
    Sketch sketch = new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0).vn(1, 0, 0, 1, 0, 0, 1, 0, 0);
    for (int face = 0; face < Meshes.LARGE; face++) {
      sketch.triples(0, -1, 0, 1, -1, 1, 2, -1, 2);
    }
    Mesh mesh = sketch.triples(0, -1, 0, 1, -1, 1, 2, -1, -1).mesh();
    assertEquals(4, mesh.vertexCount());
    assertEquals(new Vec(0, 0, 1), Vec.at(mesh.normals(), 3));
  }

  @Test
  @Tag("large")
  void aMillionNormalsOnOnePositionAreAMillionVertices() {
    int count = 1_000_002;
    float[] normals = new float[3 * count];
    Arrays.fill(normals, 1);
    int[] indices = IntStream.range(0, count + 300).map(corner -> corner % count).toArray();
    Elements faces =
        Elements.builder().positionIndices(new int[indices.length]).normalIndices(indices).build();
    Mesh mesh =
        MESHER.mesh(
            ObjModel.builder()
                .positions(new float[3])
                .normals(normals)
                .faces(Faces.of(faces))
                .build());
    assertEquals(count, mesh.vertexCount());
    assertArrayEquals(indices, mesh.indices());
  }

  @Test
  void repeatsAreFoundAtEveryNumberOfVerticesOnAPosition() {
    Sketch sketch = new Sketch().v(new double[6]).vt(new double[2 * 80]);
    for (int newest = 0; newest < 80; newest++) {
      for (int old = 0; old <= newest; old++) {
        sketch.triples(0, newest, -1, 0, old, -1, 1, old, -1);
      }
    }
    ObjModel model = sketch.model();
    int[] expected = model.faces().texCoordIndices().clone();
    for (int corner = 2; corner < expected.length; corner += 3) {
      expected[corner] += 80;
    }
    assertArrayEquals(expected, MESHER.mesh(model).indices());
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    ObjModel model = Sketch.cube().model();
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, () -> MESHER.mesh(model));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  @Test
  void aLengthPastJavasArraysIsRefused() {
    // A model that gets this far takes gigabytes, so the check is tried on its own.
    assertEquals(2_147_483_639, VertexData.checkLength(2_147_483_639, "indices"));
    Exception refusal =
        assertThrows(
            MeshTooLargeException.class, () -> VertexData.checkLength(2_147_483_640, "indices"));
    assertTrue(refusal.getMessage().contains("2147483640 indices"));
  }

  @Test
  void badOptionsAreRefused() {
    List<Consumer<Mesher.Builder>> bad =
        List.of(
            options -> options.threads(0),
            options -> options.creaseAngle(-0.1),
            options -> options.creaseAngle(180.1),
            options -> options.creaseAngle(Double.NaN),
            options -> options.origin(Double.NaN, 0, 0),
            options -> options.origin(0, Double.POSITIVE_INFINITY, 0),
            options -> options.origin(0, 0, Double.NaN));
    for (Consumer<Mesher.Builder> setting : bad) {
      assertThrows(IllegalArgumentException.class, () -> setting.accept(Mesher.builder()));
    }
  }
}

package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TangentsTest {
  private static Mesher.Builder tangents() {
    return Mesher.builder().tangents(true);
  }

  /** A bumpy sheet whose texture is warped, and mirrored from one column on. */
  private static Sketch sheet(Random random, int side, int mirrorAt, boolean texCoordEachCorner) {
    Sketch sheet = new Sketch();
    double[][] uvs = new double[side * side][];
    for (int i = 0; i < uvs.length; i++) {
      int column = i % side;
      int row = i / side;
      sheet.v(
          column + random.nextDouble(0.3), row + random.nextDouble(0.3), random.nextDouble(0.6));
      double u = random.nextDouble(0.3) - Math.abs(column - mirrorAt);
      uvs[i] = new double[] {u, row + 0.5 * u + random.nextDouble(0.2)};
    }
    int written = 0;
    for (int i = 0; i < uvs.length && !texCoordEachCorner; i++) {
      sheet.vt(uvs[i]);
    }
    for (int i = 0; i < uvs.length - side; i++) {
      if (i % side < side - 1) {
        int[] quad = {i, i + 1, i + side + 1, i + side};
        int[] triples = new int[12];
        for (int corner = 0; corner < 4; corner++) {
          triples[3 * corner] = quad[corner];
          triples[3 * corner + 1] = texCoordEachCorner ? written++ : quad[corner];
          triples[3 * corner + 2] = -1;
          if (texCoordEachCorner) {
            sheet.vt(uvs[quad[corner]]);
          }
        }
        sheet.triples(triples);
      }
    }
    return sheet;
  }

  @Property(tries = 60, seed = "1")
  void tangentsAreThoseOfJMonkeyEngine(
      @ForAll long seed,
      @ForAll @IntRange(max = 6) int mirrorAt,
      @ForAll boolean texCoordEachCorner,
      @ForAll boolean flat) {
    Sketch sheet = sheet(new Random(seed), 7, mirrorAt, texCoordEachCorner);
    assertMatchesJme(sheet.mesh(tangents().normals(flat ? NormalMode.FLAT : NormalMode.KEEP)));
  }

  @Test
  void tangentsOfSeveralChunksAreThoseOfJMonkeyEngine() {
    assertMatchesJme(sheet(new Random(1), 50, 20, true).mesh(tangents()));
  }

  @Test
  void onlyTheMirrorLineIsSplit() {
    Sketch sheet = sheet(new Random(1), 5, 2, false).lineTriples(2, 2, -1, 24, 24, -1);
    Mesh mesh = sheet.mesh(tangents().creaseAngle(180));
    Meshes.assertWellFormed(mesh);
    assertEquals(30, mesh.vertexCount());
    assertArrayEquals(new int[] {2, 29}, mesh.lineIndices());
    assertArrayEquals(new int[] {0, 1, 2, 2, 3}, Arrays.copyOf(Meshes.sources(mesh), 5));
  }

  @Test
  void theBitangentPointsUpTheImageInEveryConvention() {
    Sketch square = new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0).vt(0, 0, 1, 0, 0, 1).vn(0, 0, 7);
    square.triples(0, 0, 0, 1, 1, 0, 2, 2, 0);
    for (int bits = 0; bits < 8; bits++) {
      Mesh mesh =
          square.mesh(tangents().leftHanded(bits % 2 == 1).flipV(bits % 4 > 1).zUp(bits > 3));
      Vec tangent = Vec.at(mesh.tangents(), 0, 4);
      Vec bitangent = Vec.at(mesh.normals(), 0).unit().cross(tangent).times(mesh.tangents()[3]);
      Vec.assertNear(Vec.at(mesh.positions(), 1), tangent, 0);
      Vec.assertNear(Vec.at(mesh.positions(), 2), bitangent, 0);
    }
  }

  @Test
  void aTextureWithoutAreaGivesAnyTangentInThePlane() {
    Sketch sketch =
        new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0).vt(1, 1).vn(0, 0, 1, 0, 1, 0, 1, 2, 3);
    Mesh mesh = sketch.triples(0, 0, 0, 1, 0, 1, 2, 0, 2).mesh(tangents());
    for (int vertex = 0; vertex < 3; vertex++) {
      Vec tangent = Vec.at(mesh.tangents(), vertex, 4);
      assertEquals(1, tangent.length(), 1e-6);
      assertEquals(0, tangent.dot(Vec.at(mesh.normals(), vertex)), 1e-6);
      assertEquals(1, mesh.tangents()[4 * vertex + 3]);
    }
  }

  @Test
  void thereAreNoneWithoutTextureCoordinatesOrTheOption() {
    assertEquals(0, Sketch.cube().mesh(tangents()).tangents().length);
    assertEquals(0, sheet(new Random(1), 3, 0, false).mesh().tangents().length);
  }

  private static void assertMatchesJme(Mesh mesh) {
    int corners = mesh.indices().length;
    com.jme3.scene.Mesh peer = new com.jme3.scene.Mesh();
    peer.setBuffer(VertexBuffer.Type.Position, 3, byCorner(mesh, mesh.positions(), 3));
    peer.setBuffer(VertexBuffer.Type.Normal, 3, byCorner(mesh, mesh.normals(), 3));
    peer.setBuffer(VertexBuffer.Type.TexCoord, 2, byCorner(mesh, mesh.texCoords(), 2));
    peer.setBuffer(VertexBuffer.Type.Index, 3, IntStream.range(0, corners).toArray());
    MikktspaceTangentGenerator.generate(new Geometry("sheet", peer));
    float[] expected = new float[4 * corners];
    peer.getFloatBuffer(VertexBuffer.Type.Tangent).get(0, expected);
    for (int w = 3; w < expected.length; w += 4) {
      expected[w] = -expected[w]; // jMonkeyEngine 3.8 stores -1 where the texture is not mirrored.
    }
    assertArrayEquals(expected, byCorner(mesh, mesh.tangents(), 4), 1e-4f);
  }

  private static float[] byCorner(Mesh mesh, float[] values, int width) {
    float[] unrolled = new float[width * mesh.indices().length];
    for (int corner = 0; corner < mesh.indices().length; corner++) {
      System.arraycopy(values, width * mesh.indices()[corner], unrolled, width * corner, width);
    }
    return unrolled;
  }
}

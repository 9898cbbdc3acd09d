package io.objscan.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Small models that each take one shortcut of the mesher to its edge. */
class MeshEdgesTest {
  private static final String ROOF = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 -1 0.1\n";

  private final Mesher.Builder options = Mesher.builder();

  @Test
  void aZeroNormalIsComputedWhereNormalsFollowPositions() throws IOException {
    Mesh mesh = mesh(ROOF + "vn 0 0 0\nvn 1 0 0\nvn 1 0 0\nf 1//1 3//3 2//2\n");
    assertArrayEquals(new float[] {0, 0, -1, 1, 0, 0, 1, 0, 0}, mesh.normals());
  }

  @Test
  void onlyOneSmoothingGroupOtherThanZeroJoinsFaces() throws IOException {
    options.normals(NormalMode.GENERATE_MISSING);
    assertEquals(4, mesh(ROOF + "s 1\nf 1 2 3\nf 2 1 4\n").vertexCount());
    assertEquals(6, mesh(ROOF + "s 0\nf 1 2 3\nf 2 1 4\n").vertexCount());
    assertEquals(6, mesh(ROOF + "s 1\nf 1 2 3\ns 2\nf 2 1 4\n").vertexCount());
  }

  @Test
  void aReflexCornerWeighsThreeRightAngles() throws IOException {
    // The L lies in the plane with normal (2, 2, 1) / 3, and the triangle has the normal (0, 0, 1).
    int[][] outline = {{0, 0}, {0, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 0}};
    StringBuilder text = new StringBuilder();
    for (int[] p : outline) {
      text.append(
          "v " + (2 * p[1] - p[0]) + " " + (2 * p[0] - p[1]) + " " + (-2 * p[0] - 2 * p[1]) + "\n");
    }
    options.normals(NormalMode.GENERATE_MISSING);
    Mesh mesh = mesh(text + "v 1 0 0\nv 0 1 0\ns 1\nf 6 5 4 3 2 1\nf 1 7 8\n");
    float length = (float) Math.sqrt(12);
    assertArrayEquals(
        new float[] {2 / length, 2 / length, 2 / length}, Arrays.copyOf(mesh.normals(), 3), 1e-4f);
  }

  @Test
  void noNegativeZeroIsMade() throws IOException {
    options.normals(NormalMode.FLAT).leftHanded(true);
    Mesh mesh = mesh("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\n");
    for (float[] values : new float[][] {mesh.positions(), mesh.normals()}) {
      for (float value : values) {
        assertNotEquals(-0f, value);
      }
    }
  }

  @Test
  void tangentsDoNotDependOnTheLengthOfNormals() throws IOException {
    options.tangents(true);
    String faces =
        ROOF + "vt 0 0\nvt 1 0.3\nvt 0.2 1\nvt 0.5 -1\nf 1/1/1 2/2/1 3/3/1\nf 2/2/1 1/1/1 4/4/1\n";
    assertArrayEquals(
        mesh(faces + "vn 0.48 0.6 0.64").tangents(),
        mesh(faces + "vn 2.4 3 3.2").tangents(),
        1e-4f);
  }

  @Test
  void tangentsStayApartAtASeamAndAtAMirror() throws IOException {
    options.tangents(true);
    String start =
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\nvn 0 0 1\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1/1 2/2/1 3/3/1\n";
    Mesh seam = mesh(start + "vt 5 5\nvt 6 5\nvt 5 6\nf 1/4/1 3/5/1 4/6/1\n");
    assertArrayEquals(
        new float[] {1, 0, 0, 1, 0, 1, 0, 1}, Arrays.copyOf(seam.tangents(), 8), 1e-6f);
    Mesh mirror = mesh(start + "vt 0 0\nf 1/4/1 3/3/1 4/2/1\n");
    assertArrayEquals(
        new float[] {1, 0, 0, 1, -1, 0, 0, -1}, Arrays.copyOf(mirror.tangents(), 8), 1e-6f);
  }

  @Test
  void elementsOfEqualCountsAreNoPointCloud() throws IOException {
    assertEquals(3, mesh(ROOF + "f 1 2 3\np 1 2 3\n").vertexCount());
    Mesh mesh = mesh(ROOF + "f 1 2 3\nl 3 2 1\n");
    assertArrayEquals(new int[] {2, 1, 1, 0}, mesh.lineIndices());
    assertEquals(0, mesh.pointIndices().length);
  }

  @Test
  void partsAcrossChunksKeepTheirPlacesAndArea() throws IOException {
    String quad = "f 101 102 103 104\n";
    Mesh mesh =
        mesh(
            "v 9 9 9\n".repeat(100)
                + "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                + ("usemtl a\n" + quad.repeat(3000) + "usemtl b\nf 104 103 101\n").repeat(2));
    assertEquals(6001, mesh.area(), 1e-9);
    assertEquals(100, mesh.sourcePosition(0));
    int[] indices = mesh.indices();
    for (int at = 0; at < 6 * 6000; at += 6) {
      assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, Arrays.copyOfRange(indices, at, at + 6));
    }
    assertArrayEquals(
        new int[] {3, 2, 0, 3, 2, 0}, Arrays.copyOfRange(indices, 6 * 6000, indices.length));
  }

  private Mesh mesh(String text) throws IOException {
    return options.build().mesh(ObjReader.builder().build().read(text.getBytes(UTF_8)));
  }
}

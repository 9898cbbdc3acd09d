package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** Models for the properties, and what must hold of every mesh. */
final class Meshes {
  /** Enough faces for several threads to start. */
  static final int LARGE = 36_000;

  /** Unlike the default, an executor is asked for helpers from the first mesh on. */
  static final Executor HELPERS = ForkJoinPool.commonPool();

  private static final double[] ODD = {0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, 3e38, 1e-44};

  private Meshes() {}

  /** Returns faces of any shape on random values, which are finite and not 0 unless {@code odd}. */
  static ObjModel soup(long seed, int faces, boolean odd) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    Sketch sketch = new Sketch();
    int positions = 1 + random.nextInt(faces + 3) / (random.nextBoolean() ? 1 : 40);
    for (int i = 0; i < positions + 6; i++) {
      sketch.vt(values(random, 2, odd)).vn(values(random, 3, odd));
    }
    sketch.v(values(random, 3 * positions, odd));
    int texStyle = random.nextInt(odd ? 5 : 4);
    int normalStyle = random.nextInt(odd ? 5 : 4);
    int spread = random.nextBoolean() ? positions : 5;
    int uniformSize = random.nextInt(2, 5);
    boolean varied = random.nextBoolean();
    boolean withLines = random.nextInt(3) == 0;
    Material[] materials = {null, Sketch.CLAY, Sketch.MOSS, Sketch.GLASS};
    for (int face = 0; face < faces; face++) {
      if (varied && random.nextInt(4) == 0) {
        sketch.usemtl(materials[random.nextInt(4)]).o("o" + random.nextInt(2));
        sketch.g("g" + random.nextInt(2)).s(random.nextInt(3));
      }
      int[] triples = new int[3 * (uniformSize > 2 ? uniformSize : random.nextInt(3, 8))];
      for (int at = 0; at < triples.length; at += 3) {
        triples[at] =
            (int) (((long) face * positions / faces + random.nextInt(spread)) % positions);
        triples[at + 1] = index(texStyle, triples[at], random);
        triples[at + 2] = index(normalStyle, triples[at], random);
      }
      sketch.triples(triples);
      if (withLines && random.nextInt(8) == 0) {
        sketch.l(random.ints(random.nextInt(2, 5), 0, positions).toArray());
        sketch.p(random.nextInt(positions));
      }
    }
    float[] colors = new float[random.nextBoolean() ? 3 * positions : 0];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = random.nextFloat();
    }
    return sketch.model().toBuilder().colors(colors).build();
  }

  private static int index(int style, int position, Random random) {
    return switch (style) {
      case 0 -> Elements.ABSENT;
      case 1 -> position;
      case 2 -> position + 1;
      case 3 -> random.nextInt(7);
      default -> random.nextInt(-1, 3);
    };
  }

  private static double[] values(Random random, int count, boolean odd) {
    return random
        .doubles(count, -4, 4)
        .map(value -> odd && random.nextInt(6) == 0 ? ODD[random.nextInt(ODD.length)] : value)
        .toArray();
  }

  static Mesher.Builder options(long seed) {
    Random random = new Random(~seed * 0x9E3779B97F4A7C15L);
    Mesher.Builder options =
        Mesher.builder()
            .triangulation(anyOf(Triangulation.values(), random))
            .normals(anyOf(NormalMode.values(), random))
            .grouping(anyOf(Grouping.values(), random))
            .normalizeNormals(random.nextBoolean())
            .tangents(random.nextBoolean())
            .leftHanded(random.nextBoolean())
            .flipV(random.nextBoolean())
            .flipWinding(random.nextBoolean())
            .zUp(random.nextBoolean());
    return random.nextBoolean()
        ? options
        : options.creaseAngle(random.nextInt(181)).origin(1, 2, 3);
  }

  private static <T> T anyOf(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }

  static List<int[]> indexArrays(Mesh mesh) {
    return List.of(mesh.indices(), mesh.lineIndices(), mesh.pointIndices());
  }

  static List<List<Submesh>> submeshLists(Mesh mesh) {
    return List.of(mesh.submeshes(), mesh.lineSubmeshes(), mesh.pointSubmeshes());
  }

  static List<float[]> vertexArrays(Mesh mesh) {
    return List.of(
        mesh.positions(), mesh.normals(), mesh.texCoords(), mesh.colors(), mesh.tangents());
  }

  static int[] sources(Mesh mesh) {
    return IntStream.range(0, mesh.vertexCount()).map(mesh::sourcePosition).toArray();
  }

  static void assertIdentical(Mesh expected, Mesh actual) {
    assertArrayEquals(vertexArrays(expected).toArray(), vertexArrays(actual).toArray());
    assertArrayEquals(indexArrays(expected).toArray(), indexArrays(actual).toArray());
    assertArrayEquals(sources(expected), sources(actual));
    assertEquals(submeshLists(expected), submeshLists(actual));
    assertArrayEquals(expected.origin(), actual.origin());
    assertEquals(expected.area(), actual.area());
  }

  /** Checks the arrays' lengths, that exactly the vertices are used, and all ranges and bounds. */
  static void assertWellFormed(Mesh mesh) {
    for (VertexAttribute attribute : VertexAttribute.values()) {
      int length = valuesOf(mesh, attribute).length;
      assertTrue(length == 0 || length == attribute.components() * mesh.vertexCount());
    }
    boolean[] used = new boolean[mesh.vertexCount()];
    for (int kind = 0; kind < 3; kind++) {
      int[] indices = indexArrays(mesh).get(kind);
      int covered = 0;
      boolean blending = false;
      for (Submesh submesh : submeshLists(mesh).get(kind)) {
        assertEquals(covered, submesh.firstIndex());
        assertTrue(submesh.indexCount() > 0 && submesh.indexCount() % (3 - kind) == 0);
        assertTrue(submesh.isTransparent() || !blending, "opaque after transparent");
        blending = submesh.isTransparent();
        int[] range = Arrays.copyOfRange(indices, covered, covered + submesh.indexCount());
        assertEquals(boundsOf(mesh, range), submesh.bounds());
        covered += range.length;
      }
      assertEquals(indices.length, covered);
      Arrays.stream(indices).forEach(vertex -> used[vertex] = true);
    }
    assertTrue(IntStream.range(0, used.length).allMatch(vertex -> used[vertex]));
    assertEquals(boundsOf(mesh, IntStream.range(0, used.length).toArray()), mesh.bounds());
  }

  static float[] valuesOf(Mesh mesh, VertexAttribute attribute) {
    return switch (attribute) {
      case POSITION -> mesh.positions();
      case NORMAL -> mesh.normals();
      case TEX_COORD -> mesh.texCoords();
      case COLOR -> mesh.colors();
      case TANGENT -> mesh.tangents();
    };
  }

  private static Bounds boundsOf(Mesh mesh, int[] vertices) {
    float far = Float.POSITIVE_INFINITY;
    float[] box = {far, far, far, -far, -far, -far};
    for (int vertex : vertices) {
      if (Double.isFinite(Vec.at(mesh.positions(), vertex).length())) {
        for (int axis = 0; axis < 3; axis++) {
          float value = mesh.positions()[3 * vertex + axis] + 0f;
          box[axis] = Math.min(box[axis], value);
          box[3 + axis] = Math.max(box[3 + axis], value);
        }
      }
    }
    return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
  }
}

package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Extracting, optimizing, source faces and quads. */
class MeshToolsTest {
  private static final VertexLayout ALL_BUT_NORMALS =
      VertexLayout.of(
          VertexAttribute.POSITION,
          VertexAttribute.TEX_COORD,
          VertexAttribute.COLOR,
          VertexAttribute.TANGENT);

  private static Mesh anyMesh(long seed) {
    return Meshes.options(seed).sourceFaces(true).build().mesh(Meshes.soup(seed, 25, true));
  }

  /** Returns all that a renderer sees of each triangle, segment or point of a submesh. */
  private static List<List<Object>> draw(Mesh mesh, Submesh submesh) {
    float[] floats = mesh.interleave(ALL_BUT_NORMALS);
    int stride = ALL_BUT_NORMALS.strideFloats();
    int arity = submesh.type().indexCount();
    List<List<Object>> drawn = new ArrayList<>();
    for (int at = submesh.firstIndex(); drawn.size() < submesh.indexCount() / arity; at += arity) {
      List<Object> primitive = new ArrayList<>();
      primitive.add(submesh.type() == PrimitiveType.TRIANGLES ? mesh.sourceFace(at / 3) : -1);
      for (int vertex : Arrays.copyOfRange(mesh.indices(submesh.type()), at, at + arity)) {
        primitive.add(mesh.sourcePosition(vertex));
        primitive.add(mesh.normals().length == 0 ? "" : Vec.at(mesh.normals(), vertex));
        primitive.add(
            Arrays.toString(Arrays.copyOfRange(floats, stride * vertex, stride * (vertex + 1))));
      }
      drawn.add(primitive);
    }
    return drawn;
  }

  private static List<Submesh> allSubmeshes(Mesh mesh) {
    return Meshes.submeshLists(mesh).stream().flatMap(List::stream).toList();
  }

  @Property(tries = 100, seed = "1")
  void anExtractedPartDrawsTheSameWithOnlyItsOwnVertices(@ForAll long seed) {
    Mesh mesh = anyMesh(seed);
    for (Submesh submesh : allSubmeshes(mesh)) {
      Mesh piece = mesh.extract(submesh);
      Meshes.assertWellFormed(piece);
      assertEquals(1, allSubmeshes(piece).size());
      Submesh only = allSubmeshes(piece).getFirst();
      assertEquals(draw(mesh, submesh), draw(piece, only));
      assertEquals(submesh.name(), only.name());
      assertEquals(submesh.appearance(), only.appearance());
      assertArrayEquals(mesh.origin(), piece.origin());
    }
  }

  @Test
  void extractingAllPartsAllocatesInProportionToTheMesh() {
    Sketch scene = new Sketch();
    for (int object = 0, first = 0; object < 1000; object++, first += 100) {
      scene.o("o" + object).v(new double[3 * 100]);
      IntStream.range(first, first + 98).forEach(at -> scene.f(at, at + 1, at + 2));
    }
    ObjModel model = scene.model();
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long start = thread.getCurrentThreadAllocatedBytes();
    Mesh mesh = Mesher.builder().threads(1).grouping(Grouping.OBJECT).build().mesh(model);
    long whole = thread.getCurrentThreadAllocatedBytes() - start;
    mesh.submeshes().forEach(mesh::extract);
    long parts = thread.getCurrentThreadAllocatedBytes() - start - whole;
    assertTrue(parts <= 2 * whole, parts + " bytes against " + whole);
  }

  @Test
  void aSubmeshOfAnotherMeshIsRefused() {
    Submesh foreign = Sketch.cube().f(0, 1, 2).mesh().submeshes().getFirst();
    Mesh mesh = Sketch.cube().mesh(Mesher.builder().sourceFaces(true));
    assertThrows(IllegalArgumentException.class, () -> mesh.extract(foreign));
    assertThrows(IllegalArgumentException.class, () -> mesh.quadIndices(foreign));
  }

  @Property(tries = 100, seed = "2")
  void anOptimizedMeshDrawsTheSameWithVerticesInOrderOfUse(@ForAll long seed) {
    Mesh mesh = anyMesh(seed);
    Mesh optimized = mesh.optimize();
    Meshes.assertIdentical(anyMesh(seed), mesh);
    Meshes.assertWellFormed(optimized);
    assertEquals(allSubmeshes(mesh), allSubmeshes(optimized));
    for (Submesh submesh : allSubmeshes(mesh)) {
      assertEquals(tally(draw(mesh, submesh)), tally(draw(optimized, submesh)));
    }
    assertArrayEquals(
        IntStream.range(0, mesh.vertexCount()).toArray(),
        Meshes.indexArrays(optimized).stream().flatMapToInt(Arrays::stream).distinct().toArray());
  }

  private static <T> Map<T, Long> tally(List<T> items) {
    return items.stream().collect(Collectors.groupingBy(item -> item, Collectors.counting()));
  }

  @Property(tries = 100, seed = "3")
  void eachTriangleLiesOnItsSourceFace(@ForAll long seed) {
    Elements faces = Meshes.soup(seed, 25, true).faces();
    Mesh mesh = anyMesh(seed);
    int[] triangleCounts = new int[faces.count()];
    for (int at = 0; at < mesh.indices().length; at++) {
      int face = mesh.sourceFace(at / 3);
      int position = mesh.sourcePosition(mesh.indices()[at]);
      triangleCounts[face] += at % 3 == 0 ? 1 : 0;
      assertTrue(
          Arrays.stream(faces.positionIndices(), faces.start(face), faces.start(face + 1))
              .anyMatch(corner -> corner == position));
    }
    assertArrayEquals(
        IntStream.range(0, faces.count()).map(face -> faces.size(face) - 2).toArray(),
        triangleCounts);
  }

  @Test
  void quadsStayQuadsAndATriangleRepeatsItsLastCorner() {
    Sketch sketch = new Sketch().v(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0).f(0, 1, 2, 3);
    sketch.usemtl(Sketch.CLAY).f(0, 1, 2).f(0, 2, 3);
    Mesh mesh = sketch.mesh(Mesher.builder().sourceFaces(true));
    assertArrayEquals(new int[] {0, 1, 2, 3, 0, 1, 2, 2, 0, 2, 3, 3}, mesh.quadIndices());
    assertArrayEquals(new int[] {0, 1, 2, 3}, mesh.quadIndices(mesh.submeshes().getFirst()));

    Mesh flipped = sketch.mesh(Mesher.builder().sourceFaces(true).flipWinding(true));
    assertArrayEquals(new int[] {0, 3, 2, 1}, flipped.quadIndices(flipped.submeshes().getFirst()));
    assertThrows(IllegalStateException.class, sketch.mesh()::quadIndices);
  }

  @Property(tries = 100, seed = "4")
  void aMeshSharesNoArrayWithItsModel(@ForAll long seed, @ForAll boolean defaults) {
    ObjModel model = Meshes.soup(seed, 8, false);
    Mesh mesh = (defaults ? Mesher.builder() : Meshes.options(seed)).build().mesh(model);
    Set<Object> own = new HashSet<>();
    Meshes.vertexArrays(mesh).stream().filter(array -> array.length > 0).forEach(own::add);
    Meshes.indexArrays(mesh).stream().filter(array -> array.length > 0).forEach(own::add);
    List<Object> models =
        new ArrayList<>(
            List.of(model.positions(), model.normals(), model.texCoords(), model.colors()));
    for (Elements elements : List.of(model.faces(), model.polylines(), model.points())) {
      models.add(elements.positionIndices());
    }
    assertTrue(Collections.disjoint(own, models));
  }
}

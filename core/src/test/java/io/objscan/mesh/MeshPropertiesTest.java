package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MeshPropertiesTest {
  @Property(tries = 400, seed = "1")
  void verticesAreTheDistinctTriplesInOrder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int faces) {
    assertMatchesPlainMesher(Meshes.soup(seed, faces, false), 1);
  }

  @Test
  @Tag("large")
  void largeModelsMatchThePlainMesherOnSeveralThreads() {
    for (int seed = 0; seed < 8; seed++) {
      assertMatchesPlainMesher(Meshes.soup(seed, Meshes.LARGE, false), 2 + seed % 3);
    }
  }

  @Test
  @Tag("large")
  void resultIsTheSameAtAnyThreadCount() {
    for (int seed = 0; seed < 8; seed++) {
      ObjModel model = Meshes.soup(seed, Meshes.LARGE, true);
      Mesher.Builder options = Meshes.options(seed);
      AtomicInteger helpers = new AtomicInteger();
      options.executor(task -> {
        helpers.incrementAndGet();
        Meshes.HELPERS.execute(task);
      });
      Mesh alone = options.threads(1).build().mesh(model);
      assertEquals(0, helpers.get());
      Mesh helped = options.threads(2 + seed).build().mesh(model);
      assertTrue(helpers.get() > 0);
      Meshes.assertIdentical(alone, helped);
      if (seed < 2) {
        Meshes.assertIdentical(alone.optimize(), helped.optimize());
      }
    }
  }

  @Property(tries = 600, seed = "2")
  void anyModelGivesADrawableMeshWithAnyOptions(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int faces) {
    ObjModel model = Meshes.soup(seed, faces, true);
    Mesher mesher = Meshes.options(seed).build();
    Mesh mesh = mesher.mesh(model);

    Meshes.assertWellFormed(mesh);
    assertEquals(model.faces().cornerCount() - 2 * faces, mesh.triangleCount());
    assertTrue(Double.isFinite(mesh.area()));
    for (float[] values : List.of(mesh.normals(), mesh.texCoords(), mesh.tangents())) {
      assertTrue(IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])));
    }
    for (int vertex = 0; vertex < mesh.normals().length / 3; vertex++) {
      assertTrue(Vec.at(mesh.normals(), vertex).length() > 0);
    }
    for (int vertex = 0; vertex < mesh.tangents().length / 4; vertex++) {
      assertEquals(1, Vec.at(mesh.tangents(), vertex, 4).length(), 1e-6);
    }
    Meshes.assertIdentical(mesh, mesher.toBuilder().build().mesh(model));

    ObjModel untouched = Meshes.soup(seed, faces, true);
    assertArrayEquals(untouched.positions(), model.positions());
    assertArrayEquals(untouched.normals(), model.normals());
    assertArrayEquals(untouched.texCoords(), model.texCoords());
    assertArrayEquals(untouched.faces().positionIndices(), model.faces().positionIndices());
  }

  private record Triple(int position, int texCoord, int normal) {
    static Triple at(Elements elements, int corner) {
      return new Triple(
          elements.positionIndices()[corner],
          elements.texCoordIndex(corner),
          elements.normalIndex(corner));
    }
  }

  private static void assertMatchesPlainMesher(ObjModel model, int threads) {
    Mesh mesh =
        Mesher.builder()
            .triangulation(Triangulation.FAN)
            .threads(threads)
            .executor(Meshes.HELPERS)
            .build()
            .mesh(model);
    Meshes.assertWellFormed(mesh);

    List<Elements> kinds = List.of(model.faces(), model.polylines(), model.points());
    Set<Triple> firstUses = new LinkedHashSet<>();
    for (Elements elements : kinds) {
      for (int corner = 0; corner < elements.cornerCount(); corner++) {
        firstUses.add(Triple.at(elements, corner));
      }
    }
    assertEquals(firstUses.size(), mesh.vertexCount());
    assertEquals(model.faces().normalIndices().length > 0, mesh.normals().length > 0);
    assertEquals(model.faces().texCoordIndices().length > 0, mesh.texCoords().length > 0);
    assertEquals(model.colors().length > 0, mesh.colors().length > 0);
    Map<Triple, Integer> vertices = new HashMap<>();
    for (Triple triple :
        firstUses.stream().sorted(Comparator.comparingInt(Triple::position)).toList()) {
      assertValues(model, triple, mesh, vertices.size());
      vertices.put(triple, vertices.size());
    }
    for (int kind = 0; kind < 3; kind++) {
      assertArrayEquals(
          plainIndices(kinds.get(kind), 3 - kind, vertices), Meshes.indexArrays(mesh).get(kind));
    }
  }

  private static void assertValues(ObjModel model, Triple triple, Mesh mesh, int vertex) {
    assertEquals(triple.position(), mesh.sourcePosition(vertex));
    assertEquals(Vec.at(model.positions(), triple.position()), Vec.at(mesh.positions(), vertex));
    if (mesh.normals().length > 0) {
      assertEquals(
          triple.normal() < 0 ? new Vec(0, 0, 1) : Vec.at(model.normals(), triple.normal()),
          Vec.at(mesh.normals(), vertex));
    }
    for (int i = 0; i < 2 && mesh.texCoords().length > 0; i++) {
      assertEquals(
          triple.texCoord() < 0 ? 0 : model.texCoords()[2 * triple.texCoord() + i],
          mesh.texCoords()[2 * vertex + i]);
    }
    if (mesh.colors().length > 0) {
      assertEquals(Vec.at(model.colors(), triple.position()), Vec.at(mesh.colors(), vertex, 4));
      assertEquals(1, mesh.colors()[4 * vertex + 3]);
    }
  }

  private static int[] plainIndices(Elements elements, int arity, Map<Triple, Integer> vertices) {
    Map<Material, IntArrayList> byMaterial = new LinkedHashMap<>();
    for (Part part : elements.parts()) {
      IntArrayList indices = byMaterial.computeIfAbsent(part.material(), m -> new IntArrayList());
      for (int element = part.first(); element < part.first() + part.count(); element++) {
        int first = elements.start(element);
        for (int last = first + arity - 1; last < elements.start(element + 1); last++) {
          int[] corners = {first, last - 1, last};
          for (int i = 3 - arity; i < 3; i++) {
            indices.add((int) vertices.get(Triple.at(elements, corners[i])));
          }
        }
      }
    }
    return byMaterial.entrySet().stream()
        .sorted(Comparator.comparing(entry -> Sketch.GLASS.equals(entry.getKey())))
        .flatMapToInt(entry -> entry.getValue().intStream())
        .toArray();
  }
}

package io.objscan.model;

import static io.objscan.model.ToolModels.CUBE;
import static io.objscan.model.ToolModels.read;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeometryCheckTest {
  @Property(tries = 150)
  void countsAsANaiveSearchDoes(@ForAll long seed) {
    ObjModel model = ToolModels.random(seed);
    Faces faces = model.faces();
    Map<Set<Integer>, List<Integer>> edgeStarts = new HashMap<>();
    Set<Set<Integer>> distinctFaces = new HashSet<>();
    for (int face = 0; face < faces.count(); face++) {
      int[] own =
          Arrays.copyOfRange(faces.positionIndices(), faces.start(face), faces.start(face + 1));
      distinctFaces.add(Arrays.stream(own).boxed().collect(Collectors.toSet()));
      for (int i = 0; i < own.length; i++) {
        Set<Integer> edge = Set.of(own[i], own[(i + 1) % own.length]);
        edgeStarts.computeIfAbsent(edge, key -> new ArrayList<>()).add(own[i]);
      }
    }
    GeometryCheck check = GeometryCheck.of(model);
    var edges = edgeStarts.values();
    assertEquals(edges.stream().filter(e -> e.size() == 1).count(), check.openEdges());
    assertEquals(edges.stream().filter(e -> e.size() > 2).count(), check.nonManifoldEdges());
    assertEquals(
        edges.stream().filter(e -> e.size() == 2 && e.get(0).equals(e.get(1))).count(),
        check.inconsistentEdges());
    assertEquals(faces.count() - distinctFaces.size(), check.repeatedFaces());
  }

  @Test
  void eachFaultHasItsCountAndFirstExample(@TempDir Path folder) throws IOException {
    GeometryCheck check = GeometryCheck.of(Obj.read(Cases.copyTo("bad-geometry", folder)));
    assertEquals(
        List.of(
            "6 the edge from position 1 to 4 belongs to only one face",
            "1 the edge from position 1 to 2 has more than two faces",
            "2 the two faces at the edge from position 1 to 3 are wound against each other",
            "1 face 4 (f 1 2 3) repeats an earlier face",
            "2 face 5 (f 1 1 2) has no area",
            "1 position 7 is not used"),
        check.warnings().stream().map(each -> each.count() + " " + each.message()).toList());
    assertFalse(check.isClosed());
    assertTrue(check.volume().isEmpty());
  }

  @Test
  void aCubeHasItsVolumeAnywhereUnlessAFaceIsFlipped() {
    ObjModel far = read(CUBE).transform(Transform.translation(4500000.1, 5500000.2, 300.3));
    assertEquals(List.of(), GeometryCheck.of(far).warnings());
    assertEquals(1, GeometryCheck.of(far).volume().orElseThrow(), 1e-8);
    GeometryCheck flipped = GeometryCheck.of(read(CUBE.replace("f 5 6 7 8", "f 8 7 6 5")));
    assertEquals(4, flipped.inconsistentEdges());
    assertTrue(flipped.isClosed() && flipped.volume().isEmpty());
  }

  @Test
  void aTorusHasTheSameVolumeAtAnyThreadCount() {
    ObjModel torus = ToolModels.soup(200).weld(0);
    double volume = GeometryCheck.of(torus, 1).volume().orElseThrow();
    assertEquals(6 * Math.PI * Math.PI, volume, 0.03);
    assertEquals(volume, GeometryCheck.of(torus, 7).volume().orElseThrow());
    assertEquals(6 * 200 * 200, GeometryCheck.of(ToolModels.soup(200), 7).openEdges());
  }

  @Test
  void onlyRoundingCountsAsNoArea() {
    assertEquals(1, degenerate("v .1 .2 .3;v .2 .4 .6;v .3 .6 .9;f 1 2 3"));
    assertEquals(0, degenerate("v 0 0 0;v 1e-20 0 0;v 0 1e-20 0;f 1 2 3"));
    assertEquals(0, degenerate("v 0 0 0;v 1000 0 0;v 500 1e-9 0;f 1 2 3"));
    assertEquals(0, degenerate("v 0 0 0;v 1 1 0;v 1 0 0;v 0 1 0;f 1 2 3 4"));
  }

  @Test
  void cloudsAndControlPointsAreInUse() {
    GeometryCheck cloud = GeometryCheck.of(read("v 0 0 0"));
    assertEquals(List.of(), cloud.warnings());
    assertFalse(cloud.isClosed());
    assertEquals(
        1, GeometryCheck.of(read("v 0 0 0;v 1 0 0;v 2 0 0;curv 0 1 1 3;end")).unusedPositions());
  }

  private static int degenerate(String text) {
    return GeometryCheck.of(read(text)).degenerateFaces();
  }
}

package io.objscan.model;

import static io.objscan.model.ToolModels.CUBE;
import static io.objscan.model.ToolModels.describe;
import static io.objscan.model.ToolModels.distance;
import static io.objscan.model.ToolModels.position;
import static io.objscan.model.ToolModels.read;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WeldTest {
  @Property(tries = 150)
  void anExactWeldKeepsTheSurfaceAndLeavesNoEqualPositions(@ForAll long seed) {
    ObjModel model = ToolModels.random(seed);
    ObjModel welded = model.weld(0).toBuilder().build();
    Set<String> distinct = new HashSet<>();
    for (int index = 0; index < model.positionCount(); index++) {
      distinct.add(Arrays.toString(position(model, index)));
    }
    // If all elements collapse, the positions go too, or they would be a point cloud.
    assertEquals(describe(welded).isEmpty() ? 0 : distinct.size(), welded.positionCount());
    assertEquals(area(model), area(welded), 1e-9);
    assertTrue(welded.texCoordCount() <= 3 && welded.normalCount() <= 3);
    assertEquals(describe(welded), describe(model.weld(1e-6)));
    if (distinct.size() == model.positionCount()) {
      assertEquals(describe(model), describe(welded));
    }
  }

  @Property(tries = 40)
  void eachPositionJoinsTheFirstKeptOneWithinTheDistance(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 9) int halvings) {
    double[] positions = new Random(seed).doubles(3 * 1500, -1, 1).toArray();
    double reach = Math.scalb(1.0, -halvings);
    int[] all = IntStream.range(0, positions.length / 3).toArray();
    Elements points = Elements.builder().uniformSize(1).positionIndices(all).build();
    ObjModel model = ObjModel.builder().positions(positions).points(points).build();
    List<double[]> kept = new ArrayList<>();
    int[] expected = new int[all.length];
    for (int index : all) {
      double[] point = position(model, index);
      while (expected[index] < kept.size() && distance(kept.get(expected[index]), point) > reach) {
        expected[index]++;
      }
      if (expected[index] == kept.size()) {
        kept.add(point);
      }
    }
    assertArrayEquals(expected, model.weld(reach).points().positionIndices());
  }

  @Test
  void aSoupBecomesOneSmoothSurfaceAtAnyThreadCount() {
    ObjModel soup = ToolModels.soup(150);
    ObjModel welded = soup.weld(0, 1);
    Mesh mesh = Mesher.builder().normals(NormalMode.GENERATE_MISSING).build().mesh(welded);
    assertEquals(150 * 150, mesh.vertexCount());
    for (ObjModel other : List.of(soup.weld(0, 5), soup.weld(0.01, 5))) {
      assertArrayEquals(welded.positions(), other.positions());
      assertArrayEquals(welded.faces().positionIndices(), other.faces().positionIndices());
    }
  }

  @Test
  void collapsedCornersAndElementsGoAndTheRestKeepTheirNames() {
    String positions = "v 0 0 0;v 1 0 0;v 1 1 0;v 0.001 0 0;vt 0 0;vt 1 1;";
    assertEquals(
        describe(read(positions + "o b;s 2;f 1/1 2/2 3/1;l 1 2")),
        describe(
            read(positions + "o a;s 1;f 1 4 2;l 1 4;o b;s 2;f 1/1 2/2 3/1 4/2;l 1 4 2")
                .weld(0.01)));
    assertEquals(0, read(CUBE).weld(5).positionCount());
  }

  @Test
  void coloursWeightsAndSurveyDigitsKeepPositionsApart() {
    for (double reach : new double[] {0, 1e-5}) {
      assertEquals(
          2, read("v 0 0 0 1 0 0;v 0 0 0 0 1 0;v -0 0 0 1 0 0").weld(reach).positionCount());
      assertEquals(2, read("v 0 0 0 1;v 0 0 0 2").weld(reach).positionCount());
      assertEquals(2, read("v 4500000.001 0 0;v 4500000.002 0 0").weld(reach).positionCount());
      assertEquals(2, read("v nan 0 0;v 0 0 0").weld(reach).positionCount());
    }
  }

  @Test
  void aPointCloudKeepsANormalForEachPosition() {
    ObjModel welded = read("v 0 0 0;v 0 0 0;v 1 0 0;vn 1 0 0;vn 0 1 0;vn 1 0 0").weld(0);
    assertArrayEquals(new float[] {1, 0, 0, 1, 0, 0}, welded.normals());
  }

  /** Comparing each pair of these would take many minutes. */
  @Test
  void crowdsAndExtremeDistancesFinish() {
    int count = 200_000;
    double[] crowd = new Random(1).doubles(3L * count, 0, 1e-6).toArray();
    ObjModel model = ObjModel.builder().positions(crowd).build();
    assertEquals(1, model.weld(1).positionCount());
    assertEquals(1, model.weld(Double.MAX_VALUE).positionCount());
    assertEquals(count, model.weld(Double.MIN_VALUE).positionCount());
    float[] colors = new float[3 * count];
    for (int at = 0; at < colors.length; at++) {
      colors[at] = (float) at / colors.length;
    }
    assertEquals(count, model.toBuilder().colors(colors).build().weld(1).positionCount());
  }

  @Test
  void badArgumentsAreRefused() {
    for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      Exception e = assertThrows(IllegalArgumentException.class, () -> read(CUBE).weld(bad));
      assertTrue(e.getMessage().endsWith("not negative: " + bad));
    }
    assertThrows(IllegalArgumentException.class, () -> read(CUBE).weld(0, 0));
  }

  /** Returns the faces' area as seen down z, with its sign, so that winding counts. */
  private static double area(ObjModel model) {
    Faces faces = model.faces();
    double sum = 0;
    for (int face = 0; face < faces.count(); face++) {
      for (int i = 0, size = faces.size(face); i < size; i++) {
        double[] a = position(model, faces.positionIndices()[faces.start(face) + i]);
        double[] b = position(model, faces.positionIndices()[faces.start(face) + (i + 1) % size]);
        sum += (a[0] - b[0]) * (a[1] + b[1]) / 2;
      }
    }
    return sum;
  }
}

package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TriangulationTest {
  private static final Vec UP = new Vec(0, 0, 1);

  @Property(tries = 500, seed = "1")
  void simpleOutlinesKeepAreaAndWinding(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 70) int corners) {
    Random random = new Random(seed);
    assertCutInsideInAnyPose(Polygons.untangled(random, corners), random);
  }

  @Property(tries = 1000, seed = "2")
  void outlinesThatTouchThemselvesKeepAreaAndWinding(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 50) int squares) {
    Random random = new Random(seed);
    List<Vec> maze = Polygons.maze(random, squares);
    assertCutInsideInAnyPose(maze, random);
    assertCutInsideInAnyPose(Polygons.thinned(maze, random), random);
    assertCutInsideInAnyPose(Polygons.frayed(maze, random), random);
  }

  @Property(tries = 500, seed = "3")
  void anyFaceGivesTwoTrianglesFewerThanCornersWithItsOwnNormal(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 60) int corners) {
    Random random = new Random(seed);
    int depth = random.nextInt(1, 4);
    List<Vec> outline = new ArrayList<>();
    for (int i = 0; i < corners; i++) {
      outline.add(new Vec(random.nextInt(5), random.nextInt(5), random.nextInt(depth)));
    }
    Mesh mesh = Polygons.face(outline).mesh();
    Meshes.assertWellFormed(mesh);
    assertEquals(corners - 2, mesh.triangleCount());
    double signed = IntStream.range(0, corners - 2).mapToDouble(i -> Vec.area(mesh, i).z()).sum();
    assertEquals(Polygons.area(outline), signed, 0);
  }

  @Test
  void outlinesThatCrossOnlyByRoundingKeepTheirArea() {
    // Its sides run along each other, and at some angles rounding makes them cross.
    List<Vec> maze =
        Polygons.of(
            2, 0, 2, 1, 1, 1, 1, 2, 1, 1, 3, 1, 3, 3, 2, 3, 2, 2, 2, 3, 1, 3, 2, 3, 2, 5, 1, 5, 1,
            4, 1, 5, 0, 5, 0, 3, 0, 2, 0, 4, 0, 6, -1, 6, -1, 3, -1, 2, -1, 1, 0, 1, -2, 1, -3, 1,
            -3, 0, -2, 0, -1, 0);
    for (int radians = 1; radians < 20; radians++) {

      Vec across = new Vec(StrictMath.cos(radians), StrictMath.sin(radians), 0);
      Vec along = UP.cross(across);
      List<Vec> turned =
          maze.stream().map(p -> across.times(p.x()).plus(along.times(p.y()))).toList();
      assertEquals(Polygons.area(maze), Polygons.face(turned).mesh().area(), 1e-4);
    }
  }

  @Test
  void convexFacesAreFans() {
    assertArrayEquals(
        new int[] {0, 1, 2, 0, 2, 3},
        Polygons.face(Polygons.of(0, 0, 9, 0, 9, 9, 0, 1)).mesh().indices());
    assertArrayEquals(
        new int[] {0, 1, 2, 0, 2, 3, 0, 3, 4},
        Polygons.face(Polygons.of(0, 0, 2, 0, 3, 1, 1, 3, -1, 1)).mesh().indices());
  }

  @Test
  void fanOptionIgnoresTheOutline() {
    Mesher.Builder fan = Mesher.builder().triangulation(Triangulation.FAN);
    Sketch dart = Polygons.face(Polygons.of(0, 0, 2, 1, 4, 0, 2, 4));
    assertArrayEquals(new int[] {1, 2, 3, 1, 3, 0}, dart.mesh().indices());
    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, dart.mesh(fan).indices());
  }

  @Property(tries = 300, seed = "4")
  void tiltedQuadsKeepTheirArea(@ForAll long seed) {
    Random random = new Random(seed);
    List<Vec> quad = Polygons.untangled(random, 4);
    Vec across = new Vec(random.nextInt(1, 9), random.nextInt(-9, 9), random.nextInt(-9, 9));
    Vec along = new Vec(0, random.nextInt(1, 9), random.nextInt(-9, 9));
    List<Vec> tilted =
        quad.stream().map(p -> across.times(p.x()).plus(along.times(p.y()))).toList();
    Vec normal = across.cross(along);
    assertCutInside(tilted, normal.unit(), Polygons.area(quad) * normal.length(), 1e-9);
  }

  @Test
  void cornersOnAStraightSideGiveNoEmptyTriangle() {
    for (List<Vec> outline :
        List.of(
            Polygons.of(0, 0, 1, 0, 2, 0, 1, 1),
            Polygons.of(0, 0, 1, 0, 2, 0, 2, 1, 2, 2, 1, 2, 0, 2, 0, 1))) {
      for (int start = 0; start < outline.size(); start++) {
        Collections.rotate(outline, 1);
        Mesh mesh = Polygons.face(outline).mesh();
        assertTrue(
            IntStream.range(0, mesh.triangleCount()).allMatch(i -> Vec.area(mesh, i).z() > 0));
      }
    }
  }

  @Test
  void keyholesAndBridgedIslandsStayOpen() {
    Random random = new Random(1);
    for (int pose = 0; pose < 50; pose++) {
      assertCutInsideInAnyPose(
          Polygons.of(0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3), random);
      assertCutInsideInAnyPose(
          Polygons.of(0, 0, 1, 0, 1, 1, 3, 4, 5, 1, 5, 0, 6, 0, 6, 1, 5, 1, 3, 4, 1, 1, 0, 1),
          random);
    }
  }

  @Test
  void facesOfSeveralSizesShareOneModel() {
    Sketch sketch = new Sketch();
    Random random = new Random(5);
    double area = 0;
    for (int face = 0, first = 0; face < 60; face++) {
      // Repeats alone bring the odd faces down to a triangle, which must leave nothing behind.
      List<Vec> outline =
          face % 2 == 0
              ? Polygons.maze(random, random.nextInt(1, 30))
              : Polygons.of(0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1);
      outline.forEach(corner -> sketch.v(corner.x(), corner.y(), 0));
      sketch.f(IntStream.range(first, first + outline.size()).toArray());
      first += outline.size();
      area += Polygons.area(outline);
    }
    assertEquals(area, sketch.mesh().area(), 0);
  }

  @Test
  @Tag("large")
  void hugeCombsAndSpiralsAreCutInside() {
    List<Vec> comb = Polygons.comb(25_000);
    List<Vec> slanted = comb.stream().map(p -> new Vec(p.x() - p.y(), p.x() + p.y(), 0)).toList();
    for (List<Vec> outline : List.of(comb, slanted, Polygons.spiral(100_000, 200))) {
      assertCutInside(outline, UP, Polygons.area(outline), 1e-5);
    }
  }

  @Test
  @Tag("large")
  void hugeScribblesEnd() {
    for (int grid : new int[] {3, 1 << 20}) {
      double[] xy = new Random(grid).ints(40_000, 0, grid).asDoubleStream().toArray();
      Mesh mesh = Polygons.face(Polygons.of(xy)).mesh();
      assertEquals(19_998, mesh.triangleCount());
      Meshes.assertWellFormed(mesh);
    }
  }

  /** Starts at any corner, in any axis plane, facing either way, at any scale, far from zero. */
  private static void assertCutInsideInAnyPose(List<Vec> flat, Random random) {
    Vec[] axes = {new Vec(1, 0, 0), new Vec(0, 1, 0), UP};
    int first = random.nextInt(3);
    double scale = Math.scalb(1.0, random.nextInt(-120, 100));
    Vec across = axes[first].times(scale);
    Vec along = axes[(first + random.nextInt(1, 3)) % 3].times(scale);
    Vec offset = new Vec(1, -1, 1).times(scale * random.nextInt(1 << 20));
    List<Vec> posed = new ArrayList<>();
    flat.forEach(p -> posed.add(offset.plus(across.times(p.x())).plus(along.times(p.y()))));
    Collections.rotate(posed, random.nextInt(posed.size()));
    assertCutInside(posed, across.cross(along).unit(), Polygons.area(flat) * scale * scale, 1e-12);
  }

  private static void assertCutInside(
      List<Vec> outline, Vec normal, double area, double tolerance) {
    Mesh mesh = Polygons.face(outline).mesh();
    assertEquals(outline.size() - 2, mesh.triangleCount());
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      assertTrue(Vec.area(mesh, triangle).dot(normal) >= 0, "a triangle faces backwards");
    }
    assertEquals(area, mesh.area(), tolerance * area);
  }
}

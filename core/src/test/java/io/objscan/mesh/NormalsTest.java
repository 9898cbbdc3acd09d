package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.diagnostic.Code;
import io.objscan.model.ObjModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class NormalsTest {
  private static final Vec X = new Vec(1, 0, 0);
  private static final Vec Y = new Vec(0, 1, 0);
  private static final Vec Z = new Vec(0, 0, 1);

  private static Mesher.Builder mode(NormalMode mode) {
    return Mesher.builder().normals(mode);
  }

  private static Mesher.Builder generate() {
    return mode(NormalMode.GENERATE_MISSING);
  }

  private static Vec normalAt(Mesh mesh, int index) {
    return Vec.at(mesh.normals(), mesh.indices()[index]);
  }

  /** Positions for two faces, 0 1 2 facing z and 1 0 3 facing y. */
  private static Sketch hinge() {
    return new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
  }

  /** Faces round position 0, which lies on the z axis at a height. */
  private static Sketch cone(int sides, double height, boolean groupEach) {
    Sketch cone = new Sketch().v(0, 0, height);
    for (int side = 0; side < sides; side++) {
      cone.v(Math.cos(2 * Math.PI * side / sides), Math.sin(2 * Math.PI * side / sides), 0);
      (groupEach ? cone.s(1 + side / 2) : cone).f(0, 1 + side, 1 + (side + 1) % sides);
    }
    return cone;
  }

  @Test
  void aCubeIsCreasedAtSixtyDegreesAndRoundAtNinety() {
    assertEquals(0, Sketch.cube().mesh().normals().length);
    assertEquals(24, Sketch.cube().mesh(generate()).vertexCount());
    assertEquals(24, Sketch.cube().mesh(generate().creaseAngle(89)).vertexCount());
    Mesh round = Sketch.cube().mesh(generate().creaseAngle(90));
    assertEquals(8, round.vertexCount());
    Vec.assertNear(new Vec(-1, 1, -1).unit(), Vec.at(round.normals(), 2), 1e-6);
    assertEquals(24, Sketch.cube().mesh(mode(NormalMode.FLAT).creaseAngle(180)).vertexCount());
  }

  @Test
  void theDefaultCreaseIsSixtyDegrees() {
    for (int degrees : new int[] {60, 61}) {
      double angle = Math.toRadians(degrees);
      Sketch fold = new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, -Math.cos(angle), Math.sin(angle));
      assertEquals(
          degrees == 60 ? 4 : 6, fold.f(0, 1, 2).f(1, 0, 3).mesh(generate()).vertexCount());
    }
  }

  @Test
  void smoothingGroupsRuleUnlessAnAngleIsGiven() {
    Sketch joined = hinge().s(-1).f(0, 1, 2).f(1, 0, 3);
    assertEquals(4, joined.mesh(generate()).vertexCount());
    Vec.assertNear(Y.plus(Z).unit(), normalAt(joined.mesh(generate()), 0), 1e-6);
    assertEquals(6, joined.mesh(generate().creaseAngle(30)).vertexCount());
    assertEquals(6, hinge().s(1).f(0, 1, 2).s(2).f(1, 0, 3).mesh(generate()).vertexCount());
    Sketch off = hinge().s(0).f(0, 1, 2).f(1, 0, 3);
    assertEquals(6, off.mesh(generate()).vertexCount());
    assertEquals(4, off.mesh(generate().creaseAngle(180)).vertexCount());
  }

  @Test
  void aTextureSeamLeavesNoCrease() {
    Sketch seam = hinge().vt(0, 0, 1, 1).s(1);
    seam.triples(0, 0, -1, 1, 0, -1, 2, 0, -1).triples(1, 1, -1, 0, 1, -1, 3, 1, -1);
    Mesh mesh = seam.mesh(generate());
    assertEquals(6, mesh.vertexCount());
    assertEquals(normalAt(mesh, 0), normalAt(mesh, 4));
  }

  @Test
  void reflexAndRepeatedCornersWeighTheirWholeAngle() {
    Sketch reflex = hinge().v(-1, 1, 0, -1, -1, 0, 1, -1, 0).s(1).f(0, 2, 4, 5, 6, 1).f(1, 0, 3);
    Vec.assertNear(Z.times(3).plus(Y).unit(), Vec.at(reflex.mesh(generate()).normals(), 0), 1e-6);
    Sketch repeated = hinge().s(1).f(0, 0, 1, 2, 0).f(1, 0, 3);
    Vec.assertNear(Z.plus(Y).unit(), Vec.at(repeated.mesh(generate()).normals(), 0), 1e-6);
  }

  @Test
  void missingAndUselessNormalsAreComputedAndTheRestKept() {
    for (int lacking = -1; lacking < 3; lacking++) {
      Sketch sketch =
          hinge().vn(0, 0, 0, Double.NaN, 1, 0, 0, 1, Double.NEGATIVE_INFINITY, 2, 0, 0);
      sketch
          .triples(0, -1, 3, 1, -1, 3, 2, -1, 3)
          .triples(1, -1, lacking, 0, -1, 3, 3, -1, lacking);
      Mesh mesh = sketch.lineTriples(2, -1, 3, 2, -1, lacking).mesh();
      assertEquals(6, mesh.vertexCount());
      assertEquals(X.times(2), normalAt(mesh, 4));
      assertEquals(Y, normalAt(mesh, 3));
      assertEquals(Y, normalAt(mesh, 5));
      assertEquals(X.times(2), Vec.at(mesh.normals(), mesh.lineIndices()[0]));
      assertEquals(Z, Vec.at(mesh.normals(), mesh.lineIndices()[1]));
      assertEquals(X, normalAt(sketch.mesh(generate().normalizeNormals(true)), 0));
      assertEquals(Z, normalAt(sketch.mesh(mode(NormalMode.REGENERATE)), 0));
    }
  }

  @Test
  void triplesThatDifferOnlyInUselessNormalsStayApart() {
    Sketch sketch = hinge().vn(0, 0, 0, 0, 0, 0);
    sketch.triples(0, -1, 0, 1, -1, 0, 2, -1, 0).triples(0, -1, 1, 1, -1, 0, 2, -1, 0);
    assertEquals(4, sketch.mesh().vertexCount());
    assertEquals(3, sketch.mesh(mode(NormalMode.REGENERATE)).vertexCount());
  }

  @Test
  void facesBackToBackKeepTheirOwnNormals() {
    Mesh mesh = hinge().s(1).f(0, 1, 2).f(2, 1, 0).mesh(generate());
    assertEquals(Z, normalAt(mesh, 0));
    Vec.assertNear(Z.times(-1), normalAt(mesh, 3), 0);
  }

  @Test
  void facesWithoutAreaAndLinesBorrowANormal() {
    for (NormalMode mode : List.of(NormalMode.REGENERATE, NormalMode.FLAT)) {
      Mesh mesh = hinge().f(0, 0, 2).f(1, 0, 3).l(1, 3).mesh(mode(mode));
      assertArrayEquals(new float[] {0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0}, mesh.normals());
    }
    assertEquals(0, hinge().l(0, 1).mesh(generate()).normals().length);
  }

  @Test
  void facesThatRunOverTheSamePositionsGetOneNormalEachAndAWarning() {
    Sketch fold = new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    for (int repeat = 0; repeat < 20_000; repeat++) {
      fold.f(0, 1, 2).f(0, 2, 3);
    }
    Mesh mesh = fold.mesh(Mesher.builder().normals(NormalMode.GENERATE_MISSING));
    assertEquals(Code.CROWDED_FACES, mesh.warnings().getFirst().code());
    assertEquals(4, mesh.vertexCount());
    Vec.assertNear(new Vec(1, 0, 1).unit(), Vec.at(mesh.normals(), 0), 1e-6);
  }

  @Test
  void theTipsOfHugeConesAreNotCrowded() {
    int sides = 50_000;
    Sketch cones = new Sketch().v(0, 0, 1, 0, 0, -1);
    IntStream.range(0, sides)
        .forEach(side -> {
          double angle = 2 * Math.PI * side / sides;
          int next = 2 + (side + 1) % sides;
          cones.v(Math.cos(angle), Math.sin(angle), 0).f(0, 2 + side, next).f(1, next, 2 + side);
        });
    assertEquals(List.of(), cones.mesh(Mesher.builder().normals(NormalMode.FLAT)).warnings());
  }

  @Test
  void hugeFansAreSmoothedOrCreased() {
    int sides = 30_000;
    Mesh shallow = cone(sides, 0.1, false).mesh(generate());
    assertEquals(sides + 1, shallow.vertexCount());
    Vec.assertNear(Z, normalAt(shallow, 0), 1e-4);
    for (boolean groups : new boolean[] {false, true}) {
      Mesh steep = cone(sides, 5, groups).mesh(generate());
      for (int side = 0; side < sides; side++) {
        Vec.assertNear(Vec.area(steep, side).unit(), normalAt(steep, 3 * side), 2e-3);
      }
      long atApex = Arrays.stream(Meshes.sources(steep)).filter(source -> source == 0).count();
      assertEquals(groups ? sides / 2 : sides, atApex);
    }
  }

  @Property(tries = 200, seed = "1")
  void generatedNormalsFollowThePlainRule(
      @ForAll long seed, @ForAll @IntRange(min = -1, max = 180) int degrees) {
    Random random = new Random(seed);
    Sketch sketch = new Sketch().v(random.doubles(3 * 12).toArray());
    for (int face = random.nextInt(1, 60); face > 0; face--) {
      sketch.s(random.nextInt(3)).f(random.ints(0, 12).distinct().limit(3).toArray());
    }
    assertPlainRule(sketch.model(), degrees, 1);
  }

  @Test
  @Tag("large")
  void generatedNormalsFollowThePlainRuleOnSeveralThreads() {
    Random random = new Random(7);
    int positions = 3 * 4096;
    Sketch sketch = new Sketch().v(random.doubles(3L * positions).toArray());
    for (int face = 0; face < 2 * positions; face++) {
      sketch.s(face % 3).f(random.ints(0, positions).distinct().limit(3).toArray());
    }
    assertPlainRule(sketch.model(), -1, 2);
  }

  /** Checks triangles against the crease angle, or against their groups if that is -1. */
  private static void assertPlainRule(ObjModel model, int degrees, int threads) {
    Mesher.Builder options = degrees < 0 ? generate() : generate().creaseAngle(degrees);
    Mesh mesh = options.threads(threads).executor(Meshes.HELPERS).build().mesh(model);
    int[] corners = model.faces().positionIndices();
    Map<Integer, List<Integer>> byPosition = new HashMap<>();
    for (int corner = 0; corner < corners.length; corner++) {
      byPosition.computeIfAbsent(corners[corner], position -> new ArrayList<>()).add(corner);
    }
    Set<List<Object>> distinct = new HashSet<>();
    for (int corner = 0; corner < corners.length; corner++) {
      Vec own = Vec.area(mesh, corner / 3);
      int group = model.faces().smoothingGroup(corner / 3);
      Vec sum = new Vec(0, 0, 0);
      boolean borderline = false;
      for (int other : byPosition.get(corners[corner])) {
        Vec normal = Vec.area(mesh, other / 3).unit();
        double excess = Math.toDegrees(own.angleTo(normal)) - degrees;
        borderline |= other != corner && excess > 0 && excess < 0.1;
        boolean sameGroup = group != 0 && group == model.faces().smoothingGroup(other / 3);
        if (other == corner || (degrees < 0 ? sameGroup : excess <= 0)) {
          sum = sum.plus(normal.times(angleAt(model, other)));
        }
      }
      if (!borderline && sum.length() > 0.01) {
        Vec.assertNear(sum.unit(), normalAt(mesh, corner), 1e-4);
      }
      distinct.add(List.of(corners[corner], normalAt(mesh, corner)));
    }
    assertEquals(distinct.size(), mesh.vertexCount(), "no two vertices are equal");
  }

  private static double angleAt(ObjModel model, int corner) {
    Vec[] points = new Vec[3];
    for (int i = 0; i < 3; i++) {
      int position = model.faces().positionIndices()[corner / 3 * 3 + (corner + i) % 3];
      points[i] = Vec.at(model.positions(), position);
    }
    return points[1].minus(points[0]).angleTo(points[2].minus(points[0]));
  }
}

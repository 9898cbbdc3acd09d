package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

class CoordinatesTest {
  private static Sketch triangle() {
    Sketch sketch = new Sketch().v(1, 2, 3, 4, 5, 7, 9, 8, 6).vt(0.5, 0.25).vn(2, 3, 4);
    return sketch.triples(0, 0, 0, 1, 0, 0, 2, 0, 0);
  }

  /** A segment along x, with its centre and length given. */
  private static Sketch segment(double center, double length) {
    return new Sketch().v(center - length / 2, 0, 0, center + length / 2, 0, 0).l(0, 1);
  }

  private static void assertConverts(
      Mesher.Builder options, Vec position, Vec normal, float v, boolean reversed) {
    Mesh mesh = triangle().mesh(options);
    Meshes.assertWellFormed(mesh);
    assertEquals(position, Vec.at(mesh.positions(), 0));
    assertEquals(normal, Vec.at(mesh.normals(), 2));
    assertArrayEquals(new float[] {0.5f, v, 0.5f, v, 0.5f, v}, mesh.texCoords());
    assertArrayEquals(reversed ? new int[] {0, 2, 1} : new int[] {0, 1, 2}, mesh.indices());
  }

  @Test
  void eachConversionDoesOnlyItsOwnJob() {
    Vec position = new Vec(1, 2, 3);
    Vec normal = new Vec(2, 3, 4);
    assertConverts(Mesher.builder(), position, normal, 0.25f, false);
    assertConverts(Mesher.builder().flipV(true), position, normal, 0.75f, false);
    assertConverts(Mesher.builder().flipWinding(true), position, normal, 0.25f, true);
    assertConverts(Mesher.builder().zUp(true), new Vec(1, -3, 2), new Vec(2, -4, 3), 0.25f, false);
  }

  @Test
  void leftHandedMirrorsFlipsAndReverses() {
    Vec position = new Vec(1, 2, -3);
    Vec normal = new Vec(2, 3, -4);
    Mesher.Builder options = Mesher.builder().leftHanded(true);
    assertConverts(options, position, normal, 0.75f, true);
    assertConverts(options.flipV(true).flipWinding(true), position, normal, 0.25f, false);
    assertConverts(options.zUp(true), new Vec(1, 3, 2), new Vec(2, 4, 3), 0.25f, false);
  }

  @Test
  void frontFacesStayFrontFaces() {
    Mesher.Builder options = Mesher.builder().normals(NormalMode.FLAT).leftHanded(true);
    Mesh mesh = Sketch.cube().mesh(options);
    for (int i = 0; i < mesh.indices().length; i++) {
      Vec.assertNear(Vec.area(mesh, i / 3).unit(), Vec.at(mesh.normals(), mesh.indices()[i]), 0);
    }
  }

  @Test
  void theOriginMovesOnlyForASmallModelFarAway() {
    assertEquals(100_000, segment(100_000, 2).mesh().origin()[0]);
    assertEquals(0, segment(99_999.999, 2).mesh().origin()[0]);
    assertEquals(-800_000, segment(-800_000, 99_999).mesh().origin()[0]);
    assertEquals(0, segment(-800_000, 100_000).mesh().origin()[0]);
    assertArrayEquals(new double[] {6e4, 6e4, 6e4}, new Sketch().v(6e4, 6e4, 6e4).mesh().origin());
  }

  @Test
  void theOriginIsSubtractedBeforeRounding() {
    Sketch survey = new Sketch().v(500_000.01, 5_000_000.01, 7, 500_000.02, 5_000_000.01, 7);
    survey.v(500_000.01, 5_000_000.02, 7).v(0, 0, 0).v(Double.NaN, 0, 0).f(0, 1, 2).p(4);
    Mesh mesh = survey.mesh();
    Meshes.assertWellFormed(mesh);
    assertArrayEquals(new double[] {500_000.015, 5_000_000.015, 7}, mesh.origin(), 1e-8);
    Vec.assertNear(new Vec(-0.005, -0.005, 0), Vec.at(mesh.positions(), 0), 1e-8);
    assertEquals(5e-5, mesh.area(), 1e-10);
  }

  @Test
  void aMeshsOriginServesAnotherTileInAnyAxes() {
    Sketch tile = new Sketch().v(1e6, 2e6, 3e6, 1e6 + 2, 2e6 + 4, 3e6 + 6).l(0, 1);
    for (int bits = 0; bits < 4; bits++) {
      Mesher.Builder options = Mesher.builder().leftHanded(bits % 2 == 1).zUp(bits > 1);
      Mesh automatic = tile.mesh(options);
      double[] origin = automatic.origin();
      Meshes.assertIdentical(automatic, tile.mesh(options.origin(origin[0], origin[1], origin[2])));
      assertEquals(
          Vec.at(tile.mesh(options.origin(0, 0, 0)).positions(), 0),
          Vec.at(automatic.positions(), 0).plus(new Vec(origin[0], origin[1], origin[2])));
    }
  }

  @Test
  void anOriginOnOneAxisCounts() {
    assertEquals(0, triangle().mesh(Mesher.builder().origin(1, 0, 0)).positions()[0]);
    assertEquals(1, triangle().mesh(Mesher.builder().origin(0, 1, 0)).positions()[1]);
    assertEquals(2, triangle().mesh(Mesher.builder().origin(0, 0, 1)).positions()[2]);
  }

  @Test
  void boundsAndAreaIgnoreWhatIsNotFinite() {
    Mesh mesh = Sketch.cube().v(Double.NaN, 9, 9, 9, Double.POSITIVE_INFINITY, 9).f(0, 8, 9).mesh();
    assertEquals(new Bounds(0, 0, 0, 1, 1, 1), mesh.bounds());
    assertEquals(6, mesh.area());
    assertEquals(Float.NaN, mesh.positions()[24]);
    assertArrayEquals(new double[] {2, 3.5, 6}, new Bounds(1, 2, 3, 3, 5, 9).center());
    assertEquals(7, new Bounds(1, 2, 3, 3, 5, 9).diagonal());
    assertFalse(new Bounds(1, 1, 1, 1, 1, 1).isEmpty());
    assertArrayEquals(new double[3], Bounds.EMPTY.center());
    assertEquals(0, Bounds.EMPTY.diagonal());
  }
}

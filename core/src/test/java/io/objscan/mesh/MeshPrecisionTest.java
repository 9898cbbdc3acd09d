package io.objscan.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mesh keeps the digits that give a model its shape, or says that it cannot. */
class MeshPrecisionTest {
  private static final int SIDE = 12;

  /** Returns a square grid of quads, or only its positions. */
  private static String grid(double x, double y, double step, boolean faces) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < SIDE * SIDE; at++) {
      int row = at / SIDE;
      text.append("v " + (x + at % SIDE * step) + " " + (y + row * step) + " 4.25\n");
      if (faces && row > 0 && at % SIDE > 0) {
        text.append("f -1 -2 " + (-2 - SIDE) + " " + (-1 - SIDE) + "\n");
      }
    }
    return text.toString();
  }

  private static ObjModel read(String text) throws IOException {
    return ObjReader.builder().build().read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static Mesh load(String text) throws IOException {
    return Obj.loadMesh(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static List<Code> codes(Mesh mesh) {
    return mesh.warnings().stream().map(Diagnostic::code).toList();
  }

  @ParameterizedTest
  @CsvSource({"survey-stray-point, 0.01", "longitude-latitude, 2.7e-12"})
  void theCasesKeepTheirArea(String name, double area) throws IOException {
    Mesh mesh = Obj.loadMesh(Cases.model(name));
    assertEquals(area, mesh.area(), area / 100);
    assertEquals(List.of(), mesh.warnings());
  }

  @Property(tries = 300, seed = "1")
  void aSmallGridKeepsItsShapeAtAnyDistance(
      @ForAll @IntRange(min = -6, max = 9) int magnitude,
      @ForAll @IntRange(min = 1, max = 11) int digits,
      @ForAll boolean stray,
      @ForAll boolean faces)
      throws IOException {
    double x = 1.2345678 * Math.pow(10, magnitude);
    double y = -3.1415926 * x;
    double step = 1.1 * Math.pow(10, magnitude - digits);
    Mesh mesh =
        load(grid(x, y, step, faces) + (stray ? "v 0 0 0\n" + (faces ? "p -1\n" : "") : ""));
    assertEquals(List.of(), mesh.warnings());
    double[] origin = mesh.origin();
    for (int at = 0; at < SIDE * SIDE; at++) {
      int row = at / SIDE;
      assertEquals(x + at % SIDE * step, origin[0] + mesh.positions()[3 * at], step / 100);
      assertEquals(y + row * step, origin[1] + mesh.positions()[3 * at + 1], step / 100);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0.1", "-3.3, 0.7", "250.1, 1.1", "12000.1, 1000.1", "-50000.3, 10000.7"})
  void anOrdinaryModelKeepsTheOriginZeroAndItsArray(double x, double step) throws IOException {
    ObjModel model = read(grid(x, x, step, true));
    Mesh mesh = Mesher.builder().build().meshSharing(model);
    assertArrayEquals(new double[3], mesh.origin());
    assertSame(model.positions(), mesh.positions());
    assertEquals(List.of(), mesh.warnings());
  }

  @Test
  void twoSitesThatNoOriginHoldsGiveAWarning() throws IOException {
    Mesh mesh = load(grid(5e5, 5e6, 0.01, true) + grid(-5e5, -5e6, 0.01, true));
    assertEquals(List.of(Code.PRECISION_LOST), codes(mesh));
  }

  @Test
  void oneRuinedFaceAmongManyGivesAWarning() throws IOException {
    String speck = "v 5e6 5e6 0\nv 5000000.1 5e6 0\nv 5e6 5000000.1 0\nf -3 -2 -1\n";
    assertEquals(List.of(Code.PRECISION_LOST), codes(load(grid(0, 0, 1, true) + speck)));
  }

  @Test
  void aGivenOriginThatLosesTheShapeGivesAWarning() throws IOException {
    Mesh mesh = Mesher.builder().origin(0, 0, 0).build().mesh(read(grid(5e5, 5e6, 0.01, true)));
    assertEquals(List.of(Code.PRECISION_LOST), codes(mesh));
  }
}

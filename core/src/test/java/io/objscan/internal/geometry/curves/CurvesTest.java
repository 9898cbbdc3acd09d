package io.objscan.internal.geometry.curves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CurvesTest {
  private static final String POINTS = "v 0 0 0;v 1 2 0;v 3 -1 1;v 4 0 2;";
  private static final String CIRCLE =
      "curv 0 4 1 2 3 4 5 6 7 8 1;parm u 0 0 0 1 1 2 2 3 3 4 4 4;end;";

  @Test
  void theCasesAreALineAndHalfACircle(@TempDir Path folder) throws IOException {
    ObjModel line = Curves.draw(Obj.read(Cases.copyTo("curve-straight", folder.resolve("a"))));
    assertArrayEquals(new float[] {0, 0, 0, 1, 0, 0}, line.positions());
    assertEquals(List.of(), line.warnings());
    assertFollows(
        Curves.draw(Obj.read(Cases.copyTo("curve-circle", folder.resolve("b")))),
        t -> new double[] {2 * Math.cos(Math.PI * t), 2 * Math.sin(Math.PI * t), 0});
  }

  @Property(tries = 40)
  void aRationalBsplineFollowsTheRecursionOfCoxAndDeBoor(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int degree) throws IOException {
    Random random = new Random(seed);
    int count = degree + 1 + random.nextInt(4);
    double[] knots =
        IntStream.range(0, count + degree + 1)
            .mapToDouble(i -> i + random.nextDouble() / 2)
            .toArray();
    double from = knots[degree] + 0.2;
    double to = knots[count] - 0.1;
    StringBuilder text = new StringBuilder();
    StringBuilder curve = new StringBuilder("curv " + from + " " + to);
    int[][] points = new int[count][];
    for (int i = 0; i < count; i++) {
      points[i] = random.ints(4, 1, 20).toArray();
      text.append("v %d %d %d %d;".formatted(Arrays.stream(points[i]).boxed().toArray()));
      curve.append(' ').append(i + 1);
    }
    text.append("cstype rat bspline;deg " + degree + ";" + curve + ";parm u");
    Arrays.stream(knots).forEach(knot -> text.append(' ').append(knot));
    assertFollows(
        draw(text + ";end"),
        t -> {
          double[] sum = new double[4];
          for (int i = 0; i < count; i++) {
            double weight = points[i][3] * basis(knots, i, degree, from + t * (to - from));
            for (int axis = 0; axis < 4; axis++) {
              sum[axis] += weight * (axis == 3 ? 1 : points[i][axis]);
            }
          }
          return new double[] {sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3]};
        });
  }

  @Test
  void theOtherBasesFollowTheirFormulas() throws IOException {
    String curve = ";deg 3;curv 2 5 1 2 3 4;parm u 2 6;end";
    DoubleFunction<double[]> bezier =
        t -> new double[] {cube(1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), cube(t)};
    String matrix = "cstype bmatrix;step 3;bmat u 1 -3 3 -1 0 3 -6 3 0 0 3 -3 0 0 0 1;bmat v 1";
    assertFollows(draw(POINTS + "cstype bezier" + curve), blend(bezier));
    assertFollows(draw(POINTS + matrix + curve), blend(bezier));
    assertFollows(
        draw(POINTS + "cstype taylor" + curve), blend(t -> new double[] {1, t, t * t, cube(t)}));
    assertFollows(
        draw(POINTS + "cstype cardinal" + curve),
        blend(t -> {
          double leaving = t * (1 - t) * (1 - t) / 2;
          double arriving = t * t * (t - 1) / 2;
          double rise = t * t * (3 - 2 * t);
          return new double[] {-leaving, 1 - rise - arriving, rise + leaving, arriving};
        }));
    assertFollows(
        draw(
            "v 1 0 0 1;v 0 2 0 1e-30;v -1 0 0 1;cstype rat taylor;deg 2;curv 0 1 1 2 3;parm u 0 1"),
        t -> new double[] {(1 - t * t) / (1 + t * t), 0, 0});
  }

  @Test
  void segmentsJoinUnlessTheCurveJumps() throws IOException {
    String curve = ";deg 1;curv 0 2 1 2 3 4;parm u 0 1 2";
    assertEquals(2, draw(POINTS + "cstype taylor" + curve).polylines().count());
    assertEquals(1, draw(POINTS + "cstype bezier" + curve + " 3").polylines().count());
  }

  @Test
  void aSurveyCircleKeepsItsDigits() throws IOException {
    assertFollows(
        draw(circlePoints(4_500_000.001) + CIRCLE),
        t ->
            new double[] {4_500_000.001 + Math.cos(2 * Math.PI * t), Math.sin(2 * Math.PI * t), 0});
  }

  @Test
  void curvesFollowOtherLinesWithTheirPartsAndColours() throws IOException {
    ObjModel model =
        draw(
            "v 0 0 0 1 0 0;v 1 0 0 0 1 0;vt 0 0;o a;l 1/1 2/1;"
                + "o b;usemtl m;cstype bezier;deg 1;curv 0 1 2 1;parm u 0 1;end");
    Elements lines = model.toBuilder().build().polylines();
    assertArrayEquals(new int[] {0, 1, 2, 3}, lines.positionIndices());
    assertArrayEquals(new int[] {0, 0, -1, -1}, lines.texCoordIndices());
    assertEquals(List.of("a", "b"), lines.parts().stream().map(Part::object).toList());
    assertSame(model.materials().get(0), lines.parts().get(1).material());
    assertArrayEquals(new float[] {0, 1, 0}, Arrays.copyOfRange(model.colors(), 9, 12));
    assertEquals(0, model.points().count());
  }

  @Test
  void aPointCloudOutlivesStatementsThatHaveNoControlPoints() throws IOException {
    byte[] text = "vp 1\nv 0 0 0\nv 1 0 0\n".getBytes(StandardCharsets.UTF_8);
    ObjModel cloud = ObjReader.builder().build().read(text);
    assertEquals(2, Curves.draw(cloud).positionCount());
    assertEquals(4, ObjModel.merge(List.of(cloud, cloud)).points().count());
  }

  @Test
  void aBadCurveIsAWarningOnItsLineAndLeavesNoPoints() throws IOException {
    Map<String, String> causes =
        Map.of(
            "deg 1;deg 1;curv 0 1 1 2;parm u 0 1", "no cstype",
            "cstype nurbs;deg 1;curv 0 1 1 2;parm u 0 1", "its cstype",
            "cstype bezier;deg 2000000000;curv 0 1 1 2;parm u 0 1", "its deg",
            "cstype bezier;deg 2;curv 0 1 1 2 3 4;parm u 0 1", "4 control points",
            "cstype bezier;deg 1;curv 0 1 1 99;parm u 0 1", "control point 2",
            "cstype bspline;deg 1;curv 0 1 1 2;parm u 0 1", "needs 4 values",
            "cstype bspline;deg 1;curv 0 1 1 2;parm u 0 1 0 1", "fall",
            "cstype bezier;deg 1;curv 5 6 1 2;parm u 0 1", "range",
            "cstype bmatrix;deg 1;curv 0 1 1 2;parm u 0 1", "step",
            "cstype rat bezier;deg 1;curv 0 1 1 5;parm u 0 1", "weights");
    for (var entry : causes.entrySet()) {
      ObjModel model = draw(POINTS + "v 1 1 1 -2;" + entry.getKey() + ";end");
      Diagnostic warning = model.warnings().get(model.warnings().size() - 1);
      assertEquals(Code.BAD_CURVE, warning.code());
      assertEquals(8, warning.line());
      assertTrue(warning.message().contains(entry.getValue()), warning.message());
      assertEquals(0, model.positionCount());
    }
  }

  @Test
  void tooManyCurvesAreDrawnCoarserAndOnlyThenLeftOut() throws IOException {
    ObjModel fine = draw(circlePoints(0) + CIRCLE.repeat(1_000));
    assertEquals(List.of(), fine.warnings());
    ObjModel coarse = draw(circlePoints(0) + CIRCLE.repeat(3_000));
    assertEquals(3_000, coarse.polylines().count());
    assertTrue(coarse.warnings().get(0).message().contains("within 0.1%"));

    String steps =
        IntStream.rangeClosed(0, 75_000).mapToObj(i -> " " + i).collect(Collectors.joining());
    String dense = "curv 0 75000" + " 1 2 4 3".repeat(37_500) + " 1;parm u" + steps + ";end;";
    ObjModel cut = draw(POINTS + "cstype bezier;deg 2;" + dense + "curv 0 1 1 2 3;parm u 0 1");
    assertEquals(1, cut.polylines().count());
    assertTrue(cut.warnings().get(0).message().contains("too much work"));
  }

  private static ObjModel draw(String text) throws IOException {
    byte[] bytes = text.replace(';', '\n').getBytes(StandardCharsets.UTF_8);
    return Curves.draw(ObjReader.builder().build().read(bytes));
  }

  private static String circlePoints(double centerX) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 8; i++) {
      double x = centerX + Math.round(Math.cos(i * Math.PI / 4));
      long y = Math.round(Math.sin(i * Math.PI / 4));
      text.append("v " + x + " " + y + " 0 " + (i % 2 == 0 ? 1 : Math.sqrt(0.5)) + ";");
    }
    return text + "cstype rat bspline;deg 2;";
  }

  /** Returns the first three quarters of the curve that blends {@link #POINTS}. */
  private static DoubleFunction<double[]> blend(DoubleFunction<double[]> functions) {
    return t -> {
      double[] f = functions.apply(0.75 * t);
      return new double[] {f[1] + 3 * f[2] + 4 * f[3], 2 * f[1] - f[2], f[2] + 2 * f[3]};
    };
  }

  private static double cube(double value) {
    return value * value * value;
  }

  private static double basis(double[] knots, int i, int degree, double t) {
    if (degree == 0) {
      return knots[i] <= t && t < knots[i + 1] ? 1 : 0;
    }
    double rising = (t - knots[i]) / (knots[i + degree] - knots[i]);
    double falling = (knots[i + degree + 1] - t) / (knots[i + degree + 1] - knots[i + 1]);
    return rising * basis(knots, i, degree - 1, t) + falling * basis(knots, i + 1, degree - 1, t);
  }

  /** Asserts that the one line and the curve from 0 to 1 are within 0.01% of each other. */
  private static void assertFollows(ObjModel model, DoubleFunction<double[]> curve) {
    assertEquals(1, model.polylines().count());
    double[] exact =
        IntStream.rangeClosed(0, 3000)
            .mapToObj(i -> curve.apply(i / 3000.0))
            .flatMapToDouble(Arrays::stream)
            .toArray();
    double size = 0;
    for (int axis = 0; axis < 3; axis++) {
      var range =
          IntStream.iterate(axis, at -> at < exact.length, at -> at + 3)
              .mapToDouble(at -> exact[at])
              .summaryStatistics();
      size = Math.max(size, range.getMax() - range.getMin());
    }
    assertTrue(farthest(exact, model.positionsAsDoubles()) <= 1e-4 * size);
    assertTrue(farthest(model.positionsAsDoubles(), exact) <= 1e-4 * size);
  }

  private static double farthest(double[] points, double[] line) {
    double farthest = 0;
    for (int point = 0; point < points.length; point += 3) {
      double nearest = Double.MAX_VALUE;
      for (int at = 3; at < line.length && nearest > farthest; at += 3) {
        double along = 0;
        double length = 0;
        double offset = 0;
        for (int axis = 0; axis < 3; axis++) {
          double side = line[at - 3 + axis] - line[at + axis];
          double toPoint = points[point + axis] - line[at + axis];
          along += side * toPoint;
          length += side * side;
          offset += toPoint * toPoint;
        }
        double t = along <= 0 ? 0 : Math.min(1, along / length);
        nearest = Math.min(nearest, offset - 2 * t * along + t * t * length);
      }
      farthest = Math.max(farthest, nearest);
    }
    return Math.sqrt(farthest);
  }
}

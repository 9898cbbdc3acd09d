package io.objscan.model;

import static io.objscan.model.ToolModels.CUBE;
import static io.objscan.model.ToolModels.describe;
import static io.objscan.model.ToolModels.position;
import static io.objscan.model.ToolModels.read;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class TransformTest {
  private static final String SLOPE = "v 1 0 0;v 0 1 0;v 0 0 1;vn 2 2 2;f 1//1 2//1 3//1";

  @Property(tries = 100)
  void volumeGrowsByTheDeterminantAndNormalsStayOnTheFrontSide(@ForAll long seed) {
    double[] m = new Random(seed).doubles(12, -2, 2).toArray();
    double determinant =
        m[0] * (m[5] * m[10] - m[6] * m[9])
            - m[1] * (m[4] * m[10] - m[6] * m[8])
            + m[2] * (m[4] * m[9] - m[5] * m[8]);
    Transform transform = Transform.of(m);
    assertEquals(determinant < 0, transform.isMirror());
    double volume = GeometryCheck.of(read(CUBE).transform(transform)).volume().orElseThrow();
    assertEquals(Math.abs(determinant), volume, 1e-4);

    ObjModel slope = read(SLOPE).transform(transform);
    float[] flat = Mesher.builder().normals(NormalMode.FLAT).build().mesh(slope).normals();
    for (int axis = 0; axis < 3; axis++) {
      assertEquals(flat[axis], slope.normals()[axis] / Math.sqrt(12), 1e-3);
    }
  }

  @Property(tries = 50)
  void aMirrorTwiceChangesNothing(@ForAll long seed) {
    ObjModel model = ToolModels.random(seed);
    Transform mirror = Transform.FROM_Z_UP.then(Transform.scaling(-2, 2, 2));
    Transform back = Transform.scaling(-0.5, 0.5, 0.5).then(Transform.rotation(90, 1, 0, 0));
    assertEquals(Transform.IDENTITY, mirror.then(back));
    assertEquals(describe(model), describe(model.transform(mirror).transform(back)));
  }

  @Test
  void aMirrorKeepsEachCornersIndicesTogetherAndTheTangentAlongU() {
    ObjModel model =
        read("v 0 0 0;v 1 0 0;v 0 1 0;vt 0 0;vt 1 0;vt 0 1;vn 0 0 1;f 1/1/1 2/2/1 3/3/1")
            .transform(Transform.scaling(-1, 1, 1));
    assertArrayEquals(new int[] {0, 2, 1}, model.faces().texCoordIndices());
    float[] tangents = Mesher.builder().tangents(true).build().mesh(model).tangents();
    assertArrayEquals(new float[] {-1, 0, 0, -1}, Arrays.copyOf(tangents, 4), 1e-6f);
  }

  @Test
  void aZUpModelStandsUpright(@TempDir Path folder) throws IOException {
    ObjModel model = Obj.read(Cases.copyTo("z-up", folder)).transform(Transform.FROM_Z_UP);
    assertArrayEquals(new double[] {0, 10, 0}, position(model, 3));
    assertEquals(10.0 / 6, GeometryCheck.of(model).volume().orElseThrow(), 1e-12);
  }

  @Test
  void surveyDigitsSurviveBothWays() {
    ObjModel survey = read("v 0 0 0;v 4500000.001 0 0;v 4500000.003 0 0;l 2 3");
    assertEquals(0.001, position(survey.centered(), 2)[0], 1e-9);
    assertEquals(4500.000003, position(survey.transform(Transform.scaling(0.001)), 2)[0], 1e-10);
    for (double far : new double[] {4500.001, 4500000.001}) {
      ObjModel moved = read(CUBE).transform(Transform.translation(far, 0, 0));
      assertEquals(far + 1, position(moved, 1)[0]);
    }
    assertFalse(read(CUBE).transform(Transform.scaling(100_000.1)).hasPrecisePositions());
  }

  @Test
  void badArgumentsAreRefusedWithTheirCause() {
    refused("singular", () -> Transform.of(.1, .2, .3, 0, .4, .5, .6, 0, .7, .8, .9, 0));
    refused("singular", () -> Transform.of(new double[12]));
    refused("scale of 0", () -> Transform.scaling(0));
    refused("finite", () -> Transform.translation(Double.NaN, 0, 0));
    refused("axis", () -> Transform.rotation(10, 0, 0, 0));
    refused("12 or 16", () -> Transform.of(1, 2, 3));
    refused("row by row", () -> Transform.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1));
    refused("too large", () -> read(CUBE).transform(Transform.scaling(1e200)));
    refused("taylor", () -> read(CUBE + "cstype taylor").centered());
  }

  private static void refused(String cause, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(cause), message);
  }
}

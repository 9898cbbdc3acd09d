package io.objscan.model;

import static io.objscan.model.ToolModels.CUBE;
import static io.objscan.model.ToolModels.describe;
import static io.objscan.model.ToolModels.read;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.mesh.Mesher;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SelectTest {
  @Property(tries = 150)
  void keepsExactlyTheChosenElementsAndNothingUnused(@ForAll long seed, @ForAll int mask) {
    ObjModel model = ToolModels.random(seed);
    Predicate<Part> wanted = part -> (mask >> (part.object() + part.groups()).hashCode() & 1) == 0;
    ObjModel chosen = model.select(wanted);
    assertEquals(describe(model, wanted), describe(chosen));
    assertEquals(0, GeometryCheck.of(chosen).unusedPositions());
    assertEquals(
        chosen.normalCount(),
        Arrays.stream(chosen.faces().normalIndices()).filter(i -> i >= 0).distinct().count());
    assertEquals(chosen.materials(), chosen.toBuilder().materials(List.of()).build().materials());
  }

  @Test
  void noMatchIsEmptyAndNeverAPointCloud() {
    for (String text : List.of(CUBE, "v 1 2 3", "v 1 2 3;cstype bezier;curv 0 1 1 1;end")) {
      ObjModel none = read(text).select(part -> false);
      assertEquals(0, Mesher.builder().build().mesh(none).vertexCount());
      assertTrue(none.freeForm().isEmpty());
    }
    assertEquals(1, read("v 1 2 3").select(part -> part.object().isEmpty()).positionCount());
  }

  @Test
  void keepsColoursAndTheMaterialThatNoUsemtlNames() {
    ObjModel model =
        read("v 0 0 0 1 0 0;v 1 0 0 0 1 0;o a;p 1;o b;p 2").toBuilder()
            .materials(List.of(Material.builder("only").build()))
            .build();
    ObjModel b = model.select(part -> part.object().equals("b"));
    assertArrayEquals(new float[] {0, 1, 0}, b.colors());
    assertEquals(model.materials(), b.materials());
  }

  @Test
  void aSurfaceBringsItsSettingsAndTrimmingCurves() {
    ObjModel model =
        read(
            "v 0 0 0;v 1 0 0;v 0 1 0;v 1 1 0;v 2 2 2;cstype bezier;deg 1 1;"
                + "o a;vp 9 9;curv2 1 1;end;surf 0 1 0 1 1 1 1 1;trim 0 1 1;end;"
                + "vp 0 0;vp 1 1;curv2 -2 3;parm u 0 1;end;"
                + "o b;surf 0 1 0 1 2 3 4 5;trim 0 1 2;end;con 1 0 1 1 2 0 1 2");
    FreeForm b = model.select(part -> part.object().equals("b")).freeForm();
    assertEquals(
        "cstype bezier;deg 1 1;vp 0 0;vp 1 1;curv2 1 2;parm u 0 1;end;"
            + "surf 0 1 0 1 1 2 3 4;trim 0 1 1;end",
        String.join(";", b.statements()));
    assertEquals(List.of("b"), b.parts().stream().map(Part::object).toList());
    assertTrue(model.select(part -> true).freeForm().statements().contains("con 1 0 1 1 2 0 1 2"));
  }

  @Test
  void aSmallPartOfALargeModelAllocatesLittle() {
    int last = 2_000_000;
    Elements face = Elements.builder().positionIndices(new int[] {last, 0, last / 2}).build();
    ObjModel model =
        ObjModel.builder().positions(new float[3 * (last + 1)]).faces(Faces.of(face)).build();
    model.select(part -> true);
    var memory = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = memory.getCurrentThreadAllocatedBytes();
    ObjModel chosen = model.select(part -> true);
    assertTrue(memory.getCurrentThreadAllocatedBytes() - before < 50_000);
    assertArrayEquals(new int[] {2, 0, 1}, chosen.faces().positionIndices());
  }
}

package io.objscan.model;

import static io.objscan.model.ToolModels.CUBE;
import static io.objscan.model.ToolModels.describe;
import static io.objscan.model.ToolModels.read;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.Obj;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
  @Property(tries = 100)
  void holdsTheElementsOfAll(@ForAll long first, @ForAll long second) {
    List<ObjModel> models =
        List.of(ToolModels.random(first), ToolModels.random(second), ToolModels.random(first));
    List<String> expected = new ArrayList<>();
    List<ObjModel> explicit = new ArrayList<>();
    for (ObjModel model : models) {
      explicit.add(model.toBuilder().materials(List.of()).build());
      expected.addAll(describe(model));
    }
    expected.sort(null);
    assertEquals(expected, describe(ObjModel.merge(explicit)));
  }

  @Test
  void materialsOfOneNameStayApartUnlessTheyAreTheSame() {
    ObjModel merged =
        ObjModel.merge(
            List.of(cube("m", 0.1f), cube("m", 0.2f), cube("m_2", 0.3f), cube("m", 0.2f)));
    assertEquals(
        List.of("m 0.1", "m_3 0.2", "m_2 0.3", "m_3 0.2"),
        merged.faces().parts().stream()
            .map(part -> part.material().name() + " " + part.material().drawColor().red())
            .toList());
    assertEquals(3, merged.toBuilder().build().materials().size());
  }

  @Test
  void imagesOfOneNameStayApart(@TempDir Path folder) throws IOException {
    List<ObjModel> models = new ArrayList<>();
    for (String name : List.of("a", "b")) {
      Path own = Files.createDirectory(folder.resolve(name));
      Files.writeString(own.resolve("albedo.png"), name);
      Files.writeString(own.resolve("m.mtl"), "newmtl m\nmap_Kd albedo.png");
      String text = ("mtllib m.mtl;usemtl m;" + CUBE).replace(';', '\n');
      models.add(Obj.read(Files.writeString(own.resolve("m.obj"), text)));
    }
    List<String> images = new ArrayList<>();
    for (Part part : ObjModel.merge(models).faces().parts()) {
      TextureMap map = part.material().textures().get(0);
      try (InputStream in = map.open()) {
        images.add(map.foundName().orElse("") + " " + (char) in.read());
      }
    }
    assertEquals(List.of("albedo.png a", "albedo_2.png b"), images);
  }

  @Test
  void aPointCloudStaysVisibleAndItsColoursPaintNoOtherModelWhite() {
    ObjModel merged = ObjModel.merge(List.of(cube("m", 0.5f), read("v 5 5 5 0 0 1;vn 0 1 0")));
    assertArrayEquals(new int[] {8}, merged.points().positionIndices());
    assertArrayEquals(new int[] {0}, merged.points().normalIndices());
    assertArrayEquals(
        new float[] {0.5f, 0, 0, 0, 0, 1}, Arrays.copyOfRange(merged.colors(), 21, 27));
  }

  @Test
  void surfacesKeepTheirOwnTrimmingCurves() {
    ObjModel model = read("v 0 0 0;vp 0 0;curv2 1 -1;end;surf 0 1 0 1 1 1;trim 0 1 1;end");
    List<String> statements = ObjModel.merge(List.of(model, model)).freeForm().statements();
    assertEquals(
        "vp 0 0;curv2 2 -1;end;surf 0 1 0 1 2 2;trim 0 1 2;end",
        String.join(";", statements.subList(6, 12)));
  }

  @Test
  void noModelsGiveAnEmptyOne() {
    assertEquals(0, ObjModel.merge(List.of()).positionCount());
  }

  /** Returns a cube with no usemtl, and one material. */
  private static ObjModel cube(String name, float red) {
    Material material = Material.builder(name).color(ColorKey.DIFFUSE, red, 0, 0).build();
    return read(CUBE).toBuilder().materials(List.of(material)).build();
  }
}

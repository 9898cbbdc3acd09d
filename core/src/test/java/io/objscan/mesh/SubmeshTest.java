package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SubmeshTest {
  private static List<String> describe(Grouping grouping) {
    Sketch sketch = new Sketch().v(0, 0, 0, 1, 0, 0, 0, 1, 0);
    sketch.o("a").g("x").usemtl(Sketch.GLASS).f(0, 1, 2).usemtl(Sketch.CLAY).f(0, 1, 2);
    sketch.g("x", "y").f(0, 1, 2).o("b").f(0, 1, 2).usemtl(null).f(0, 1, 2);
    sketch.o("a").g("x").usemtl(Sketch.CLAY).f(0, 1, 2);
    return sketch.mesh(Mesher.builder().grouping(grouping)).submeshes().stream()
        .map(part -> part.object() + part.groups() + name(part) + part.indexCount())
        .toList();
  }

  private static String name(Submesh submesh) {
    return submesh.material() == null ? "-" : submesh.material().name();
  }

  @Test
  void partsAreGroupedInOrderOfFirstUseWithOpaqueOnesFirst() {
    assertEquals(List.of("[]clay12", "[]-3", "[]glass3"), describe(Grouping.MATERIAL));
    assertEquals(List.of("a[]clay9", "b[]clay3", "b[]-3", "a[]glass3"), describe(Grouping.OBJECT));
    assertEquals(
        List.of("[x]clay6", "[x, y]clay6", "[x, y]-3", "[x]glass3"), describe(Grouping.GROUP));
    assertEquals(
        List.of("a[x]clay6", "a[x, y]clay3", "b[x, y]clay3", "b[x, y]-3", "a[x]glass3"),
        describe(Grouping.OBJECT_AND_GROUP));
  }

  @Test
  void aSubmeshIsNamedByItsObjectOrElseItsGroups() {
    Sketch sketch = new Sketch().v(0, 0, 0).g("x", "y").f(0, 0, 0);
    assertEquals(List.of("x y"), names(sketch, Grouping.MATERIAL));
    sketch.o("a").f(0, 0, 0).g("z").f(0, 0, 0);
    assertEquals(List.of(""), names(sketch, Grouping.MATERIAL));
    assertEquals(List.of("", "a"), names(sketch, Grouping.OBJECT));
    assertEquals(List.of("x y", "z"), names(sketch, Grouping.GROUP));
    assertEquals(List.of("x y", "a", "a"), names(sketch, Grouping.OBJECT_AND_GROUP));
  }

  private static List<String> names(Sketch sketch, Grouping grouping) {
    Mesh mesh = sketch.mesh(Mesher.builder().grouping(grouping));
    return mesh.submeshes().stream().map(Submesh::name).toList();
  }

  @Test
  void transparentSubmeshesAreSortedBackToFront() {
    for (int axis = 0; axis < 3; axis++) {
      Sketch panes = new Sketch();
      Material[] materials = {Sketch.GLASS, Sketch.MOSS, Sketch.transparent("ice"), Sketch.CLAY};
      for (int i = 0; i < materials.length; i++) {
        double[] position = new double[3];
        position[axis] = i;
        panes.v(position).usemtl(materials[i]).f(i, i, i);
      }
      Mesh mesh = panes.mesh();
      for (double distance : new double[] {0.9, 1.1}) {
        double[] camera = new double[3];
        camera[axis] = distance;
        assertEquals(
            distance < 1
                ? List.of("moss", "clay", "ice", "glass")
                : List.of("moss", "clay", "glass", "ice"),
            mesh.drawOrder(camera[0], camera[1], camera[2]).stream()
                .map(SubmeshTest::name)
                .toList());
      }
    }
  }

  @Test
  void longNamesThatLastForManyPartsAreCheap() {
    Name name = Name.of("n".repeat(1 << 20));
    List<Name> groups = List.of(name, name);
    Material material = Material.undefined(name);
    int count = 200_000;
    List<Part> parts =
        IntStream.range(0, count).mapToObj(i -> new Part(name, groups, material, i, 1)).toList();
    Elements faces = Elements.builder().positionIndices(new int[3 * count]).parts(parts).build();
    ObjModel model =
        ObjModel.builder().positions(new float[3]).faces(Faces.of(faces)).buildUnchecked();
    // Hashing each part's names would take many minutes.
    Mesh mesh = Mesher.builder().grouping(Grouping.OBJECT_AND_GROUP).build().mesh(model);
    assertEquals(3 * count, mesh.submeshes().get(0).indexCount());
  }

  @Test
  @Tag("large")
  void namesWhoseHashesCollideStayApart() {
    int count = 1 << 14;
    Sketch sketch = new Sketch().v(0, 0, 0);
    for (int i = 0; i < 2 * count; i++) {
      // "Aa" and "BB" have one hash, and so have all strings of as many of them.
      String bits = Integer.toBinaryString(count + i % count);
      String name = bits.replace("0", "Aa").replace("1", "BB");
      sketch.o(i % 4 == 0 ? name : "").g(i % 4 == 1 ? name : "");
      sketch.usemtl(i % 4 > 1 ? Material.undefined(Name.of(name)) : null).f(0, 0, 0);
    }
    Mesh mesh = sketch.mesh(Mesher.builder().grouping(Grouping.OBJECT_AND_GROUP));
    assertEquals(count, mesh.submeshes().size());
    assertTrue(mesh.submeshes().stream().allMatch(submesh -> submesh.indexCount() == 6));
  }
}

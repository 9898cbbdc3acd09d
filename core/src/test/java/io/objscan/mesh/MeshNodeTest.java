package io.objscan.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeshNodeTest {
  private static final String VERTICES = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\n";

  @Test
  void groupsLieUnderTheirObjectsAndTheUnnamedInTheRoot() throws IOException {
    Mesh mesh = mesh("f 1 2 3\no car\nl 1 2\ng left wheel\nf 1 2 3\no dot\ng dot\np 1\n");
    assertEquals(
        "root[TRIANGLES][car[LINES][left wheel[TRIANGLES][]], dot[POINTS][]]",
        describe(MeshNode.of("root", List.of(mesh))));
  }

  @Test
  void thePiecesOfOneGroupShareItsNode() throws IOException {
    Mesh mesh = mesh("g plate\nf 1 2 3\nf 2 4 3\n");
    assertEquals(
        "root[][plate[TRIANGLES, TRIANGLES][]]", describe(MeshNode.of("root", mesh.split(3))));
  }

  private static Mesh mesh(String elements) throws IOException {
    ObjModel model = ObjReader.builder().build().read((VERTICES + elements).getBytes(UTF_8));
    return MeshNode.mesherFor(model).build().mesh(model);
  }

  private static String describe(MeshNode node) {
    return node.name()
        + node.draws().stream().map(MeshNode.Draw::type).toList()
        + node.children().stream().map(MeshNodeTest::describe).toList();
  }
}

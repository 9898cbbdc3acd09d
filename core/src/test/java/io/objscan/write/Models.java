package io.objscan.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.read.MtlReader;
import io.objscan.read.ObjReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** What the writer's tests share: small models, and the meaning of "the same model". */
final class Models {
  static final ObjWriter WRITER = ObjWriter.builder().build();
  static final ObjReader READER = ObjReader.builder().materials(false).build();

  private Models() {}

  static ObjModel parse(String text) throws IOException {
    return READER.read(text.getBytes(UTF_8));
  }

  static ObjModel triangle(Name object, List<Name> groups, Material material) {
    Elements face =
        Elements.builder()
            .positionIndices(new int[] {0, 1, 2})
            .parts(List.of(new Part(object, groups, material, 0, 1)))
            .build();
    return ObjModel.builder()
        .positions(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0})
        .faces(Faces.of(face))
        .build();
  }

  static ObjModel triangle(Material material) {
    return triangle(Name.EMPTY, List.of(), material);
  }

  static byte[] bytes(ObjWriter writer, ObjModel model) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writer.write(model, out);
    return out.toByteArray();
  }

  static String text(ObjModel model) throws IOException {
    return new String(bytes(WRITER, model), UTF_8);
  }

  static byte[] bytes(List<Material> materials) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    MtlWriter.builder().build().write(materials, out);
    return out.toByteArray();
  }

  static List<Material> readMaterials(byte[] library) throws IOException {
    return MtlReader.builder().build().read(library).materials();
  }

  static void assertReadsBack(ObjModel model) throws IOException {
    ObjModel read = READER.read(bytes(WRITER, model));
    assertSameModel(model, read);
    assertEquals(model.libraries(), read.libraries());
  }

  /** Compares all but libraries and warnings. JUnit compares floats and doubles by their bits. */
  static void assertSameModel(ObjModel expected, ObjModel actual) {
    assertArrayEquals(expected.positions(), actual.positions(), "positions");
    assertArrayEquals(expected.positionsAsDoubles(), actual.positionsAsDoubles(), "doubles");
    assertEquals(expected.hasPrecisePositions(), actual.hasPrecisePositions());
    assertArrayEquals(expected.weights(), actual.weights(), "weights");
    assertArrayEquals(expected.colors(), actual.colors(), "colors");
    assertArrayEquals(expected.alphas(), actual.alphas(), "alphas");
    assertArrayEquals(expected.texCoords(), actual.texCoords(), "texCoords");
    assertArrayEquals(expected.texCoordDepths(), actual.texCoordDepths(), "depths");
    assertArrayEquals(expected.normals(), actual.normals(), "normals");
    assertSameElements(expected.faces(), actual.faces());
    assertArrayEquals(expected.faces().smoothingStarts(), actual.faces().smoothingStarts());
    assertArrayEquals(expected.faces().smoothingGroups(), actual.faces().smoothingGroups());
    assertSameElements(expected.polylines(), actual.polylines());
    assertSameElements(expected.points(), actual.points());
    assertEquals(expected.freeForm().statements(), actual.freeForm().statements());
    assertEquals(expected.freeForm().parts(), actual.freeForm().parts());
    assertEquals(expected.header(), actual.header());
    assertEquals(expected.materials(), actual.materials());
  }

  private static void assertSameElements(Elements expected, Elements actual) {
    assertArrayEquals(sizes(expected), sizes(actual), "sizes");
    assertArrayEquals(expected.positionIndices(), actual.positionIndices(), "position indices");
    assertArrayEquals(expected.texCoordIndices(), actual.texCoordIndices(), "texCoord indices");
    assertArrayEquals(expected.normalIndices(), actual.normalIndices(), "normal indices");
    assertEquals(expected.parts(), actual.parts());
  }

  private static int[] sizes(Elements elements) {
    return IntStream.range(0, elements.count()).map(elements::size).toArray();
  }
}

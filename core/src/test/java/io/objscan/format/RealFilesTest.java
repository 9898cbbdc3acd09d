package io.objscan.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Checks a folder of exporters' files against its {@code expected.tsv}, which an independent reader
 * made. Run with {@code -Dobjscan.realFiles=FOLDER}.
 */
@EnabledIfSystemProperty(named = RealFilesTest.FOLDER, matches = ".+")
class RealFilesTest {
  static final String FOLDER = "objscan.realFiles";

  private static final String NOT_STATED = "-";
  private static final double AREA_TOLERANCE = 0.001;

  @TestFactory
  Stream<DynamicTest> everyFileMatchesItsRow() throws IOException {
    Path folder = Path.of(System.getProperty(FOLDER));
    List<String> lines = Files.readAllLines(folder.resolve("expected.tsv"));
    assertTrue(lines.size() > 1, "expected.tsv has no rows");
    String[] columns = lines.get(0).split("\t", -1);
    return lines.stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(row ->
            DynamicTest.dynamicTest(row[0], () -> check(folder.resolve(row[0]), columns, row)));
  }

  private static void check(Path file, String[] columns, String[] row) throws IOException {
    if (row[1].equals("error")) {
      assertThrows(ObjException.class, () -> Obj.read(file), row[0]);
      return;
    }
    ObjModel model = Obj.read(file);
    Mesh mesh = Mesher.builder().build().mesh(model);
    for (int column = 1; column < columns.length; column++) {
      if (!row[column].equals(NOT_STATED)) {
        checkCell(columns[column], row[column], model, mesh, row[0] + ": " + columns[column]);
      }
    }
  }

  private static void checkCell(
      String column, String cell, ObjModel model, Mesh mesh, String what) {
    switch (column) {
      case "positions" -> assertEquals(Integer.parseInt(cell), model.positionCount(), what);
      case "texcoords" -> assertEquals(Integer.parseInt(cell), model.texCoordCount(), what);
      case "normals" -> assertEquals(Integer.parseInt(cell), model.normalCount(), what);
      case "faces" -> assertEquals(Integer.parseInt(cell), model.faces().count(), what);
      case "triangles" -> assertEquals(Integer.parseInt(cell), mesh.triangleCount(), what);
      case "vertices" -> assertEquals(Integer.parseInt(cell), mesh.vertexCount(), what);
      case "positions_crc32" -> assertEquals(Long.parseLong(cell, 16), crc32(model), what);
      case "area" -> {
        double area = Double.parseDouble(cell);
        assertEquals(area, mesh.area(), area * AREA_TOLERANCE, what);
      }
      default -> throw new AssertionError("unknown column " + column);
    }
  }

  private static long crc32(ObjModel model) {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * model.positions().length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(model.positions());
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return crc.getValue();
  }
}

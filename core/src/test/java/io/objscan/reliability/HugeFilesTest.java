package io.objscan.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.ObjModel;
import io.objscan.read.Corners;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Inputs past 2^32 bytes and 2^31 lines. They need 6 GB of disk and of memory, and some minutes.
 */
@EnabledIfSystemProperty(named = "objscan.huge", matches = "true")
class HugeFilesTest {
  @Test
  void theVisitorIn64MegabytesAgreesWithAWholeLoad(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("huge.obj");
    Workload.SMOOTH.write(file, 5_300_000_000L, 5);
    assertTrue(Files.size(file) > 5_000_000_000L);
    List<String> visited = ChildJvm.run("64m", Visited.class, file.toString());
    assertEquals(visited, ChildJvm.run("6g", Loaded.class, file.toString()));
    System.out.println(Files.size(file) + " bytes: " + visited);
  }

  @Test
  void lineNumbersGoPastAnInt() {
    byte[] million = Inputs.bytes("\n".repeat(1_000_000));
    InputStream text =
        Inputs.pieces(n -> n < 2200 ? million : n == 2200 ? Inputs.bytes("v 1 x 2") : null);
    ObjException error =
        assertThrows(ObjException.class, () -> ObjReader.builder().build().read(text));
    assertEquals(2_200_000_001L, error.line());
  }

  /** A hash of the positions, and one of the corners, that depend on their order. */
  static class Digest {
    long faces;
    private long positions;
    private long corners;

    void addCoordinate(float value) {
      positions = positions * 31 + Float.floatToIntBits(value);
    }

    void addCorner(int position, int texCoord, int normal) {
      corners = ((corners * 31 + position) * 31 + texCoord) * 31 + normal;
    }

    void print() {
      System.out.println(faces + " faces, digests " + positions + " " + corners);
    }
  }

  static final class Visited extends Digest implements ObjVisitor {
    public static void main(String[] arguments) throws IOException {
      Visited digest = new Visited();
      ObjReader.builder().build().visit(Path.of(arguments[0]), digest);
      digest.print();
    }

    @Override
    public void position(double x, double y, double z) {
      addCoordinate((float) x);
      addCoordinate((float) y);
      addCoordinate((float) z);
    }

    @Override
    public void face(Corners face) {
      faces++;
      for (int i = 0; i < face.count(); i++) {
        addCorner(face.position(i), face.texCoord(i), face.normal(i));
      }
    }
  }

  static final class Loaded {
    public static void main(String[] arguments) throws IOException {
      ObjModel model = Obj.read(Path.of(arguments[0]));
      Digest digest = new Digest();
      digest.faces = model.faces().count();
      for (float value : model.positions()) {
        digest.addCoordinate(value);
      }
      int[] positions = model.faces().positionIndices();
      for (int i = 0; i < positions.length; i++) {
        digest.addCorner(
            positions[i], model.faces().texCoordIndex(i), model.faces().normalIndex(i));
      }
      digest.print();
    }
  }
}

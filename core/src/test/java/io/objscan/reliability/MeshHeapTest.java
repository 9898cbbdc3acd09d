package io.objscan.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.Obj;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The densest text is read and meshed in 16 bytes of heap for each byte, plus 32 MB. */
class MeshHeapTest {
  private static final int MEGABYTES = 4;
  private static final String ONE_NORMAL =
      "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\nf 1/1/1 2 3\n";

  @Test
  void denseShapesFitTheBound(@TempDir Path folder) throws Exception {
    String longFace = "f" + " 1 2 3".repeat(30_000) + "\n";
    List<String> units = List.of(longFace, "f 1 2 3\nf 3 2 1\n", "usemtl a\np 1\nusemtl b\np 2\n");
    String[] files = new String[units.size()];
    for (int i = 0; i < files.length; i++) {
      String body = units.get(i).repeat((MEGABYTES << 20) / units.get(i).length());
      files[i] = Files.writeString(folder.resolve(i + ".obj"), ONE_NORMAL + "l 1 2\n" + body) + "";
    }
    // The vertices: four for the faces if position 1 is used with and without its normal, else
    // three, and two for the line.
    assertEquals(
        List.of("6", "6", "5"), ChildJvm.run(16 * MEGABYTES + 32 + "m", Loads.class, files));
  }

  static final class Loads {
    private Loads() {}

    public static void main(String[] files) throws IOException {
      for (String file : files) {
        System.out.println(Obj.loadMesh(Path.of(file)).vertexCount());
      }
    }
  }
}

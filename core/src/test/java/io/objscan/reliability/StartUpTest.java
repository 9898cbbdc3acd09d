package io.objscan.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fresh JVM spends a small file's time on loading classes, so it must load few. */
class StartUpTest {
  private static final int MOST_FOR_A_READ = 60;
  private static final int MOST_FOR_MATERIALS = 30;
  private static final int MOST_FOR_A_MESH = 30;

  /** Each of these stands for dozens of the JDK's classes, or for work that is not needed. */
  private static final List<String> COSTLY =
      List.of("$$Lambda", "VarHandle", "ForkJoinPool", "regex", "Gzip", "Utf16", "kernel.Scalar");

  @Test
  void aFirstLoadLoadsFewClasses(@TempDir Path folder) throws Exception {
    String text =
        """
        # a quad
        o a
        v 0 0 0
        v 1 0 0
        v 1 1 0
        v 0 1 0
        vt 0 0
        vn 0 0 1
        s 1
        f 1/1/1 2/1/1 3/1/1 4/1/1
        """;
    Files.writeString(folder.resolve("plain.obj"), text);
    Files.writeString(folder.resolve("red.obj"), "mtllib red.mtl\nusemtl red\n" + text);
    Files.writeString(folder.resolve("red.mtl"), "newmtl red\nKd 1 0 0\nNs 10\n");
    List<List<String>> steps = classesByStep(folder);
    int[] most = {MOST_FOR_A_READ, MOST_FOR_MATERIALS, MOST_FOR_A_MESH};
    for (int step = 0; step < most.length; step++) {
      List<String> ours = steps.get(step).stream().filter(StartUpTest::isOurs).toList();
      assertTrue(!ours.isEmpty() && ours.size() <= most[step], ours.size() + ": " + ours);
      assertEquals(List.of(), steps.get(step).stream().filter(StartUpTest::isCostly).toList());
    }
    assertFalse(steps.get(3).toString().contains("kernel.Scalar"));
    assertTrue(steps.get(4).toString().contains("kernel.ScalarNumbers"), "warmUp brings a kernel");
  }

  private static boolean isOurs(String name) {
    // Before they are shrunk for the jar, fastutil's classes bring nested ones along.
    return name.startsWith("io.objscan.") || (name.startsWith("it.unimi.") && !name.contains("$"));
  }

  private static boolean isCostly(String name) {
    return COSTLY.stream().anyMatch(name::contains);
  }

  private static List<List<String>> classesByStep(Path folder) throws Exception {
    List<List<String>> steps = new ArrayList<>();
    for (String line :
        ChildJvm.run(List.of("-Xlog:class+load::none"), FirstLoads.class, folder.toString())) {
      if (line.equals("step")) {
        steps.add(new ArrayList<>());
      } else if (!steps.isEmpty()) {
        steps.get(steps.size() - 1).add(line.split(" ", 2)[0]);
      }
    }
    return steps;
  }

  static final class FirstLoads {
    private FirstLoads() {}

    public static void main(String[] folder) throws IOException {
      Path red = Path.of(folder[0], "red.obj");
      System.out.println("step");
      Obj.read(Path.of(folder[0], "plain.obj"));
      System.out.println("step");
      Obj.read(red);
      System.out.println("step");
      Obj.loadMesh(red);
      System.out.println("step");
      for (int round = 0; round < 100; round++) {
        Obj.read(red);
      }
      System.out.println("step");
      Obj.warmUp();
    }
  }
}

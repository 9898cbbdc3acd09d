package io.objscan.bench;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjUtils;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Loads one file in a fresh JVM and prints the milliseconds, class loading included. It has no
 * lambda and does not use {@link Subject}, so that nothing is warm when the clock starts.
 */
public final class FirstLoad {
  private FirstLoad() {}

  /** Takes the name of a {@link Subject} and a file. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[1]);
    long start = System.nanoTime();
    switch (args[0]) {
      case "MODEL", "VECTOR" -> Objscan.read(file);
      case "MESH" -> Objscan.mesh(file);
      case "VISITOR" -> Objscan.visit(file);
      case "JAVAGL" -> Javagl.read(file);
      case "JAVAGL_MESH" -> Javagl.mesh(file);
      default -> throw new IllegalArgumentException("no first load for " + args[0]);
    }
    System.out.println((System.nanoTime() - start) / 1e6);
  }

  /** A class apart, so that verifying {@link FirstLoad} loads none of the library's classes. */
  static final class Objscan {
    private Objscan() {}

    /** No side reads material libraries. */
    static ObjReader reader() {
      return ObjReader.builder().materials(false).build();
    }

    static ObjModel read(Path file) throws IOException {
      return reader().read(file);
    }

    static Mesh mesh(Path file) throws IOException {
      return Mesher.builder().build().mesh(read(file));
    }

    static void visit(Path file) throws IOException {
      reader().visit(file, new ObjVisitor() {});
    }
  }

  /** Apart for the same reason. */
  static final class Javagl {
    private Javagl() {}

    static Obj mesh(Path file) throws IOException {
      return ObjUtils.convertToRenderable(read(file));
    }

    static Obj read(Path file) throws IOException {
      try (InputStream in = Files.newInputStream(file)) {
        return de.javagl.obj.ObjReader.read(in);
      }
    }
  }
}

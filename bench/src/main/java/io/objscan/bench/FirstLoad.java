package io.objscan.bench;

import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import io.objscan.read.ObjVisitor;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Loads files in a fresh JVM and prints the milliseconds. The clock starts before the library's jar
 * is opened, and nothing here has a lambda, so that nothing else is warm either.
 */
public final class FirstLoad {
  private FirstLoad() {}

  /** Takes the {@link Subject#id} and the files. */
  public static void main(String[] args) throws Exception {
    long nanos = 0;
    for (int i = 1; i < args.length; i++) {
      nanos += load(args[0], Path.of(args[i]));
    }
    System.out.println(nanos / 1e6);
  }

  private static long load(String subject, Path file) throws Exception {
    long start = System.nanoTime();
    switch (subject) {
      case "Load.MODEL", "Load.VECTOR" -> Objscan.read(file);
      case "Load.MESH" -> Objscan.mesh(file);
      case "Load.VISITOR" -> Visiting.visit(file);
      case "Peer.JAVAGL" -> Javagl.read(file);
      case "Peer.JAVAGL_MESH" -> Javagl.mesh(file);
      default -> {
        // An engine is running before it is asked for a model.
        Job<?> job = Subject.withId(subject).prepare(file);
        start = System.nanoTime();
        job.work().call();
      }
    }
    return System.nanoTime() - start;
  }

  /** A class apart, so that verifying {@link FirstLoad} loads none of the library's classes. */
  private static final class Objscan {
    private Objscan() {}

    static void read(Path file) throws IOException {
      io.objscan.Obj.read(file);
    }

    static void mesh(Path file) throws IOException {
      io.objscan.Obj.loadMesh(file);
    }
  }

  /** Takes no notice of what it is shown. */
  private static final class Visiting implements ObjVisitor {
    static void visit(Path file) throws IOException {
      io.objscan.read.ObjReader.builder().build().visit(file, new Visiting());
    }
  }

  /** Apart for the same reason as {@link Objscan}. */
  static final class Javagl {
    private Javagl() {}

    static Obj mesh(Path file) throws IOException {
      return ObjUtils.convertToRenderable(read(file));
    }

    /** Reads the model and, as objscan does, those of its libraries that are there. */
    static Obj read(Path file) throws IOException {
      Obj obj;
      try (InputStream in = new FileInputStream(file.toFile())) {
        obj = ObjReader.read(in);
      }
      for (String name : obj.getMtlFileNames()) {
        File library = new File(file.toFile().getParentFile(), name);
        if (library.isFile()) {
          try (InputStream in = new FileInputStream(library)) {
            MtlReader.read(in);
          }
        }
      }
      return obj;
    }
  }
}

package io.objscan.bench;

import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjWriter;
import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** How each other library is called. {@link EngineLoad} has the engines. */
enum Peer implements Subject {
  JAVAGL,
  JAVAGL_MESH,
  JAVAGL_BYTES,
  JAVAGL_MTL,
  JAVAGL_WRITE,
  ASSIMP,
  REFERENCE,
  INFLATE;

  private static final int INFLATE_BUFFER_BYTES = 1 << 16;

  @Override
  public String label() {
    return switch (this) {
      case ASSIMP -> "Assimp";
      case REFERENCE -> "the reference parser";
      case INFLATE -> "GZIPInputStream alone";
      default -> "de.javagl:obj";
    };
  }

  @Override
  public boolean isPeer() {
    return true;
  }

  @Override
  public Job<?> prepare(Path file) throws IOException {
    return switch (this) {
      case JAVAGL -> new Job<>(() -> FirstLoad.Javagl.read(file), Facts::of);
      case JAVAGL_MESH ->
          new Job<>(() -> FirstLoad.Javagl.mesh(file), obj -> Facts.triangles(obj.getNumFaces()));
      case JAVAGL_BYTES -> javagl(Files.readAllBytes(file));
      case JAVAGL_MTL -> javaglLibrary(Files.readAllBytes(file));
      case JAVAGL_WRITE -> javaglWrite(file);
      case ASSIMP -> new Job<>(() -> assimpTriangles(file), Facts::triangles);
      case REFERENCE ->
          new Job<ReferenceModel>(Job.fromStream(file, ReferenceParser::parse), Facts::of);
      case INFLATE -> inflate(Load.gzip(file));
    };
  }

  private static Job<Obj> javagl(byte[] bytes) {
    return new Job<>(() -> ObjReader.read(new ByteArrayInputStream(bytes)), Facts::of);
  }

  private static Job<?> javaglLibrary(byte[] bytes) {
    return new Job<>(
        () -> MtlReader.read(new ByteArrayInputStream(bytes)), all -> Facts.materials(all.size()));
  }

  private static Job<?> javaglWrite(Path file) throws IOException {
    Obj obj = FirstLoad.Javagl.read(file);
    return Job.writing(out -> ObjWriter.write(obj, out));
  }

  /** Inflates and throws the text away, which is the least that a gzip read can cost. */
  private static Job<byte[]> inflate(byte[] gzip) {
    byte[] buffer = new byte[INFLATE_BUFFER_BYTES];
    return new Job<>(
        () -> {
          try (InputStream in =
              new GZIPInputStream(new ByteArrayInputStream(gzip), buffer.length)) {
            while (in.read(buffer) >= 0) {}
          }
          return gzip;
        },
        bytes -> Facts.of(io.objscan.read.ObjReader.builder().build().read(bytes)));
  }

  private static long assimpTriangles(Path file) throws IOException {
    int steps = Assimp.aiProcess_Triangulate | Assimp.aiProcess_JoinIdenticalVertices;
    AIScene scene = Assimp.aiImportFile(file.toString(), steps);
    if (scene == null) {
      throw new IOException(Assimp.aiGetErrorString());
    }
    long triangles = 0;
    for (int i = 0; i < scene.mNumMeshes(); i++) {
      triangles += AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(i)).mNumFaces();
    }
    Assimp.aiReleaseImport(scene);
    return triangles;
  }
}

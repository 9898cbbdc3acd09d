package io.objscan.bench;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.loader.ObjLoader;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.scene.Spatial;
import com.jme3.scene.plugins.OBJLoader;
import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjWriter;
import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.logging.LogManager;
import java.util.zip.GZIPInputStream;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** How each other loader is called. */
final class Peers {
  private static final int INFLATE_BUFFER_BYTES = 1 << 16;

  private Peers() {}

  static Job<Obj> javagl(byte[] bytes) {
    return new Job<>(() -> ObjReader.read(new ByteArrayInputStream(bytes)), Facts::of);
  }

  static Job<Obj> javaglMesh(Path file) {
    return new Job<>(() -> FirstLoad.Javagl.mesh(file), obj -> Facts.triangles(obj.getNumFaces()));
  }

  static Job<?> javaglLibrary(byte[] bytes) {
    return new Job<>(
        () -> MtlReader.read(new ByteArrayInputStream(bytes)), all -> Facts.materials(all.size()));
  }

  static Job<?> javaglWrite(Path file) throws IOException {
    Obj obj = FirstLoad.Javagl.read(file);
    return Job.writing(out -> ObjWriter.write(obj, out));
  }

  static Job<ReferenceModel> reference(Path file) {
    return new Job<ReferenceModel>(Job.fromStream(file, ReferenceParser::parse), Facts::of);
  }

  static Job<Spatial> jMonkeyEngine(Path file) {
    // It would log each missing material.
    LogManager.getLogManager().reset();
    AssetManager assets = new DesktopAssetManager(false);
    assets.registerLocator("/", ClasspathLocator.class);
    assets.registerLoader(J3MLoader.class, "j3md");
    ModelKey key = new ModelKey(file.getFileName().toString());
    Job.StreamReader<Spatial> loader =
        in ->
            (Spatial)
                new OBJLoader()
                    .load(
                        new AssetInfo(assets, key) {
                          @Override
                          public InputStream openStream() {
                            return in;
                          }
                        });
    return new Job<>(
        Job.fromStream(file, loader), node -> Facts.triangles(node.getTriangleCount()));
  }

  /** It does not deduplicate: each triangle has three vertices of its own. */
  static Job<?> libGdx(Path file) {
    return new Job<>(
        () -> new ObjLoader().loadModelData(new FileHandle(file.toFile())),
        model -> {
          long corners = 0;
          for (ModelMesh mesh : model.meshes) {
            int floats = new VertexAttributes(mesh.attributes).vertexSize / Float.BYTES;
            corners += mesh.vertices.length / floats;
          }
          return Facts.triangles(corners / 3);
        });
  }

  static Job<Long> assimp(Path file) {
    return new Job<>(() -> assimpTriangles(file), Facts::triangles);
  }

  /** Inflates and throws the text away, which is the least that a gzip read can cost. */
  static Job<byte[]> inflate(byte[] gzip) {
    byte[] buffer = new byte[INFLATE_BUFFER_BYTES];
    return new Job<>(
        () -> {
          try (InputStream in =
              new GZIPInputStream(new ByteArrayInputStream(gzip), buffer.length)) {
            while (in.read(buffer) >= 0) {}
          }
          return gzip;
        },
        bytes -> Facts.of(FirstLoad.Objscan.reader().read(bytes)));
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

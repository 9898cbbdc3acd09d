package io.objscan;

import io.objscan.diagnostic.ObjException;
import io.objscan.internal.kernel.Kernels;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshTooLargeException;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Loads an OBJ file with the default settings of {@link ObjReader} and {@link Mesher}. */
public final class Obj {
  private static final ObjReader READER = ObjReader.builder().build();
  private static final int PRACTICE_ROUNDS = 24;

  private Obj() {}

  /**
   * Returns the file as it was written, with its materials.
   *
   * @throws ObjException if the file is not valid OBJ
   * @throws IOException if it cannot be read, or the thread is interrupted
   */
  public static ObjModel read(Path file) throws IOException {
    return READER.read(file);
  }

  /**
   * Returns the file as triangles with one index stream, ready for a GPU.
   *
   * @throws ObjException if the file is not valid OBJ
   * @throws IOException if it cannot be read, or the thread is interrupted
   */
  public static Mesh loadMesh(Path file) throws IOException {
    return mesh(READER.read(file));
  }

  /**
   * As {@link #loadMesh(Path)}, from a stream, which is read to its end and left open. It has no
   * folder, so its materials are undefined unless it is a zip; an {@link ObjReader} takes a root or
   * a resolver.
   */
  public static Mesh loadMesh(InputStream stream) throws IOException {
    return mesh(READER.read(stream));
  }

  /** As {@link #loadMesh(InputStream)}, from bytes. */
  public static Mesh loadMesh(byte[] bytes) throws IOException {
    return mesh(READER.read(bytes));
  }

  /**
   * Gets the reader and the mesher compiled now, as behind a loading screen, so that later loads
   * run at full speed sooner. It is optional, changes no result, and takes about a second.
   *
   * <p>With {@code --add-modules jdk.incubator.vector} it takes a few seconds, and switches to the
   * vector kernel if that proves faster on this processor. An interrupt ends it early, and stays
   * set.
   */
  public static void warmUp() {
    Kernels.chooseFastest();
    byte[][] texts = new byte[Practice.FORMS][];
    for (int form = 0; form < texts.length; form++) {
      texts[form] = Practice.text(form);
    }
    try {
      for (int load = 0; load < PRACTICE_ROUNDS * texts.length; load++) {
        loadMesh(texts[load % texts.length]);
      }
    } catch (IOException e) {
      if (!Thread.currentThread().isInterrupted()) {
        throw new IllegalStateException("the practice text is refused", e);
      }
    }
  }

  private static Mesh mesh(ObjModel model) throws IOException {
    try {
      return Mesher.builder().build().meshSharing(model);
    } catch (CancellationException e) {
      throw Workers.interrupted(e);
    } catch (IllegalArgumentException e) {
      // Catching the subclass would load it in every read.
      if (e instanceof MeshTooLargeException) {
        throw Limits.refusal(model.source(), String.valueOf(e.getMessage()));
      }
      throw e;
    }
  }
}

package io.objscan;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshTooLargeException;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Loads an OBJ file with the default settings of {@link ObjReader} and {@link Mesher}. */
public final class Obj {
  private Obj() {}

  /**
   * Returns the file as it was written, with its materials.
   *
   * @throws ObjException if the file is not valid OBJ
   * @throws IOException if it cannot be read, or the thread is interrupted
   */
  public static ObjModel read(Path file) throws IOException {
    return ObjReader.builder().build().read(file);
  }

  /**
   * Returns the file as triangles with one index stream, ready for a GPU.
   *
   * @throws ObjException if the file is not valid OBJ
   * @throws IOException if it cannot be read, or the thread is interrupted
   */
  public static Mesh loadMesh(Path file) throws IOException {
    ObjModel model = read(file);
    try {
      return Mesher.builder().build().mesh(model);
    } catch (CancellationException e) {
      throw new InterruptedIOException("the load was interrupted");
    } catch (MeshTooLargeException e) {
      String message = String.valueOf(e.getMessage());
      throw new ObjException(file.toString(), Location.NONE, Code.LIMIT_EXCEEDED, message);
    }
  }
}

import io.objscan.Obj;
import io.objscan.mesh.Mesh;
import java.io.IOException;
import java.nio.file.Path;

/** What R8 is given as an app. It prints the triangles and the warnings of a model. */
public final class App {
  private App() {}

  public static void main(String[] args) throws IOException {
    Mesh mesh = Obj.loadMesh(Path.of(args[0]));
    System.out.println(mesh.triangleCount() + " triangles, " + mesh.warnings());
  }
}

import io.objscan.Obj;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;
import io.objscan.write.ObjWriter;
import java.io.IOException;
import java.nio.file.Path;

/**
 * What R8 is given as an app. It prints the triangles and the warnings of a model, and its text.
 */
public final class App {
  private App() {}

  public static void main(String[] args) throws IOException {
    Obj.warmUp();
    ObjModel model = Obj.read(Path.of(args[0]));
    Mesh mesh = Mesher.builder().build().mesh(model);
    System.out.println(mesh.triangleCount() + " triangles, " + mesh.warnings());
    ObjWriter.builder().build().write(model, System.out);
  }
}

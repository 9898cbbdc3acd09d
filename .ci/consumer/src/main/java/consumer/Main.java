package consumer;

import io.objscan.Obj;
import io.objscan.mesh.Mesh;
import io.objscan.model.ObjModel;
import io.objscan.write.ObjWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** Loads a model, then writes and reads a file that is large enough for threads and mapping. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Mesh mesh = Obj.loadMesh(Path.of(args[0]));
    System.out.println(mesh.triangleCount() + " triangles of " + mesh.submeshes().get(0).material().name());

    float[] cloud = new float[3_000_000];
    Random random = new Random(1);
    for (int i = 0; i < cloud.length; i++) {
      cloud[i] = random.nextInt(1_000_000) / 1000f;
    }
    Path large = Path.of(args[1]);
    ObjModel model = ObjModel.builder().positions(cloud).build();
    ObjWriter.builder().overwrite(true).build().write(model, large);
    System.out.println("read back: " + Arrays.equals(cloud, Obj.read(large).positions()));
  }
}

package consumer;

import com.badlogic.gdx.files.FileHandle;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import io.objscan.Obj;
import io.objscan.gdx.ObjModelLoader;
import io.objscan.gltf.GlbWriter;
import io.objscan.javafx.ObjImporter;
import io.objscan.jme.ObjAssetLoader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javax.imageio.ImageIO;

/** Takes a square through the adapter that is named, with no display, and prints its triangles. */
final class Adapters {
  private static final Path SQUARE = Path.of("square.obj");

  private Adapters() {}

  static void main(String[] args) throws IOException {
    Files.writeString(SQUARE, "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
    int triangles =
        switch (args[0]) {
          case "gltf" -> inGlb();
          case "gdx" -> inGdx();
          case "jme" -> inJme();
          case "javafx" -> inJavaFx(ObjImporter.load(SQUARE));
          default -> throw new IllegalArgumentException(args[0]);
        };
    IO.println(triangles + " triangles");
  }

  private static int inGlb() throws IOException {
    if (!ImageIO.getImageReadersBySuffix("tga").hasNext()) {
      throw new IllegalStateException("the image decoders did not come with objscan-gltf");
    }
    var glb = new ByteArrayOutputStream();
    GlbWriter.builder().build().write(Obj.read(SQUARE), glb);
    // The only accessor of scalars is that of the indices.
    String accessor = "(?s).*\\{(?=[^{}]*\"SCALAR\")[^{}]*\"count\":(\\d+).*";
    return Integer.parseInt(glb.toString(StandardCharsets.ISO_8859_1).replaceAll(accessor, "$1"))
        / 3;
  }

  private static int inGdx() {
    var data = new ObjModelLoader().loadModelData(new FileHandle(SQUARE.toFile()));
    return data.meshes.first().parts[0].indices.length / 3;
  }

  private static int inJme() {
    AssetManager assets = new DesktopAssetManager(true);
    assets.registerLocator(".", FileLocator.class);
    assets.registerLoader(ObjAssetLoader.class, "obj");
    return assets.loadModel(SQUARE.toString()).getTriangleCount();
  }

  private static int inJavaFx(Node node) {
    if (node instanceof Group group) {
      return group.getChildren().stream().mapToInt(Adapters::inJavaFx).sum();
    }
    TriangleMesh mesh = (TriangleMesh) ((MeshView) node).getMesh();
    return mesh.getFaces().size() / mesh.getFaceElementSize();
  }
}

package io.objscan.javafx;

import io.objscan.Obj;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshNode;
import io.objscan.model.FileNames;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;

/**
 * Loads OBJ models as JavaFX groups, on any thread.
 *
 * <p>A model has a {@link Group} for each object and group, with the name as its id, and in those a
 * {@link javafx.scene.shape.MeshView} for each material. Its first transform is half a turn about
 * x, which stands it upright in JavaFX, whose y axis points down. Warnings go to the system logger
 * {@code io.objscan.javafx}.
 */
public final class ObjImporter {
  private ObjImporter() {}

  /**
   * Loads a file.
   *
   * @throws io.objscan.diagnostic.ObjException for bad input, with the file and line
   * @throws IOException if it cannot be read
   */
  public static Group load(Path file) throws IOException {
    return toGroup(Obj.read(file));
  }

  /**
   * Loads a model as {@link #load(Path)} does, from a file, a jar or a server. Libraries and
   * textures may lie anywhere in the model's jar, module or class path entry; elsewhere, in its
   * folder or below.
   */
  public static Group load(URL url) throws IOException {
    UrlFolder folder = new UrlFolder(url);
    return toGroup(ObjReader.builder().build().read(folder, folder.modelPath()));
  }

  /** Converts a model that was read with other settings, or changed since. */
  public static Group toGroup(ObjModel model) {
    // JavaFX makes its own tangents, and copies every array.
    Mesh mesh = MeshNode.mesherFor(model).tangents(false).flipV(true).build().meshSharing(model);
    for (Diagnostic warning : mesh.warnings()) {
      Images.log(warning.toString());
    }
    String source = FileNames.normalize(model.source());
    String name = source.substring(source.lastIndexOf('/') + 1);
    Group root = new SceneBuilder(mesh, new Images(source)).group(MeshNode.of(name, List.of(mesh)));
    root.getTransforms().add(new Rotate(180, Rotate.X_AXIS));
    double[] origin = mesh.origin();
    if (origin[0] != 0 || origin[1] != 0 || origin[2] != 0) {
      root.getTransforms().add(new Translate(origin[0], origin[1], origin[2]));
    }
    return root;
  }
}

package io.objscan.write;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.Submesh;
import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sees a mesh as a model whose three index streams are one, with a part for each submesh. */
final class MeshModel {
  private MeshModel() {}

  static ObjModel of(Mesh mesh) {
    ObjModel.Builder model =
        ObjModel.builder()
            .texCoords(mesh.texCoords())
            .normals(mesh.normals())
            .faces(Faces.of(elements(mesh, mesh.indices(), 3, mesh.submeshes())))
            .polylines(elements(mesh, mesh.lineIndices(), 2, mesh.lineSubmeshes()))
            .points(elements(mesh, mesh.pointIndices(), 1, mesh.pointSubmeshes()));
    setPositions(model, mesh.positions(), mesh.origin());
    setColors(model, mesh.colors());
    return model.build();
  }

  private static void setPositions(ObjModel.Builder model, float[] relative, double[] origin) {
    if (Arrays.stream(origin).allMatch(coordinate -> coordinate == 0)) {
      model.positions(relative);
    } else {
      double[] absolute = new double[relative.length];
      Arrays.setAll(absolute, i -> origin[i % 3] + relative[i]);
      model.positions(absolute);
    }
  }

  private static void setColors(ObjModel.Builder model, float[] rgba) {
    float[] alphas = new float[rgba.length / 4];
    float[] colors = new float[3 * alphas.length];
    boolean opaque = true;
    for (int vertex = 0; vertex < alphas.length; vertex++) {
      System.arraycopy(rgba, 4 * vertex, colors, 3 * vertex, 3);
      alphas[vertex] = rgba[4 * vertex + 3];
      opaque &= alphas[vertex] == 1;
    }
    // Fewer readers take seven values on a line than six.
    model.colors(colors).alphas(opaque ? new float[0] : alphas);
  }

  private static Elements elements(Mesh mesh, int[] indices, int size, List<Submesh> submeshes) {
    List<Part> parts = new ArrayList<>(submeshes.size());
    for (Submesh range : submeshes) {
      int first = range.firstIndex() / size;
      int count = range.indexCount() / size;
      parts.add(new Part(range.rawObject(), range.rawGroups(), range.material(), first, count));
    }
    return Elements.builder()
        .uniformSize(size)
        .positionIndices(indices)
        .texCoordIndices(mesh.texCoords().length > 0 ? indices : new int[0])
        .normalIndices(mesh.normals().length > 0 ? indices : new int[0])
        .parts(parts)
        .build();
  }
}

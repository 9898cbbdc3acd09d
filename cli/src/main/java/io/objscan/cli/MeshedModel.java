package io.objscan.cli;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.Faces;
import io.objscan.model.ObjModel;
import io.objscan.write.ObjWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A mesh as an OBJ file holds it, with all of its model that a mesh does not carry. */
final class MeshedModel {
  private static final int AXES = 3;

  private MeshedModel() {}

  static ObjModel of(ObjModel model, Mesh mesh, Mesher mesher) {
    ObjModel plain = ObjWriter.toModel(mesh);
    return plain.toBuilder()
        .faces(withSmoothing(plain.faces(), model.faces(), mesh))
        .positions(exactPositions(model, mesh, axesOf(mesher)))
        .header(model.header())
        .libraries(model.libraries())
        .materials(model.materials())
        .buildUnchecked();
  }

  /** Returns what the model has and {@link #of} cannot keep. */
  static List<String> leftOut(ObjModel model) {
    List<String> leftOut = new ArrayList<>();
    if (!model.freeForm().isEmpty()) {
      leftOut.add("free-form statements");
    } else if (model.weights().length > 0) {
      leftOut.add("weights of positions");
    }
    if (model.texCoordDepths().length > 0) {
      leftOut.add("third values of texture coordinates");
    }
    return leftOut;
  }

  /** Without normals, only the smoothing groups tell a reader how to shade. */
  private static Faces withSmoothing(Faces triangles, Faces source, Mesh mesh) {
    if (mesh.normals().length > 0 || !source.hasSmoothingGroups()) {
      return triangles;
    }
    IntUnaryOperator groupOf = triangle -> source.smoothingGroup(mesh.sourceFace(triangle));
    int[] starts =
        IntStream.range(0, triangles.count())
            .filter(t -> t == 0 || groupOf.applyAsInt(t) != groupOf.applyAsInt(t - 1))
            .toArray();
    return Faces.of(triangles, starts, IntStream.of(starts).map(groupOf).toArray());
  }

  /** Takes each vertex's digits from the model. Only those along a curve have none there. */
  private static double[] exactPositions(ObjModel model, Mesh mesh, int[] axes) {
    double[] source = model.positionsAsDoubles();
    double[] origin = mesh.origin();
    double[] exact = new double[mesh.positions().length];
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      int position = mesh.sourcePosition(vertex);
      boolean inModel = position < model.positionCount();
      for (int axis = 0; axis < AXES; axis++) {
        int at = AXES * vertex + axis;
        if (inModel) {
          double value = source[AXES * position + Math.abs(axes[axis]) - 1];
          exact[at] = axes[axis] < 0 ? 0 - value : value;
        } else {
          exact[at] = origin[axis] + mesh.positions()[at];
        }
      }
    }
    return exact;
  }

  /** Returns the model's axis for each of the mesh's: from 1, and negative if it is reversed. */
  private static int[] axesOf(Mesher mesher) {
    ObjModel point = ObjModel.builder().positions(new float[] {1, 2, 3}).build();
    float[] turned = mesher.toBuilder().origin(0, 0, 0).build().mesh(point).positions();
    return new int[] {(int) turned[0], (int) turned[1], (int) turned[2]};
  }
}

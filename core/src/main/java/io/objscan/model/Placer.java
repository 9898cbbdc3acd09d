package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.geometry.compact.VertexTables;
import io.objscan.internal.text.Precision;

/** Applies a {@link Transform} to a model. */
final class Placer {
  /** So many positions nearly always show that a model is not tiny. */
  private static final int SAMPLES = 1024;

  private Placer() {}

  static ModelContent place(ModelContent model, Transform transform) {
    if (transform.movesZero()) {
      refuseTaylor(model.freeForm());
    }
    VertexTables old = model.tables();
    return new ModelContent(
        new VertexTables(
            move(old.positions(), transform),
            old.weights(),
            old.colors(),
            old.alphas(),
            old.texCoords(),
            old.depths(),
            turn(old.normals(), transform)),
        transform.isMirror() ? reverse(model.faces()) : model.faces(),
        model.polylines(),
        model.points(),
        model.freeForm(),
        model.materials());
  }

  /** Returns the move that brings the middle of the box round the used positions to zero. */
  static Transform centering(ModelContent model) {
    PositionTable positions = model.tables().positions();
    double far = Double.POSITIVE_INFINITY;
    double[] min = {far, far, far};
    double[] max = {-far, -far, -far};
    for (int position : model.usedPositions()) {
      for (int axis = 0; axis < 3 && positions.isFinite(position); axis++) {
        min[axis] = Math.min(min[axis], positions.get(position, axis));
        max[axis] = Math.max(max[axis], positions.get(position, axis));
      }
    }
    return min[0] > max[0]
        ? Transform.IDENTITY
        : Transform.translation(
            -(min[0] + max[0]) / 2, -(min[1] + max[1]) / 2, -(min[2] + max[2]) / 2);
  }

  /**
   * Keeps doubles if the model had them, is moved far from zero, or is tiny beside the distance
   * from it.
   */
  private static PositionTable move(PositionTable old, Transform transform) {
    float[] rounded = new float[old.rounded().length];
    boolean far = false;
    for (int position = 0; position < old.count(); position++) {
      for (int axis = 0; axis < 3; axis++) {
        float value = (float) moved(old, position, axis, transform);
        rounded[3 * position + axis] = value;
        if (Math.abs(value) >= Precision.FULL_FROM) {
          far = true;
          Checks.require(
              Float.isFinite(value) || !old.isFinite(position),
              "the transform makes a position too large for a float");
        }
      }
    }
    // Scaling alone costs a float none of its digits.
    if (!(far && transform.movesZero()) && !old.isPrecise() && !mayBeTiny(rounded)) {
      return new PositionTable(rounded, old.precise());
    }
    double[] precise = new double[rounded.length];
    for (int position = 0; position < old.count(); position++) {
      for (int axis = 0; axis < 3; axis++) {
        precise[3 * position + axis] = moved(old, position, axis, transform);
      }
    }
    return PositionTable.of(precise);
  }

  private static double moved(PositionTable old, int position, int axis, Transform transform) {
    return transform.point(axis, old.get(position, 0), old.get(position, 1), old.get(position, 2));
  }

  private static boolean mayBeTiny(float[] positions) {
    Precision box = new Precision();
    box.add(positions, positions.length, positions.length / (3 * SAMPLES) + 1);
    return box.mayBeTiny();
  }

  /** Turns each normal and keeps its length, so one that is zero or not finite stays as it is. */
  private static float[] turn(float[] normals, Transform transform) {
    float[] turned = normals.clone();
    for (int at = 0; at < normals.length; at += 3) {
      double x = normals[at];
      double y = normals[at + 1];
      double z = normals[at + 2];
      double newX = transform.normal(0, x, y, z);
      double newY = transform.normal(1, x, y, z);
      double newZ = transform.normal(2, x, y, z);
      double scale = Math.sqrt((x * x + y * y + z * z) / (newX * newX + newY * newY + newZ * newZ));
      if (Double.isFinite(scale)) {
        turned[at] = (float) (scale * newX);
        turned[at + 1] = (float) (scale * newY);
        turned[at + 2] = (float) (scale * newZ);
      }
    }
    return turned;
  }

  /** Reverses each face about its first corner, so that its fan has the same diagonals. */
  private static Faces reverse(Faces faces) {
    Elements reversed =
        ElementJoiner.withIndices(
            faces, stream -> reverse(faces, ElementJoiner.indicesOf(faces, stream)));
    return Faces.of(reversed, faces.smoothingStarts(), faces.smoothingGroups());
  }

  private static int[] reverse(Faces faces, int[] indices) {
    int[] reversed = new int[indices.length];
    for (int face = 0, start = 0; start < indices.length; face++) {
      int end = faces.start(face + 1);
      reversed[start] = indices[start];
      for (int corner = start + 1; corner < end; corner++) {
        reversed[corner] = indices[start + end - corner];
      }
      start = end;
    }
    return reversed;
  }

  private static void refuseTaylor(FreeForm freeForm) {
    for (String text : freeForm.statements()) {
      FreeFormStatement statement = new FreeFormStatement(text);
      Checks.require(
          !(statement.keyword().equals("cstype") && statement.word(1).equals("taylor")),
          "a model with cstype taylor cannot be moved: its control points are coefficients");
    }
  }
}

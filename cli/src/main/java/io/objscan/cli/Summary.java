package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Mesh;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import java.util.Arrays;
import java.util.List;

/**
 * What {@code info} prints about one file.
 *
 * @param bounds the least x, y and z and then the greatest, in the file's coordinates, of all
 *     finite positions; infinite if there are none
 */
record Summary(
    String file,
    ObjModel model,
    long bytes,
    int triangles,
    int vertices,
    double area,
    List<Double> bounds,
    double readSeconds,
    double meshSeconds,
    List<Diagnostic> warnings) {
  /** From this size on, the model keeps a coordinate as it was written. */
  private static final double KEPT_IN_FULL = 10_000;

  static Summary of(String file, Loader.Loaded loaded, Mesh mesh, long readNanos, long meshNanos) {
    return new Summary(
        file,
        loaded.model(),
        loaded.bytes(),
        mesh.triangleCount(),
        mesh.vertexCount(),
        mesh.area(),
        bounds(loaded.model()),
        readNanos / 1e9,
        meshNanos / 1e9,
        mesh.warnings());
  }

  /** Returns the number of positions that have a colour. */
  int colors() {
    return model.colors().length / 3;
  }

  double seconds() {
    return readSeconds + meshSeconds;
  }

  /** Returns the speed from file to mesh. */
  double megabytesPerSecond() {
    return bytes / 1e6 / seconds();
  }

  /** Returns the colour that the library gives, which a diffuse map would replace. */
  static float[] diffuse(Material material) {
    return material.toBuilder().textures(List.of()).build().drawColor().toRgb();
  }

  /** Returns the double with the float's digits: 0.1, not 0.10000000149. */
  static double asWritten(float value) {
    return Double.parseDouble(Float.toString(value));
  }

  private static List<Double> bounds(ObjModel model) {
    float[] floats = model.positions();
    double[] precise = model.hasPrecisePositions() ? model.positionsAsDoubles() : null;
    double[] box = new double[6];
    Arrays.fill(box, 0, 3, Double.POSITIVE_INFINITY);
    Arrays.fill(box, 3, 6, Double.NEGATIVE_INFINITY);
    for (int i = 0; i < floats.length; i += 3) {
      if (Float.isFinite(floats[i])
          && Float.isFinite(floats[i + 1])
          && Float.isFinite(floats[i + 2])) {
        for (int axis = 0; axis < 3; axis++) {
          double value = precise == null ? floats[i + axis] : precise[i + axis];
          box[axis] = Math.min(box[axis], value);
          box[axis + 3] = Math.max(box[axis + 3], value);
        }
      }
    }
    Double[] bounds = new Double[box.length];
    for (int i = 0; i < box.length; i++) {
      boolean widened = Math.abs(box[i]) < KEPT_IN_FULL && (float) box[i] == box[i];
      bounds[i] = widened ? asWritten((float) box[i]) : box[i];
    }
    return List.of(bounds);
  }
}

package io.objscan.mesh;

import io.objscan.model.Elements;
import io.objscan.model.ObjModel;

/** A mesh's normals, and each corner's index into them. Both are empty if it has none. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record Normals(float[] table, int[] indices) {
  static Normals of(
      Mesher options,
      boolean required,
      ObjModel model,
      Corners corners,
      float[] positions,
      int threads) {
    boolean keep = options.normals == NormalMode.KEEP;
    boolean useFile = keep || options.normals == NormalMode.GENERATE_MISSING;
    int[] indices = useFile ? corners.normals() : Corners.NONE;
    float[] table =
        indices.length == 0
            ? Tables.NONE
            : Tables.normals(model.normals(), options.normalizeNormals, threads);
    return new Normals(table, indices);
  }
}

package io.objscan.mesh;

import io.objscan.model.Elements;
import io.objscan.model.ObjModel;

/**
 * A mesh's normals, and each corner's index into them. Both are empty if it has none.
 *
 * @param owners the position of each normal, if all are generated and some position has several
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record Normals(float[] table, int[] indices, int[] owners) {
  /** Keeps the file's normals or generates some, as the options ask and the faces need. */
  static Normals of(
      Mesher options, ObjModel model, CornerIndices corners, float[] positions, int threads) {
    boolean keep = options.normals == NormalMode.KEEP;
    boolean useFile = keep || options.normals == NormalMode.GENERATE_MISSING;
    Normals kept = new Normals(AttributeRepair.NONE, CornerIndices.NONE, CornerIndices.NONE);
    boolean generate;
    if (useFile && corners.normals().length > 0) {
      float[] table = AttributeRepair.normals(model.normals(), threads);
      generate = someFaceLacksOne(model, corners, table != model.normals(), threads);
      kept =
          new Normals(
              options.normalizeNormals ? AttributeRepair.normalized(table, threads) : table,
              corners.normals(),
              CornerIndices.NONE);
    } else {
      generate = model.faces().count() > 0 && (!keep || Tangents.areWanted(options, model));
    }
    return generate
        ? new NormalGenerator(options, model, kept, corners.count(), positions, threads)
            .generate(corners.positions())
        : kept;
  }

  private static boolean someFaceLacksOne(
      ObjModel model, CornerIndices corners, boolean someUnusable, int threads) {
    int[] indices = corners.normals();
    if (!someUnusable && corners.follows(indices)) {
      return false;
    }
    return new Search() {
      @Override
      boolean foundIn(int from, int to) {
        int signs = 0;
        for (int corner = from; corner < to; corner++) {
          signs |= indices[corner];
        }
        boolean found = signs == Elements.ABSENT;
        for (int corner = from; someUnusable && !found && corner < to; corner++) {
          found = !AttributeRepair.isUsable(model.normals(), indices[corner]);
        }
        return found;
      }
    }.findsAny(model.faces().cornerCount(), threads);
  }
}

package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement.Target;

/** The three indices of a corner. */
enum IndexStream {
  POSITIONS,
  TEX_COORDS,
  NORMALS;

  /** Returns the stream of a free-form index that names vertex data. */
  static IndexStream of(Target target) {
    return target == Target.POSITION
        ? POSITIONS
        : target == Target.TEX_COORD ? TEX_COORDS : NORMALS;
  }

  /** Returns this index of each corner, or nothing if no corner has it. */
  int[] of(Elements elements) {
    return pick(elements.positionIndices(), elements.texCoordIndices(), elements.normalIndices());
  }

  /** Returns the one of three things that belongs to this stream. */
  <T> T pick(T ofPositions, T ofTexCoords, T ofNormals) {
    return this == POSITIONS ? ofPositions : this == TEX_COORDS ? ofTexCoords : ofNormals;
  }
}

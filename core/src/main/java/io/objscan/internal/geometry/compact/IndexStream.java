package io.objscan.internal.geometry.compact;

/** The three indices of a corner. */
public enum IndexStream {
  POSITIONS,
  TEX_COORDS,
  NORMALS;

  /** Returns the one of three things that belongs to this stream. */
  public <T> T pick(T ofPositions, T ofTexCoords, T ofNormals) {
    return this == POSITIONS ? ofPositions : this == TEX_COORDS ? ofTexCoords : ofNormals;
  }
}

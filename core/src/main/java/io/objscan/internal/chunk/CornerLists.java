package io.objscan.internal.chunk;

/** The faces, polylines or points of the block being scanned. */
public final class CornerLists {
  /** The number of corners of each element. */
  public final Ints sizes = new Ints();

  public final Ints positions = new Ints();

  /** These two end at the last corner that has such an index, or soon after. */
  public final Ints texCoords = new Ints();

  public final Ints normals = new Ints();

  /** Whether some index may count back. If none does, nobody need look for the lowest. */
  public boolean countsBack;

  public CornerLists() {}

  /** Returns the stored index of a corner; see {@link Indices}. */
  public int index(Attribute attribute, int corner) {
    Ints indices = of(attribute);
    return corner < indices.size() ? indices.getInt(corner) : Indices.ABSENT;
  }

  /** Returns the number of corners. */
  public int cornerCount() {
    return positions.size();
  }

  public Ints of(Attribute attribute) {
    if (attribute == Attribute.POSITION) {
      return positions;
    }
    return attribute == Attribute.TEX_COORD ? texCoords : normals;
  }

  public void dropCornersFrom(int corner) {
    positions.endAt(corner);
    texCoords.endAt(Math.min(corner, texCoords.size()));
    normals.endAt(Math.min(corner, normals.size()));
  }

  public void clear() {
    sizes.clear();
    countsBack = false;
    dropCornersFrom(0);
  }
}

package io.objscan.internal.chunk;

/** The faces, polylines or points of the block being scanned. */
public final class CornerLists {
  /** The number of corners of each element; empty for points, which have one each. */
  public final Ints sizes = new Ints();

  public final Ints positions = new Ints();

  /** These two end at the last corner that has such an index, or soon after. */
  public final Ints texCoords = new Ints();

  public final Ints normals = new Ints();

  /** Whether some index may count back. If none does, nobody need look for the lowest. */
  public boolean countsBack;

  private final boolean arePoints;

  CornerLists(ElementKind kind) {
    arePoints = kind == ElementKind.POINT;
  }

  /** Returns the number of elements. */
  public int count() {
    return arePoints ? positions.size() : sizes.size();
  }

  /** Returns the number of corners of an element. */
  public int size(int element) {
    return arePoints ? 1 : sizes.get(element);
  }

  /** Returns the number of corners of all elements. */
  public int cornerCount() {
    return positions.size();
  }

  /** Returns the stored index of a corner; see {@link Indices}. */
  public int index(Attribute attribute, int corner) {
    Ints indices = of(attribute);
    return corner < indices.size() ? indices.get(corner) : Indices.ABSENT;
  }

  /** Returns the stored indices of an attribute. */
  public Ints of(Attribute attribute) {
    if (attribute == Attribute.POSITION) {
      return positions;
    }
    return attribute == Attribute.TEX_COORD ? texCoords : normals;
  }

  /** Drops the corners of an element that is not taken after all. */
  public void dropCornersFrom(int corner) {
    positions.endAt(corner);
    texCoords.endAt(Math.min(corner, texCoords.size()));
    normals.endAt(Math.min(corner, normals.size()));
  }

  /** Returns the corners that each element has, or 0 if they differ or there is none. */
  int uniformSize() {
    int[] all = sizes.elements();
    int first = count() == 0 ? 0 : size(0);
    int differences = 0;
    for (int i = 0, count = sizes.size(); i < count; i++) {
      differences |= all[i] ^ first;
    }
    return differences == 0 ? first : 0;
  }

  void clear() {
    sizes.endAt(0);
    countsBack = false;
    dropCornersFrom(0);
  }
}

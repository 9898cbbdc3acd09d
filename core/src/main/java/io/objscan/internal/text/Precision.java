package io.objscan.internal.text;

/**
 * Which coordinates a reader keeps in full: those that are large, and all of a model that is tiny
 * beside its distance from zero. An instance is the box round some positions, by which that is
 * judged; it leaves out those at zero or not finite.
 */
public final class Precision {
  /** From this size on, a coordinate that a float would round is kept in full. */
  public static final int FULL_FROM = 10_000;

  /** A model is tiny if it lies so many times its size from zero. */
  private static final int SIZES_AWAY = 64;

  private static final float FAR = Float.POSITIVE_INFINITY;

  private final float[] min = {FAR, FAR, FAR};
  private final float[] max = {-FAR, -FAR, -FAR};

  /** Creates an empty box. */
  public Precision() {}

  /**
   * Returns whether positions are tiny: on some axis they differ, and lie farther from zero than 64
   * times both their range on it and the median of their three ranges, but less than twice {@link
   * #FULL_FROM}.
   *
   * @param precise the same positions in full, or none
   */
  public static boolean isTiny(float[] positions, double[] precise) {
    Precision box = new Precision();
    box.add(positions, positions.length, 1);
    for (int axis = 0; axis < 3; axis++) {
      if (box.isFar(axis, SIZES_AWAY) && differ(positions, precise, axis)) {
        return true;
      }
    }
    return false;
  }

  /** Takes in every so-manyth position among the first {@code length} floats. */
  public void add(float[] positions, int length, int every) {
    for (int at = 0; at < length; at += 3 * every) {
      for (int axis = 0; axis < 3 && counts(positions, at); axis++) {
        min[axis] = Math.min(min[axis], positions[at + axis]);
        max[axis] = Math.max(max[axis], positions[at + axis]);
      }
    }
  }

  /** Returns false only if no model that holds the positions taken in so far is tiny. */
  public boolean mayBeTiny() {
    // The rest of a tiny model reaches only a little farther from zero.
    int sizes = SIZES_AWAY - 2;
    return min[0] > max[0] || isFar(0, sizes) || isFar(1, sizes) || isFar(2, sizes);
  }

  private boolean isFar(int axis, int sizes) {
    double low = Math.min(range(0), range(1));
    double median = Math.max(low, Math.min(Math.max(range(0), range(1)), range(2)));
    double distance = Math.max(-min[axis], max[axis]);
    return distance < 2 * FULL_FROM && distance > sizes * Math.max(range(axis), median);
  }

  private double range(int axis) {
    return (double) max[axis] - min[axis];
  }

  private static boolean differ(float[] positions, double[] precise, int axis) {
    double first = Double.NaN;
    for (int at = 0; at < positions.length; at += 3) {
      if (counts(positions, at)) {
        double value = precise.length == 0 ? positions[at + axis] : precise[at + axis];
        if (value != first && !Double.isNaN(first)) {
          return true;
        }
        first = value;
      }
    }
    return false;
  }

  private static boolean counts(float[] positions, int at) {
    double size =
        (double) Math.abs(positions[at])
            + Math.abs(positions[at + 1])
            + Math.abs(positions[at + 2]);
    return size > 0 && size < FAR;
  }
}

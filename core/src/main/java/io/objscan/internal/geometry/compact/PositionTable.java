package io.objscan.internal.geometry.compact;

/**
 * Positions with all the digits that a model has for them.
 *
 * @param rounded x, y and z of each
 * @param precise the same in double precision, or nothing
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
public record PositionTable(float[] rounded, double[] precise) {
  /** Returns the positions as floats, and as doubles too if floats would lose digits. */
  public static PositionTable of(double[] precise) {
    float[] rounded = new float[precise.length];
    boolean lossy = false;
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = (float) precise[i];
      lossy |= Double.compare(rounded[i], precise[i]) != 0;
    }
    return new PositionTable(rounded, lossy ? precise : new double[0]);
  }

  /** Returns the number of positions. */
  public int count() {
    return rounded.length / 3;
  }

  /** Returns whether there are doubles. */
  public boolean isPrecise() {
    return precise.length > 0;
  }

  /** Returns one coordinate of a position. */
  public double get(int position, int axis) {
    return precise.length == 0 ? rounded[3 * position + axis] : precise[3 * position + axis];
  }

  /** Returns whether all three coordinates of a position are finite. */
  public boolean isFinite(int position) {
    int at = 3 * position;
    return Double.isFinite((double) rounded[at] + rounded[at + 1] + rounded[at + 2]);
  }

  /** Returns a table of the given positions. */
  public PositionTable gather(int[] positions) {
    double[] gathered = new double[isPrecise() ? 3 * positions.length : 0];
    for (int row = 0; 3 * row < gathered.length; row++) {
      System.arraycopy(precise, 3 * positions[row], gathered, 3 * row, 3);
    }
    return new PositionTable(Rows.gather(rounded, 3, positions), gathered);
  }
}

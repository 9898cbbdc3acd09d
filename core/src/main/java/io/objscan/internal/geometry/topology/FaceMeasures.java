package io.objscan.internal.geometry.topology;

import io.objscan.internal.geometry.compact.PositionTable;
import java.util.function.IntUnaryOperator;

/**
 * Finds the faces with no area, and the volume that all enclose, from the fan of each. Blocks of
 * faces may be measured side by side; their sums are added in order, so threads change no bit.
 */
public final class FaceMeasures {
  private static final int BLOCK = 1 << 14;

  /** The most that rounding to a float moves a coordinate, as a share of it. */
  private static final double FLOAT_ROUNDING = 0x1p-24;

  private static final double DOUBLE_ROUNDING = 0x1p-53;

  /** Faces whose corners lie on one line, as far as the digits of their positions tell. */
  public final Tally degenerate = new Tally();

  private final PositionTable positions;
  private final int[] corners;
  private final int faceCount;
  private final IntUnaryOperator startOf;
  private final double rounding;
  private final double[] blockSums;

  /** Prepares for faces, given the first corner of each and the end of the last. */
  public FaceMeasures(
      PositionTable positions, int[] corners, int faceCount, IntUnaryOperator startOf) {
    this.positions = positions;
    this.corners = corners;
    this.faceCount = faceCount;
    this.startOf = startOf;
    rounding = positions.isPrecise() ? DOUBLE_ROUNDING : FLOAT_ROUNDING;
    blockSums = new double[(faceCount + BLOCK - 1) / BLOCK];
  }

  /** Returns the number of blocks. */
  public int blockCount() {
    return blockSums.length;
  }

  /** Measures one block. */
  public void measure(int block) {
    // Cones from a point on the surface keep their digits however far from zero it is.
    double apexX = positions.get(corners[0], 0);
    double apexY = positions.get(corners[0], 1);
    double apexZ = positions.get(corners[0], 2);
    Tally flat = new Tally();
    double sum = 0;
    for (int face = block * BLOCK, to = Math.min(faceCount, face + BLOCK); face < to; face++) {
      int start = startOf.applyAsInt(face);
      double x = positions.get(corners[start], 0);
      double y = positions.get(corners[start], 1);
      double z = positions.get(corners[start], 2);
      boolean hasArea = false;
      for (int at = start + 2, end = startOf.applyAsInt(face + 1); at < end; at++) {
        double ux = positions.get(corners[at - 1], 0) - x;
        double uy = positions.get(corners[at - 1], 1) - y;
        double uz = positions.get(corners[at - 1], 2) - z;
        double vx = positions.get(corners[at], 0) - x;
        double vy = positions.get(corners[at], 1) - y;
        double vz = positions.get(corners[at], 2) - z;
        sum +=
            (x - apexX) * (uy * vz - uz * vy)
                + (y - apexY) * (uz * vx - ux * vz)
                + (z - apexZ) * (ux * vy - uy * vx);
        hasArea =
            hasArea
                || !isLine(x, y, ux, uy, vx, vy)
                || !isLine(y, z, uy, uz, vy, vz)
                || !isLine(z, x, uz, ux, vz, vx);
      }
      if (!hasArea) {
        flat.add(face);
      }
    }
    blockSums[block] = sum;
    degenerate.addAll(flat);
  }

  /** Returns the volume inside the measured faces, if they are closed and wound outwards. */
  public double volume() {
    double sum = 0;
    for (double blockSum : blockSums) {
      sum += blockSum;
    }
    return sum / 6;
  }

  /**
   * Returns whether rounding explains all the area of the triangle with sides u and v at (x, y).
   */
  private boolean isLine(double x, double y, double ux, double uy, double vx, double vy) {
    double width = Math.abs(ux) + Math.abs(vx);
    double height = Math.abs(uy) + Math.abs(vy);
    double explained = (Math.abs(x) + width) * height + (Math.abs(y) + height) * width;
    return Math.abs(ux * vy - uy * vx) <= rounding * explained;
  }
}

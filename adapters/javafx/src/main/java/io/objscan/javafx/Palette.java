package io.objscan.javafx;

import io.objscan.model.ColorValues;
import io.objscan.model.Pixels;

/**
 * Vertex colours, which JavaFX lacks, as a texture with a square cell for each triangle. The
 * corners lie on three of the cell's corner pixels, and the texture's filter blends between the
 * pixels.
 *
 * @param pixels the texture
 * @param texCoords u and v for each corner of each triangle
 */
@SuppressWarnings("ArrayRecordComponent")
record Palette(Pixels pixels, float[] texCoords) {
  /** The greatest side of a texture that JavaFX takes by default. */
  private static final int MAX_SIDE = 4096;

  /** Few triangles are large ones, which get finer cells while the texture stays this small. */
  private static final int USUAL_SIDE = 1024;

  private static final int MIN_CELL = 2;
  private static final int MAX_CELL = 8;

  /** The most triangles that one palette holds. */
  static final int MAX_TRIANGLES = (MAX_SIDE / MIN_CELL) * (MAX_SIDE / MIN_CELL);

  /**
   * Lays out the colours of some triangles.
   *
   * @param rgba four channels for each vertex
   * @param corners three vertices for each triangle
   */
  static Palette of(float[] rgba, int[] corners) {
    int triangles = corners.length / 3;
    int columns = (int) Math.ceil(Math.sqrt(triangles));
    int cell = Integer.highestOneBit(Math.max(MIN_CELL, Math.min(MAX_CELL, USUAL_SIDE / columns)));
    int width = cell * columns;
    int height = cell * ((triangles + columns - 1) / columns);
    int[] argb = new int[width * height];
    float[] texCoords = new float[2 * corners.length];
    for (int place = 0; place < argb.length / (cell * cell); place++) {
      // Spare cells repeat the last, since smaller copies of the texture mix neighbours.
      int first = 3 * Math.min(place, triangles - 1);
      int left = cell * (place % columns);
      int top = cell * (place / columns);
      for (int y = 0; y < cell; y++) {
        for (int x = 0; x < cell; x++) {
          argb[(top + y) * width + left + x] =
              mix(rgba, corners, first, x / (cell - 1f), y / (cell - 1f));
        }
      }
      for (int corner = 0; corner < 3 && place < triangles; corner++) {
        texCoords[2 * (first + corner)] = (left + (corner == 1 ? cell - 0.5f : 0.5f)) / width;
        texCoords[2 * (first + corner) + 1] = (top + (corner == 2 ? cell - 0.5f : 0.5f)) / height;
      }
    }
    return new Palette(new Pixels(width, height, argb, true), texCoords);
  }

  /** Returns the colour at some shares of the way from a triangle's first corner to the others. */
  private static int mix(float[] rgba, int[] corners, int first, float toSecond, float toThird) {
    int packed = 0;
    for (int channel = 0; channel < 4; channel++) {
      float value =
          (1 - toSecond - toThird) * rgba[4 * corners[first] + channel]
              + toSecond * rgba[4 * corners[first + 1] + channel]
              + toThird * rgba[4 * corners[first + 2] + channel];
      packed = packed << Byte.SIZE | toByte(value);
    }
    return Integer.rotateRight(packed, Byte.SIZE);
  }

  /** Returns a channel that runs from 0 to 1 as one of 0 to 255. */
  static int toByte(float channel) {
    return Math.round(255 * ColorValues.clamp(channel));
  }
}

package io.objscan.read;

/**
 * The corners of a face or polyline, valid during one call of a visitor. Indices count from 0, and
 * may name values that come later in the file.
 */
public interface Corners {
  /** Returns the number of corners. */
  int count();

  /** Returns a corner's position index. */
  int position(int corner);

  /** Returns a corner's texture coordinate index, or -1. */
  int texCoord(int corner);

  /** Returns a corner's normal index, or -1. */
  int normal(int corner);
}

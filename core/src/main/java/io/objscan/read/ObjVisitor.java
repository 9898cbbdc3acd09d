package io.objscan.read;

import io.objscan.model.Name;
import java.util.List;

/**
 * Is told the statements of an OBJ file in file order, on the thread that called {@link
 * ObjReader#visit}. Each method does nothing by default; an exception ends the read and reaches its
 * caller.
 *
 * <p>Values come as written: colours are not scaled, and an index may name a later value. Whether
 * that value exists is known, and reported, only at the end. An element with a position index that
 * cannot be valid, such as 0, is not visited, and is an error at the end.
 */
public interface ObjVisitor {
  /** Takes a position. Each coordinate is a float unless the reader keeps it in full. */
  default void position(double x, double y, double z) {}

  /** Takes the w of the last position, unless it is 1. */
  default void weight(float w) {}

  /** Takes the colour of the last position, if its line has one. Without an alpha, that is 1. */
  default void color(float r, float g, float b, float a) {}

  /** Takes the next colour of ZBrush's #MRGB lines, which give one for each position in order. */
  default void blockColor(float r, float g, float b) {}

  /** Takes a texture coordinate. Values that are not written are 0. */
  default void texCoord(float u, float v, float w) {}

  /** Takes a normal. */
  default void normal(float x, float y, float z) {}

  /** Takes a face of three corners or more. */
  default void face(Corners corners) {}

  /** Takes a polyline of two corners or more. */
  default void polyline(Corners corners) {}

  /** Takes a point, as a position index from 0. */
  default void point(int position) {}

  /** Takes an {@code o} statement, whose name may be empty. */
  default void object(Name name) {}

  /** Takes a {@code g} statement, which may have no names. */
  default void groups(List<Name> names) {}

  /** Takes a {@code usemtl} statement, whose name may be empty. */
  default void material(Name name) {}

  /** Takes an {@code s} statement. The group is unsigned, and 0 means no smoothing. */
  default void smoothingGroup(int group) {}

  /** Takes the rest of an {@code mtllib} line, if it has any. No library is read. */
  default void library(Name name) {}

  /** Returns whether to stop reading. It is asked before each statement. Default: false. */
  default boolean isDone() {
    return false;
  }
}

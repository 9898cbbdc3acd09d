package io.objscan.read;

import io.objscan.model.Name;
import java.util.List;

/**
 * Hears the statements of an OBJ file in file order, on the thread that called {@link
 * ObjReader#visit}. Each method does nothing by default; an exception ends the read and reaches its
 * caller.
 *
 * <p>Values come as written: colours are not scaled, and an index may name a later value. Whether
 * that value exists is known, and reported, only at the end. An element with a position index that
 * cannot be valid, such as 0, is not visited, and is an error at the end.
 */
public interface ObjVisitor {
  /** Hears a position. Each coordinate is a float unless the reader keeps it in full. */
  default void position(double x, double y, double z) {}

  /** Hears the w of the last position, unless it is 1. */
  default void weight(float w) {}

  /** Hears the colour of the last position, if its line has one. Without an alpha, that is 1. */
  default void color(float r, float g, float b, float a) {}

  /** Hears the next colour of ZBrush's #MRGB lines, which give one for each position in order. */
  default void blockColor(float r, float g, float b) {}

  /** Hears a texture coordinate. Values that are not written are 0. */
  default void texCoord(float u, float v, float w) {}

  /** Hears a normal. */
  default void normal(float x, float y, float z) {}

  /** Hears a face of three corners or more. */
  default void face(Corners corners) {}

  /** Hears a polyline of two corners or more. */
  default void polyline(Corners corners) {}

  /** Hears a point, as a position index from 0. */
  default void point(int position) {}

  /** Hears an {@code o} statement, whose name may be empty. */
  default void object(Name name) {}

  /** Hears a {@code g} statement, which may have no names. */
  default void groups(List<Name> names) {}

  /** Hears a {@code usemtl} statement, whose name may be empty. */
  default void material(Name name) {}

  /** Hears an {@code s} statement. The group is unsigned, and 0 means no smoothing. */
  default void smoothingGroup(int group) {}

  /** Hears the rest of an {@code mtllib} line, if it has any. No library is read. */
  default void library(Name name) {}

  /** Returns whether to stop reading. It is asked before each statement. Default: false. */
  default boolean isDone() {
    return false;
  }
}

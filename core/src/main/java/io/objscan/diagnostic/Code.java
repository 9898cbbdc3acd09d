package io.objscan.diagnostic;

import java.util.Locale;

/** The kind of a {@link Diagnostic}. The {@link #id()} of each is stable across releases. */
public enum Code {
  /** Error: the input has content, but no OBJ statement. */
  NOT_OBJ,
  /** Error: a value is not a number. */
  BAD_NUMBER,
  /** Error: a {@code v} or {@code vn} line has too few values. */
  MISSING_VALUES,
  /** Error: a corner is not of the form {@code v}, {@code v/t}, {@code v//n} or {@code v/t/n}. */
  BAD_INDEX,
  /** Error: {@code v}, {@code vt}, {@code vn} or {@code f} runs together with other text. */
  MISSING_BLANK,
  /** Error: a position index is 0 or names no position. */
  POSITION_OUT_OF_RANGE,
  /** Error: the input is past one of the reader's limits. */
  LIMIT_EXCEEDED,
  /** Error: gzip input is damaged or cut off, or UTF-16 input is malformed. */
  DAMAGED_INPUT,

  /** A statement that is not known was skipped. */
  UNKNOWN_STATEMENT,
  /** A value is NaN, infinite or too large for a float. It keeps its slot. */
  NON_FINITE_NUMBER,
  /** Values past those that the statement takes were left out. */
  SURPLUS_VALUES,
  /** A texture coordinate index is 0 or names none. The corner has no texture coordinate. */
  TEXCOORD_OUT_OF_RANGE,
  /** A normal index is 0 or names none. The corner has no normal. */
  NORMAL_OUT_OF_RANGE,
  /** A face of fewer than 3 corners was left out. */
  SHORT_FACE,
  /** A polyline of fewer than 2 corners was left out. */
  SHORT_POLYLINE,
  /** Free-form surfaces are kept in the model, but not drawn. */
  FREE_FORM,
  /** A {@code call} or {@code csh} statement was not followed or run. */
  COMMAND_IGNORED,
  /** An {@code s} statement has no valid group. Smoothing is off from there. */
  BAD_SMOOTHING_GROUP,
  /** Part of a {@code #MRGB} block is malformed or has no vertex, and was left out. */
  BAD_COLOR_BLOCK,
  /** A name is not valid text in the reader's charset. */
  WRONG_CHARSET,

  /** A material library was not found, or could not be read. */
  LIBRARY_MISSING,
  /** A file named as a material library is not one. */
  NOT_MTL,
  /** A library or texture lies outside the root folder, and was not opened. */
  PATH_OUTSIDE_ROOT,
  /** A library or texture is not a regular file, and was not opened. */
  NOT_A_FILE,
  /** A material is used, but no library defines it. */
  MATERIAL_UNDEFINED,
  /** A material is defined twice. The first definition holds. */
  MATERIAL_DUPLICATE,
  /** A malformed line of a material library was left out. */
  BAD_MTL_LINE,
  /** A material has {@code Tr 1} and no {@code d}, and is taken as opaque. */
  TR_TAKEN_AS_OPAQUE,
  /** A statement of the specification that has no effect here was left out. */
  IGNORED_STATEMENT,
  /** Commas in coordinates were read as decimal commas, but may group thousands. */
  AMBIGUOUS_COMMA,
  /** Every position has two values, so z is 0. */
  FLAT_POSITIONS,
  /** A {@code vt} line has no value. It keeps its slot as (0, 0). */
  EMPTY_TEXCOORD,
  /** Error: a zip holds no model, or several and none was chosen, or an unsafe entry. */
  BAD_ARCHIVE,
  /** A texture was not found. */
  TEXTURE_MISSING,
  /** A library or texture was not where its name says, and another file was taken for it. */
  FILE_SUBSTITUTED,
  /** Several files could be the library or texture that a name means, so none was taken. */
  FILE_AMBIGUOUS,
  /** A material has a texture, but its faces have no texture coordinates. */
  TEXTURE_UNMAPPED,
  /** The file has no {@code usemtl} and its library has several materials, so none is drawn. */
  MATERIAL_UNASSIGNED,
  /** Every used material has opacity 0, so all are drawn opaque. */
  INVISIBLE_MATERIALS,
  /** No one origin lets floats hold the digits that give the mesh its shape. */
  PRECISION_LOST,
  /** Faces run over the same positions so often that generated normals keep no crease. */
  CROWDED_FACES,
  /** A curve has a bad degree, knots or indices, or takes too much work, and is not drawn. */
  BAD_CURVE,
  /** An image is of an unknown format, damaged or too large, and was left out. */
  TEXTURE_FORMAT,
  /** The target has no place for a map, or a bump map holds a picture. It was left out. */
  TEXTURE_KIND,
  /** A triangle with a position that is not finite was left out. */
  NON_FINITE_TRIANGLE,
  /** A line segment with a position that is not finite was left out. */
  NON_FINITE_LINE,
  /** A point whose position is not finite was left out. */
  NON_FINITE_POINT,
  /** The model has nothing to draw. */
  NO_GEOMETRY,
  /** Edges belong to only one face. */
  OPEN_EDGE,
  /** Edges belong to more than two faces. */
  NON_MANIFOLD_EDGE,
  /** Faces are wound against their neighbours. */
  INCONSISTENT_WINDING,
  /** Faces have the same positions as earlier ones. */
  REPEATED_FACE,
  /** Faces have no area. */
  DEGENERATE_FACE,
  /** No element uses some positions. */
  UNUSED_POSITION;

  /** Returns the code as it is printed, such as {@code bad-number}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

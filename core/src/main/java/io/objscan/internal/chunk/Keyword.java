package io.objscan.internal.chunk;

import io.objscan.internal.text.Text;
import java.util.List;

/** The kinds of line in an OBJ file. */
public enum Keyword {
  POSITION,
  FACE,
  POLYLINE,
  POINTS,
  OBJECT,
  GROUPS,
  SMOOTHING,
  TEX_COORD,
  NORMAL,
  MATERIAL,
  LIBRARY,
  CURVE,
  SURFACE,
  /** Any other statement of free-form geometry. */
  FREE_FORM,
  /** A statement of the specification that has no effect here. */
  IGNORED,
  COMMAND,
  /**
   * The statements of a library inside the OBJ file: its bounds, and those that may hold a name.
   */
  NEW_MATERIAL,
  END_MATERIAL,
  MATERIAL_MAP,
  MATERIAL_VALUE,
  COMMENT,
  UNKNOWN;

  /** All kinds, by ordinal. */
  public static final List<Keyword> ALL = List.of(values());

  /** What a warning says after a word that is no keyword where it stands. */
  public static final String NOT_KNOWN = " is not a known statement, and is skipped";

  /** The keywords of the first kinds, in their order. */
  private static final String LETTERS = "vflpogs";

  private static final String FREE_FORM_WORDS =
      "vp cstype deg bmat step curv2 parm trim hole scrv sp end con ctech stech mg ";
  private static final String IGNORED_WORDS =
      "bevel c_interp d_interp lod maplib usemap shadow_obj trace_obj ";
  private static final String MAP_WORDS = "bump norm disp decal refl ";
  private static final String MAP_PREFIX = "map_";
  private static final String VALUE_WORDS =
      "ka kd ks ke tf ns ni d tr illum sharpness pr pm ps pc pcr aniso anisor ";

  /** Returns the kind of statement that a word starts, in any letter case. */
  public static Keyword of(byte[] bytes, int from, int to) {
    int letter = to - from == 1 ? LETTERS.indexOf(Text.lowerCase(bytes[from])) : -1;
    if (letter >= 0) {
      return ALL.get(letter);
    } else if (Text.matches(bytes, from, to, "usemtl")) {
      return MATERIAL;
    } else if (Text.matches(bytes, from, to, "vt")) {
      return TEX_COORD;
    } else if (Text.matches(bytes, from, to, "vn")) {
      return NORMAL;
    }
    return Text.matches(bytes, from, to, "mtllib") ? LIBRARY : ofRareWord(bytes, from, to);
  }

  /** Returns whether the statement holds a name, in which {@code #} may be text. */
  public boolean takesName() {
    return this == OBJECT
        || this == GROUPS
        || this == MATERIAL
        || this == LIBRARY
        || this == NEW_MATERIAL
        || this == MATERIAL_MAP;
  }

  /** Returns whether the statement is one of free-form geometry. */
  public boolean isFreeForm() {
    return this == CURVE || this == SURFACE || this == FREE_FORM;
  }

  /** Returns whether the statement is one of a material library. */
  public boolean isOfLibrary() {
    return ordinal() >= NEW_MATERIAL.ordinal() && ordinal() <= MATERIAL_VALUE.ordinal();
  }

  private static Keyword ofRareWord(byte[] bytes, int from, int to) {
    if (Text.matches(bytes, from, to, "fo")) {
      return FACE;
    } else if (Text.matches(bytes, from, to, "curv")) {
      return CURVE;
    } else if (Text.matches(bytes, from, to, "surf")) {
      return SURFACE;
    } else if (Text.matches(bytes, from, to, "newmtl")) {
      return NEW_MATERIAL;
    } else if (Text.matches(bytes, from, to, "endmtl")) {
      return END_MATERIAL;
    } else if (Text.isOneOf(bytes, from, to, FREE_FORM_WORDS)) {
      return FREE_FORM;
    } else if (Text.isOneOf(bytes, from, to, IGNORED_WORDS)) {
      return IGNORED;
    } else if (Text.isOneOf(bytes, from, to, "call csh ")) {
      return COMMAND;
    } else if (Text.isOneOf(bytes, from, to, VALUE_WORDS)) {
      return MATERIAL_VALUE;
    }
    boolean isMap =
        Text.isOneOf(bytes, from, to, MAP_WORDS)
            || Text.matches(bytes, from, Math.min(to, from + MAP_PREFIX.length()), MAP_PREFIX);
    return isMap ? MATERIAL_MAP : UNKNOWN;
  }
}

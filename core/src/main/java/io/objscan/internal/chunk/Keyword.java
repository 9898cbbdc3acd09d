package io.objscan.internal.chunk;

import io.objscan.internal.text.Dialect;
import io.objscan.internal.text.Text;

/** The kinds of OBJ statement, each with its spellings. */
public enum Keyword {
  POSITION("v"),
  TEX_COORD("vt"),
  NORMAL("vn"),
  FACE("f fo"),
  POLYLINE("l"),
  POINTS("p"),
  OBJECT("o"),
  GROUPS("g"),
  SMOOTHING("s"),
  MATERIAL("usemtl"),
  LIBRARY("mtllib"),
  FREE_FORM(
      "vp cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con ctech stech mg"),
  COMMAND("call csh"),
  UNKNOWN("");

  /** The rule for names in OBJ text. */
  public static final Dialect DIALECT =
      new Dialect() {
        @Override
        public boolean takesName(byte[] bytes, int keywordStart, int keywordEnd) {
          Keyword keyword = of(bytes, keywordStart, keywordEnd);
          return keyword == OBJECT
              || keyword == GROUPS
              || keyword == MATERIAL
              || keyword == LIBRARY;
        }
      };

  private static final Keyword[] ALL = values();

  /** Each spelling as a base-256 number, which a word is compared with in one step. */
  @SuppressWarnings("ImmutableEnumChecker") // Never written after construction.
  private final long[] spellings;

  Keyword(String words) {
    String[] split = words.split(" ", -1);
    spellings = new long[split.length];
    for (int i = 0; i < split.length; i++) {
      for (int at = 0; at < split[i].length(); at++) {
        spellings[i] = spellings[i] << Byte.SIZE | split[i].charAt(at);
      }
    }
  }

  /** Returns the kind of statement that a word starts, in any letter case. */
  public static Keyword of(byte[] bytes, int from, int to) {
    if (to - from > Long.BYTES) {
      return UNKNOWN;
    }
    long word = 0;
    for (int at = from; at < to; at++) {
      word = word << Byte.SIZE | Byte.toUnsignedLong((byte) Text.lowerCase(bytes[at]));
    }
    for (Keyword keyword : ALL) {
      for (long spelling : keyword.spellings) {
        if (spelling == word) {
          return keyword;
        }
      }
    }
    return UNKNOWN;
  }
}

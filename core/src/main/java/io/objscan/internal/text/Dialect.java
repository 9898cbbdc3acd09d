package io.objscan.internal.text;

/** The one rule of text in which OBJ and MTL differ: which statements hold a name. */
public interface Dialect {
  /**
   * Returns whether the statement with this keyword holds a name, in which {@code #} starts a
   * comment only with a blank on both sides.
   */
  boolean takesName(byte[] bytes, int keywordStart, int keywordEnd);
}

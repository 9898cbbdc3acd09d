package io.objscan.model;

/** How the opacity of a surface is drawn. */
public enum AlphaMode {
  /** It hides what is behind it. */
  OPAQUE,
  /** A pixel is drawn if its opacity reaches {@link #CUTOFF}, and otherwise not. Needs no order. */
  MASK,
  /** It is blended with what is behind it, and so must be drawn after that. */
  BLEND;

  /** The least opacity that is drawn under {@link #MASK}. */
  public static final float CUTOFF = 0.5f;
}

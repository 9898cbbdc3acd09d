package io.objscan.model;

/** An option of a {@link TextureMap}. */
public enum TextureOption {
  /** {@code -blendu}: blend horizontally; on by default. */
  BLEND_U("-blendu", Kind.SWITCH, 1, 1),
  /** {@code -blendv}: blend vertically; on by default. */
  BLEND_V("-blendv", Kind.SWITCH, 1, 1),
  /** {@code -cc}: correct colours; off by default. */
  COLOR_CORRECTION("-cc", Kind.SWITCH, 1, 0),
  /** {@code -clamp}: do not repeat the texture; off by default. */
  CLAMP("-clamp", Kind.SWITCH, 1, 0),
  /** {@code -bm}: the factor for heights; 1 by default. */
  BUMP_MULTIPLIER("-bm", Kind.NUMBERS, 1, 1),
  /** {@code -boost}: extra sharpness of mip-maps; 0 by default. */
  BOOST("-boost", Kind.NUMBERS, 1, 0),
  /** {@code -texres}: the resolution to make; by default 0, which is that of the image. */
  RESOLUTION("-texres", Kind.NUMBERS, 1, 0),
  /** {@code -mm}: base and gain of the values; 0 and 1 by default. */
  BASE_AND_GAIN("-mm", Kind.NUMBERS, 2, 0),
  /** {@code -o}: the offset in u, v and w; each 0 by default. */
  OFFSET("-o", Kind.NUMBERS, 3, 0),
  /** {@code -s}: the scale in u, v and w; each 1 by default. */
  SCALE("-s", Kind.NUMBERS, 3, 1),
  /** {@code -t}: the turbulence in u, v and w; each 0 by default. */
  TURBULENCE("-t", Kind.NUMBERS, 3, 0),
  /** {@code -imfchan}: the channel to use, such as {@code r} or {@code l}. */
  CHANNEL("-imfchan", Kind.WORD, 1, 0),
  /** {@code -type}: the projection, such as {@code sphere} or {@code cube_top}. */
  TYPE("-type", Kind.WORD, 1, 0),
  /** {@code -colorspace}: the colour space of the image, such as {@code sRGB}. */
  COLOR_SPACE("-colorspace", Kind.WORD, 1, 0);

  /** What follows an option's keyword. */
  public enum Kind {
    /** {@code on} or {@code off}. */
    SWITCH,
    /** From one to {@link TextureOption#maxValues()} numbers. */
    NUMBERS,
    /** One word. */
    WORD
  }

  private final String keyword;
  private final Kind kind;
  private final int maxValues;
  private final float defaultValue;

  TextureOption(String keyword, Kind kind, int maxValues, float defaultValue) {
    this.keyword = keyword;
    this.kind = kind;
    this.maxValues = maxValues;
    this.defaultValue = defaultValue;
  }

  /** Returns the keyword in an MTL file, with its hyphen. */
  public String keyword() {
    return keyword;
  }

  /** Returns what follows the keyword. */
  public Kind kind() {
    return kind;
  }

  /** Returns how many values can follow the keyword. */
  public int maxValues() {
    return maxValues;
  }

  boolean isOnByDefault() {
    return defaultValue != 0;
  }

  float[] defaultNumbers() {
    float[] numbers = new float[maxValues];
    for (int i = 0; i < maxValues; i++) {
      boolean gain = this == BASE_AND_GAIN && i == 1;
      numbers[i] = gain ? 1 : defaultValue;
    }
    return numbers;
  }

  void require(Kind expected) {
    if (kind != expected) {
      throw new IllegalArgumentException(keyword + " is of kind " + kind + ", not " + expected);
    }
  }
}

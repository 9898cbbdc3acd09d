package io.objscan.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An image of an {@link Appearance}, and how it lies on the surface: it is read at offset + scale
 * times the texture coordinate. Immutable, and equal when the statements are.
 */
public final class SurfaceMap {
  /** Stands for no one channel of a pixel. */
  private static final int LUMINANCE = -1;

  private final TextureMap source;
  private final float[] offset;
  private final float[] scale;

  SurfaceMap(TextureMap source) {
    this.source = source;
    offset = finite(source, TextureOption.OFFSET);
    scale = finite(source, TextureOption.SCALE);
  }

  /** Returns the statement, whose {@link TextureMap#open()} gives the image file. */
  public TextureMap source() {
    return source;
  }

  /** Returns whether the image repeats. If not, its edge goes on. */
  public boolean repeats() {
    return !source.isOn(TextureOption.CLAMP);
  }

  /** Returns whether there is an offset or a scale. */
  public boolean isTransformed() {
    return offset[0] != 0 || offset[1] != 0 || scale[0] != 1 || scale[1] != 1;
  }

  /** Returns the offset in u. */
  public float offsetU() {
    return offset[0];
  }

  /** Returns the offset in v, where v runs up the image as it does in OBJ. */
  public float offsetV() {
    return offset[1];
  }

  /** Returns the offset in v for a mesh whose v was flipped to run down the image. */
  public float flippedOffsetV() {
    return 1 - offset[1] - scale[1];
  }

  /** Returns the scale in u. */
  public float scaleU() {
    return scale[0];
  }

  /** Returns the scale in v, whichever way that runs. */
  public float scaleV() {
    return scale[1];
  }

  /** Returns whether both maps name one image file. */
  public boolean hasImageOf(SurfaceMap other) {
    return source.normalizedName().equals(other.source.normalizedName())
        || (source.foundName().isPresent() && source.foundName().equals(other.source.foundName()));
  }

  /** Returns the factor on the slopes of a normal map. */
  float strength() {
    return finite(source, TextureOption.BUMP_MULTIPLIER)[0];
  }

  /** Returns whether the map's values are the alphas of another map's image, just as they are. */
  boolean isAlphaOf(SurfaceMap other, Pixels image) {
    return hasImageOf(other)
        && image.hasAlpha()
        && channel(Pixels.ALPHA) == Pixels.ALPHA
        && liesAs(other)
        && Arrays.equals(
            finite(source, TextureOption.BASE_AND_GAIN),
            TextureOption.BASE_AND_GAIN.defaultNumbers());
  }

  /**
   * Writes this map's values into one channel of an image that lies as {@code frame} does.
   *
   * @param alpha whether the values are the alphas, not the luminance, if no channel is named
   */
  void paintValues(Pixels image, boolean alpha, SurfaceMap frame, Pixels target, int shift) {
    int channel = channel(alpha ? Pixels.ALPHA : LUMINANCE);
    int from = channel == Pixels.ALPHA && !image.hasAlpha() ? LUMINANCE : channel;
    int[] levels = levels();
    int[] columns = places(0, frame, target.width(), image.width());
    int[] rows = places(1, frame, target.height(), image.height());
    int[] in = image.argb();
    int[] out = target.argb();
    int at = 0;
    for (int row : rows) {
      for (int column : columns) {
        int pixel = in[row * image.width() + column];
        int value = from == LUMINANCE ? Pixels.luminance(pixel) : Pixels.channel(pixel, from);
        out[at] = (out[at] & ~(Pixels.FULL << shift)) | levels[value] << shift;
        at++;
      }
    }
  }

  /** Copies this map's image over the whole of another, of any size. */
  void paintColors(Pixels image, Pixels target) {
    int[] columns = places(0, this, target.width(), image.width());
    int at = 0;
    for (int row : places(1, this, target.height(), image.height())) {
      for (int column : columns) {
        target.argb()[at++] = image.argb()[row * image.width() + column];
      }
    }
  }

  private int channel(int unnamed) {
    String word = source.word(TextureOption.CHANNEL).text();
    return switch (word.length() == 1 ? Character.toLowerCase(word.charAt(0)) : ' ') {
      case 'r' -> Pixels.RED;
      case 'g' -> Pixels.GREEN;
      case 'b' -> Pixels.BLUE;
      case 'm', 'a' -> Pixels.ALPHA;
      case 'l' -> LUMINANCE;
      default -> unnamed;
    };
  }

  /** Returns what {@code -mm} makes of each stored value. */
  private int[] levels() {
    float[] baseAndGain = finite(source, TextureOption.BASE_AND_GAIN);
    int[] levels = new int[Pixels.FULL + 1];
    for (int i = 0; i < levels.length; i++) {
      float level = baseAndGain[0] + baseAndGain[1] * i / Pixels.FULL;
      levels[i] = Math.round(Pixels.FULL * ColorValues.clamp(level));
    }
    return levels;
  }

  /** Returns, for each column (axis 0) or row of the frame's image, that of this map's under it. */
  private int[] places(int axis, SurfaceMap frame, int frameSize, int size) {
    int[] places = new int[frameSize];
    for (int i = 0; i < frameSize; i++) {
      double place = (i + 0.5) / frameSize;
      if (!liesAs(frame) && frame.scale[axis] != 0) {
        place = (place - frame.offsetFromTopLeft(axis)) / frame.scale[axis];
        place = offsetFromTopLeft(axis) + scale[axis] * place;
      }
      places[i] = Pixels.wrap((int) Math.floor(place * size), size, repeats());
    }
    return places;
  }

  private float offsetFromTopLeft(int axis) {
    return axis == 0 ? offsetU() : flippedOffsetV();
  }

  private boolean liesAs(SurfaceMap other) {
    return Arrays.equals(offset, other.offset) && Arrays.equals(scale, other.scale);
  }

  /** Returns an option's numbers, or its defaults if they or their sum would not be finite. */
  private static float[] finite(TextureMap map, TextureOption option) {
    float[] numbers = map.numbers(option);
    for (float number : numbers) {
      if (!Float.isFinite(2 * number)) {
        return option.defaultNumbers();
      }
    }
    return numbers;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SurfaceMap map && source.equals(map.source);
  }

  @Override
  public int hashCode() {
    return source.hashCode();
  }

  @Override
  public String toString() {
    return source.toString();
  }
}

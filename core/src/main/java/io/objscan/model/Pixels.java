package io.objscan.model;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A decoded image, for the questions of {@link Appearance} that only pixels answer. objscan decodes
 * no image itself. Give the values as stored: not premultiplied, and with no colour profile or
 * gamma applied.
 */
public final class Pixels {
  /** The most pixels that an adapter should decode: a few kilobytes of PNG can claim gigabytes. */
  public static final int MAX_COUNT = 8192 * 8192;

  // Where each channel lies in a pixel.
  static final int ALPHA = 24;
  static final int RED = 16;
  static final int GREEN = 8;
  static final int BLUE = 0;
  static final int FULL = 0xFF;

  private static final float HALF = FULL / 2f;

  /** How far compression and dithering may move a channel from the value that was meant. */
  private static final int NOISE = 16;

  /** The share of pixels that is "nearly all". The rest are soft edges, or seams of an atlas. */
  private static final double NEARLY_ALL = 0.9;

  /** The share of a normal map that must look right. Dilation fills the rest with anything. */
  private static final double MOST = 0.8;

  // How far from 1 a normal's squared length may be: when it was only stored, and when it was also
  // filtered or painted. Some tools just leave blue full.
  private static final float ROUNDING_ERROR = 0.05f;
  private static final float PAINTING_ERROR = 0.4f;

  // How far the mean normal may lean, as x or y over z: at most, since that of a bluish picture
  // leans more, and to be called level.
  private static final double MAX_MEAN_SLOPE = 0.5;
  private static final double LEVEL_MEAN_SLOPE = 0.15;

  /** White stands this share of the image's side above black, so that resolution does not count. */
  private static final float RELIEF = 1 / 256f;

  /** The least height of white, in pixels, which keeps the relief of a small image visible. */
  private static final float MIN_RELIEF = 2;

  private final int width;
  private final int height;
  private final int[] argb;
  private final boolean hasAlpha;

  /**
   * Creates an image over an array that is not copied.
   *
   * @param argb {@code 0xAARRGGBB} for each pixel, row by row from the top
   * @param hasAlpha whether the image has an alpha channel; if not, each alpha must be 255
   */
  public Pixels(int width, int height, int[] argb, boolean hasAlpha) {
    Checks.require(
        width > 0 && height > 0 && (long) width * height == argb.length,
        "an image needs width times height pixels");
    this.width = width;
    this.height = height;
    this.argb = argb;
    this.hasAlpha = hasAlpha;
  }

  /** Returns a white image as wide and as high as the greater of two, within the pixel limit. */
  static Pixels white(@Nullable Pixels a, @Nullable Pixels b, boolean hasAlpha) {
    Pixels first = Objects.requireNonNull(a == null ? b : a);
    Pixels second = b == null ? first : b;
    int width = Math.max(first.width(), second.width());
    int height = Math.max(first.height(), second.height());
    if ((long) width * height > MAX_COUNT) {
      width = first.width();
      height = first.height();
    }
    int[] argb = new int[width * height];
    Arrays.fill(argb, ~0);
    return new Pixels(width, height, argb, hasAlpha);
  }

  /** Returns the number of pixels in a row. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns the image's own array: {@code 0xAARRGGBB}, row by row from the top. */
  public int[] argb() {
    return argb;
  }

  /** Returns whether the image has an alpha channel. */
  public boolean hasAlpha() {
    return hasAlpha;
  }

  /** Returns what the alphas alone ask for: a mask if nearly all are clear or opaque. */
  public AlphaMode alphaMode() {
    if (!hasAlpha) {
      return AlphaMode.OPAQUE;
    }
    int clear = 0;
    int partial = 0;
    for (int pixel : argb) {
      int alpha = channel(pixel, ALPHA);
      if (alpha <= NOISE) {
        clear++;
      } else if (alpha < FULL - NOISE) {
        partial++;
      }
    }
    if (clear + partial == 0) {
      return AlphaMode.OPAQUE;
    }
    return partial <= (1 - NEARLY_ALL) * argb.length ? AlphaMode.MASK : AlphaMode.BLEND;
  }

  /** Returns this if it is a normal map, new normals if it can be made one, and else nothing. */
  Optional<Pixels> asNormals(boolean repeats) {
    if (isGrey()) {
      return Optional.of(normalsOfHeights(repeats));
    } else if (isNormalMap(LEVEL_MEAN_SLOPE)) {
      return Optional.of(this);
    }
    // Some converters save normals through the sRGB curve, so that a flat one is (188, 188, 255).
    Pixels linear = toLinear();
    if (linear.isNormalMap(LEVEL_MEAN_SLOPE)) {
      return Optional.of(linear);
    }
    return isNormalMap(MAX_MEAN_SLOPE) ? Optional.of(this) : Optional.empty();
  }

  private Pixels toLinear() {
    int[] levels = new int[FULL + 1];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = Math.round(FULL * ColorValues.toLinear((float) i / FULL));
    }
    int[] linear = new int[argb.length];
    for (int i = 0; i < linear.length; i++) {
      linear[i] =
          FULL << ALPHA
              | levels[channel(argb[i], RED)] << RED
              | levels[channel(argb[i], GREEN)] << GREEN
              | levels[channel(argb[i], BLUE)] << BLUE;
    }
    return new Pixels(width, height, linear, false);
  }

  private boolean isGrey() {
    int grey = 0;
    for (int pixel : argb) {
      grey += isGrey(pixel) ? 1 : 0;
    }
    // A normal map may fill only a corner of its atlas, so few coloured pixels are allowed.
    return argb.length - grey <= argb.length / 100;
  }

  private static boolean isGrey(int pixel) {
    int green = channel(pixel, GREEN);
    return Math.abs(channel(pixel, RED) - green) <= NOISE
        && Math.abs(channel(pixel, BLUE) - green) <= NOISE;
  }

  /**
   * Normals have length 1 and point outwards. Where the lengths are only about right, the mean must
   * also be near level. Grey pixels are the background of an atlas, and have no say.
   */
  private boolean isNormalMap(double maxMeanSlope) {
    int coloured = 0;
    int exact = 0;
    int plausible = 0;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (int pixel : argb) {
      if (!isGrey(pixel)) {
        float x = channel(pixel, RED) / HALF - 1;
        float y = channel(pixel, GREEN) / HALF - 1;
        float z = channel(pixel, BLUE) / HALF - 1;
        float error = Math.abs(x * x + y * y + z * z - 1);
        coloured++;
        exact += z > 0 && error <= ROUNDING_ERROR ? 1 : 0;
        plausible += (z > 0 && error <= PAINTING_ERROR) || z > NEARLY_ALL ? 1 : 0;
        sumX += x;
        sumY += y;
        sumZ += z;
      }
    }
    double slope = Math.max(Math.abs(sumX), Math.abs(sumY)) / sumZ;
    return (exact >= NEARLY_ALL * coloured && slope <= 2 * maxMeanSlope)
        || (plausible >= MOST * coloured && slope <= maxMeanSlope);
  }

  /** Takes central differences. Green points up the image, as in OpenGL and glTF. */
  private Pixels normalsOfHeights(boolean repeats) {
    float slopePerStep = Math.max(MIN_RELIEF, RELIEF * Math.max(width, height)) / (2 * FULL);
    int[] normals = new int[argb.length];
    for (int y = 0; y < height; y++) {
      int row = y * width;
      int above = wrap(y - 1, height, repeats) * width;
      int below = wrap(y + 1, height, repeats) * width;
      for (int x = 0; x < width; x++) {
        int left = luminance(argb[row + wrap(x - 1, width, repeats)]);
        int right = luminance(argb[row + wrap(x + 1, width, repeats)]);
        int up = luminance(argb[below + x]) - luminance(argb[above + x]);
        normals[row + x] = normalPixel((left - right) * slopePerStep, up * slopePerStep);
      }
    }
    return new Pixels(width, height, normals, false);
  }

  private static int normalPixel(float x, float y) {
    float scale = HALF / (float) Math.sqrt(x * x + y * y + 1);
    return FULL << ALPHA
        | Math.round(HALF + x * scale) << RED
        | Math.round(HALF + y * scale) << GREEN
        | Math.round(HALF + scale) << BLUE;
  }

  /** Returns the row or column that a place outside the image shows. */
  static int wrap(int place, int size, boolean repeats) {
    return repeats ? Math.floorMod(place, size) : Math.max(0, Math.min(size - 1, place));
  }

  static int channel(int pixel, int shift) {
    return (pixel >>> shift) & FULL;
  }

  /** Weighs the channels as Rec. 709 does, in ten-thousandths. */
  static int luminance(int pixel) {
    return (2126 * channel(pixel, RED) + 7152 * channel(pixel, GREEN) + 722 * channel(pixel, BLUE))
        / 10_000;
  }
}

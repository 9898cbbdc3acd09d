package io.objscan.model;

/** Converts the channels of colours between scales, and between sRGB and linear light. */
public final class ColorValues {
  private static final float BYTE_MAX = 255;
  private static final float SHORT_MAX = 65_535;

  /** Up to here a colour is a little too bright. On the scale of 255 it would be black. */
  private static final float OVERBRIGHT = 2;

  // The sRGB curve of IEC 61966-2-1: a line near black, and then a power.
  private static final float LINE_SLOPE = 12.92f;
  private static final float LINE_END = 0.04045f;
  private static final double POWER = 2.4;
  private static final double POWER_OFFSET = 0.055;

  private ColorValues() {}

  /** Returns an sRGB channel from 0 to 1 in linear light. */
  public static float toLinear(float srgb) {
    return srgb <= LINE_END
        ? srgb / LINE_SLOPE
        : (float) Math.pow((srgb + POWER_OFFSET) / (1 + POWER_OFFSET), POWER);
  }

  /** Returns a linear channel from 0 to 1 in sRGB. */
  public static float toSrgb(float linear) {
    return linear <= LINE_END / LINE_SLOPE
        ? linear * LINE_SLOPE
        : (float) ((1 + POWER_OFFSET) * Math.pow(linear, 1 / POWER) - POWER_OFFSET);
  }

  /**
   * Returns the value that stands for full brightness among channels as written: 1, or where most
   * are above 1, 255, or 65,535 if some exceed 255. Zeros and ones, which fit any scale, and values
   * that are not finite have no say.
   */
  public static float scaleOf(float[] channels) {
    int lead = 0;
    float greatest = 0;
    for (float value : channels) {
      if (value > 1 && value < Float.POSITIVE_INFINITY) {
        lead++;
        greatest = Math.max(greatest, value);
      } else if (value > 0 && value < 1) {
        lead--;
      }
    }
    if (lead <= 0 || greatest <= OVERBRIGHT) {
      return 1;
    }
    return greatest > BYTE_MAX ? SHORT_MAX : BYTE_MAX;
  }

  /** Returns the value clamped to between 0 and 1, and 1 for NaN. */
  public static float clamp(float value) {
    return value < 1 ? Math.max(0, value) : 1;
  }

  /** Returns the colour on the scale of 1, clamped. */
  static MaterialColor scaled(MaterialColor color) {
    return divided(color, scaleOf(color.toRgb()));
  }

  static MaterialColor divided(MaterialColor color, float divisor) {
    return MaterialColor.rgb(
        clamp(color.red() / divisor),
        clamp(color.green() / divisor),
        clamp(color.blue() / divisor));
  }

  static MaterialColor grey(float level) {
    return MaterialColor.rgb(level, level, level);
  }

  static float max(MaterialColor color) {
    return Math.max(color.red(), Math.max(color.green(), color.blue()));
  }

  static float mean(MaterialColor color) {
    return (color.red() + color.green() + color.blue()) / 3;
  }
}

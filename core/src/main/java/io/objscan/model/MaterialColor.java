package io.objscan.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A colour of a material, in the form in which it was written. Numbers are equal by their bits. */
public final class MaterialColor {
  /** How a colour is given. */
  public enum Form {
    /** Red, green and blue. */
    RGB,
    /** CIE XYZ. */
    XYZ,
    /** The name of a file with a spectral curve, which is never opened, and a factor. */
    SPECTRAL
  }

  /** The rows of the matrix from CIE XYZ to linear sRGB, whose white is D65. */
  private static final float[][] XYZ_TO_RGB = {
    {3.2406f, -1.5372f, -0.4986f}, {-0.9689f, 1.8758f, 0.0415f}, {0.0557f, -0.2040f, 1.0570f}
  };

  private final Form form;
  private final float[] values;
  private final Name spectralFile;

  private MaterialColor(Form form, Name spectralFile, float... values) {
    this.form = form;
    this.values = values;
    this.spectralFile = spectralFile;
  }

  /** Returns the colour with this red, green and blue. */
  public static MaterialColor rgb(float red, float green, float blue) {
    return new MaterialColor(Form.RGB, Name.EMPTY, red, green, blue);
  }

  /** Returns the colour with these CIE XYZ values. */
  public static MaterialColor xyz(float x, float y, float z) {
    return new MaterialColor(Form.XYZ, Name.EMPTY, x, y, z);
  }

  /** Returns the colour that is the curve in a file times a factor. */
  public static MaterialColor spectral(Name file, float factor) {
    Checks.require(!file.isEmpty(), "a spectral colour needs a file name");
    return new MaterialColor(Form.SPECTRAL, file, factor);
  }

  /** Returns how the colour is given. */
  public Form form() {
    return form;
  }

  /** Returns a copy of the numbers as written: r, g and b; x, y and z; or the spectral factor. */
  public float[] values() {
    return values.clone();
  }

  /** Returns the file of a spectral colour; empty for the other forms. */
  public Name spectralFile() {
    return spectralFile;
  }

  /** Returns the red, as {@link #toRgb()} does. */
  public float red() {
    return channel(0);
  }

  /** Returns the green, as {@link #toRgb()} does. */
  public float green() {
    return channel(1);
  }

  /** Returns the blue, as {@link #toRgb()} does. */
  public float blue() {
    return channel(2);
  }

  /**
   * Returns red, green and blue in a new array. XYZ is converted to linear sRGB, and a spectral
   * colour is the grey of its factor.
   */
  public float[] toRgb() {
    return new float[] {red(), green(), blue()};
  }

  private float channel(int index) {
    if (form != Form.XYZ) {
      return values[form == Form.RGB ? index : 0];
    }
    float[] row = XYZ_TO_RGB[index];
    return Math.max(0, row[0] * values[0] + row[1] * values[1] + row[2] * values[2]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MaterialColor color
        && form == color.form
        && Arrays.equals(values, color.values)
        && spectralFile.equals(color.spectralFile);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(values) + spectralFile.hashCode();
  }

  @Override
  public String toString() {
    return form + (spectralFile.isEmpty() ? "" : " " + spectralFile) + Arrays.toString(values);
  }
}

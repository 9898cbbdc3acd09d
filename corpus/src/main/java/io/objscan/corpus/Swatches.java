package io.objscan.corpus;

import java.awt.image.BufferedImage;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/**
 * A sample of named squares before a blue wall, each to show one thing that an engine must draw,
 * and the colours that a picture of it must have.
 */
public final class Swatches {
  /** The main model's name on the class path. Its textures lie in a folder beside its own. */
  public static final String MODEL = "swatches/models/swatches.obj";

  /** The model that holds the square with vertex colours. */
  public static final String PAINTED = "swatches/models/painted.obj";

  /** The names of the squares, row by row from the top. */
  public static final List<String> NAMES =
      List.of(
          ("repeated scaled cutout stencilled glass missing ridged grey "
                  + "unlit physical wire dot painted broken reversed clamped")
              .split(" "));

  private static final int COLUMNS = 4;
  private static final float GAP = 0.25f;
  private static final float WIDTH = COLUMNS * (1 + GAP) + GAP;

  private static final Shot SHOT =
      new Shot(List.of(MODEL, PAINTED), WIDTH / 2, WIDTH / 2, 0, WIDTH, 0, 0);

  private static final int RED = 0xFF0000;
  private static final int GREEN = 0x00FF00;
  private static final int BLUE = 0x0000FF;
  private static final int YELLOW = 0xFFFF00;
  private static final int WALL = BLUE;
  private static final int[][] QUARTERS = {{RED, GREEN}, {BLUE, YELLOW}};

  private static final int CLOSE = 16;

  /** Engines mix colours in linear light or in sRGB, so a half is 0xBC or 0x80. */
  private static final int HALF = 0x9E;

  private static final int LOOSE = 40;

  private final BufferedImage picture;
  private final List<String> beyondEngine;
  private final List<String> faults = new ArrayList<>();

  /** Draws pictures. */
  public interface Engine {
    /** Returns a picture for each shot. */
    List<BufferedImage> draw(List<Shot> shots) throws Exception;
  }

  private Swatches(BufferedImage picture, List<String> beyondEngine) {
    this.picture = picture;
    this.beyondEngine = beyondEngine;
  }

  /**
   * Has an engine draw the swatches and the house, and saves both pictures in {@code
   * target/pixels}.
   *
   * @param beyondEngine the squares that the engine has no means to draw
   * @return what is wrong in the picture of the swatches
   */
  public static List<String> faults(Engine engine, String... beyondEngine) throws Exception {
    URL model = Swatches.class.getResource("/" + MODEL);
    if (model == null || !model.getProtocol().equals("jar")) {
      throw new IllegalStateException("the sample must be drawn from inside a jar, not " + model);
    }
    List<BufferedImage> pictures = engine.draw(List.of(SHOT, Shot.HOUSE));
    Path folder = Files.createDirectories(Path.of("target", "pixels"));
    ImageIO.write(pictures.get(0), "png", folder.resolve("swatches.png").toFile());
    ImageIO.write(pictures.get(1), "png", folder.resolve("house.png").toFile());

    Swatches swatches = new Swatches(pictures.get(0), List.of(beyondEngine));
    swatches.checkTextures();
    swatches.checkTransparency();
    swatches.checkColours();
    swatches.checkShapes();
    return swatches.faults;
  }

  private void checkTextures() {
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        double x = (column + 0.5) / 4;
        double y = (row + 0.5) / 4;
        expect("repeated", x, y, QUARTERS[row % 2][column % 2], CLOSE);
        expect("scaled", x, y, QUARTERS[1 - row % 2][1 - column % 2], CLOSE);
        expect("clamped", x, y, QUARTERS[row / 3][Math.min(column, 1)], CLOSE);
      }
    }
    expect("grey", 0.5, 0.5, 0xC8C8C8, CLOSE);
    // The upper half of the normal map faces the sun, and the lower half gets ambient light only.
    expect("ridged", 0.5, 0.25, 0xFFFFFF, CLOSE);
    expect("ridged", 0.5, 0.75, 0x888888, LOOSE);
  }

  private void checkTransparency() {
    expect("cutout", 0.5, 0.25, GREEN, CLOSE);
    expect("cutout", 0.5, 0.75, WALL, CLOSE);
    expect("stencilled", 0.25, 0.25, RED, CLOSE);
    expect("stencilled", 0.75, 0.75, WALL, CLOSE);
    expect("glass", 0.5, 0.5, HALF << 16 | HALF << 8 | 0xFF, LOOSE);
  }

  private void checkColours() {
    expect("missing", 0.5, 0.5, YELLOW, CLOSE);
    expect("broken", 0.5, 0.5, 0xFF00FF, CLOSE);
    expect("unlit", 0.5, 0.5, 0x00FFFF, CLOSE);
    expect("physical", 0.5, 0.5, 0xD00000, 2 * LOOSE);
    expect("painted", 0.5, 0.25, 0xFF8000, CLOSE);
    expect("painted", 0.02, 0.75, RED, 2 * LOOSE);
    expect("painted", 0.5, 0.75, HALF << 16 | HALF, LOOSE);
    expect("painted", 0.98, 0.75, BLUE, 2 * LOOSE);
  }

  private void checkShapes() {
    // A cut-out is seen from behind too, though without the sun.
    expect("reversed", 0.5, 0.25, 0x00B000, 2 * LOOSE);
    for (String name : List.of("wire", "dot")) {
      expect(name, 0.5, 0.25, WALL, CLOSE);
      int[] near = picture.getRGB(column(name, 0.5) - 2, row(name, 0.5) - 2, 5, 5, null, 0, 5);
      boolean drawn = false;
      for (int rgb : near) {
        drawn |= distance(rgb, 0xFFFFFF) <= CLOSE;
      }
      if (!drawn) {
        faults.add(name + " is not drawn in white");
      }
    }
  }

  /** Checks a point of a square, given as fractions from its top left corner. */
  private void expect(String name, double x, double y, int expected, int tolerance) {
    int actual = picture.getRGB(column(name, x), row(name, y)) & 0xFFFFFF;
    if (distance(actual, expected) > tolerance && !beyondEngine.contains(name)) {
      faults.add("%s at (%s, %s) is %06X, not %06X".formatted(name, x, y, actual, expected));
    }
  }

  private static int column(String name, double x) {
    return pixel(NAMES.indexOf(name) % COLUMNS, x);
  }

  private static int row(String name, double y) {
    return pixel(NAMES.indexOf(name) / COLUMNS, y);
  }

  private static int pixel(int square, double fraction) {
    return (int) ((GAP + square * (1 + GAP) + fraction) * Shot.PIXELS / WIDTH);
  }

  private static int distance(int a, int b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)));
    }
    return most;
  }
}

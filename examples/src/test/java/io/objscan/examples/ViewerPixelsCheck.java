package io.objscan.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Needs a display, so its name keeps it out of {@code mvn verify}. {@code .ci/viewer} runs it. */
class ViewerPixelsCheck {
  private static final int PANELS = 4;

  /** Four unit squares in a row. The glass comes first, so drawing in file order would fail. */
  private static final String OBJ =
      """
      mtllib panels.mtl
      usemtl glass
      v 1 0 0.01
      v 2 0 0.01
      v 2 1 0.01
      v 1 1 0.01
      f -4 -3 -2 -1
      usemtl wall
      v 1 0 0
      v 2 0 0
      v 2 0.5 0
      v 1 0.5 0
      f -4 -3 -2 -1
      usemtl picture
      v 0 0 0
      v 1 0 0
      v 1 1 0
      v 0 1 0
      vt 0 0
      vt 1 0
      vt 1 1
      vt 0 1
      f -4/1 -3/2 -2/3 -1/4
      # A leaf that is clear on its left, before a wall.
      usemtl leaf
      v 3 0 0.01
      v 4 0 0.01
      v 4 1 0.01
      v 3 1 0.01
      f -4/1 -3/2 -2/3 -1/4
      usemtl wall
      v 3 0 0
      v 4 0 0
      v 4 1 0
      v 3 1 0
      f -4 -3 -2 -1
      # A U, whose notch a fan from any corner would cover in part.
      usemtl wall
      v 2 0 0
      v 3 0 0
      v 3 1 0
      v 2.7 1 0
      v 2.7 0.3 0
      v 2.3 0.3 0
      v 2.3 1 0
      v 2 1 0
      f -8 -7 -6 -5 -4 -3 -2 -1
      """;

  private static final String MTL =
      """
      newmtl glass
      Kd 0 0 1
      d 0.5
      newmtl wall
      Kd 1 0 0
      newmtl picture
      Kd 0 0 0
      map_Kd quarters.png
      newmtl leaf
      Kd 0 1 0
      map_d holes.png
      """;

  private static BufferedImage picture;
  private static Rectangle drawn;

  @BeforeAll
  static void draw() throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "viewer-check"));
    Path model = Files.writeString(folder.resolve("panels.obj"), OBJ);
    Files.writeString(folder.resolve("panels.mtl"), MTL);
    BufferedImage texture = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    texture.setRGB(0, 0, 2, 2, new int[] {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00}, 0, 2);
    ImageIO.write(texture, "png", folder.resolve("quarters.png").toFile());
    texture.setRGB(0, 0, 2, 2, new int[] {0, 0xFFFFFF, 0, 0xFFFFFF}, 0, 2);
    ImageIO.write(texture, "png", folder.resolve("holes.png").toFile());

    Path png = folder.resolve("picture.png");
    String[] args = {"--yaw=0", "--pitch=0", "--png=" + png, model.toString()};
    assertEquals(0, new CommandLine(new Viewer()).execute(args));
    picture = ImageIO.read(png.toFile());
    drawn = new Rectangle(-1, -1);
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        if (picture.getRGB(x, y) != picture.getRGB(0, 0)) {
          drawn.add(x, y);
        }
      }
    }
  }

  @Test
  void textureIsTheRightWayUp() {
    assertEquals("R", brightChannels(0.25, 0.75), "top left");
    assertEquals("G", brightChannels(0.75, 0.75), "top right");
    assertEquals("B", brightChannels(0.25, 0.25), "bottom left");
    assertEquals("RG", brightChannels(0.75, 0.25), "bottom right");
  }

  @Test
  void glassShowsWhatIsBehindIt() {
    assertEquals("B", brightChannels(1.5, 0.75), "glass alone");
    assertEquals("RB", brightChannels(1.5, 0.25), "glass before the wall");
  }

  @Test
  void maskShowsWhatIsBehindIt() {
    assertEquals("R", brightChannels(3.25, 0.5), "clear half");
    assertEquals("G", brightChannels(3.75, 0.5), "opaque half");
  }

  @Test
  void notchIsEmpty() {
    assertEquals("R", brightChannels(2.15, 0.9), "left arm");
    assertEquals("R", brightChannels(2.85, 0.9), "right arm");
    assertEquals("R", brightChannels(2.5, 0.15), "base");
    assertEquals("", brightChannels(2.5, 0.4), "bottom of the notch");
    assertEquals("", brightChannels(2.5, 0.9), "top of the notch");
  }

  /** Names the channels that stand out from the dark background at a point of the model. */
  private static String brightChannels(double x, double y) {
    int column = (int) (drawn.getMinX() + x / PANELS * drawn.width);
    int row = (int) (drawn.getMaxY() - y * drawn.height);
    Color color = new Color(picture.getRGB(column, row));
    int bright = 80;
    return (color.getRed() > bright ? "R" : "")
        + (color.getGreen() > bright ? "G" : "")
        + (color.getBlue() > bright ? "B" : "");
  }
}

package io.objscan.examples;

import static org.lwjgl.opengl.GL33C.*;

import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceImages;
import io.objscan.model.SurfaceMap;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;

/** Uploads each base colour image once. Its first row is its top, so the mesh needs flipV. */
final class Textures extends SurfaceImages<Pixels> {
  private static final Pixels WHITE = new Pixels(1, 1, new int[] {0xFFFFFFFF}, false);

  private final Map<Pixels, Integer> uploaded = new IdentityHashMap<>();

  /** An appearance, less the maps that could not be read, with its texture and its alpha mode. */
  record Paint(Appearance look, int texture, AlphaMode alphaMode) {
    boolean isBlended() {
      return alphaMode == AlphaMode.BLEND || look.opacityWithoutTransmission() < 1;
    }
  }

  Paint paintOf(Appearance written) {
    Pixels image = Objects.requireNonNullElse(baseColor(written), WHITE);
    Appearance look = withoutUnreadable(written);
    int texture = uploaded.computeIfAbsent(image, Textures::upload);
    return new Paint(look, texture, look.alphaMode(alphaOf(image)));
  }

  @Override
  protected Pixels decode(SurfaceMap map) throws IOException {
    try (InputStream in = map.source().open()) {
      BufferedImage image = ImageIO.read(in);
      if (image == null) {
        throw new IOException("not in a format that ImageIO reads");
      }
      return toPixels(image);
    }
  }

  @Override
  protected boolean hasAlpha(Pixels image) {
    return image.hasAlpha();
  }

  @Override
  protected Pixels read(Pixels image) {
    return image;
  }

  @Override
  protected Pixels create(Pixels pixels) {
    return pixels;
  }

  @Override
  protected void warn(String message) {
    System.err.println(message);
  }

  private static Pixels toPixels(BufferedImage image) {
    int width = image.getWidth();
    int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      // getRGB takes grey for linear light, and brightens it.
      int greatest = (1 << image.getColorModel().getComponentSize(0)) - 1;
      for (int i = 0; i < argb.length; i++) {
        int grey = 0xFF * image.getRaster().getSample(i % width, i / width, 0) / greatest;
        argb[i] = (argb[i] & 0xFF000000) | grey * 0x010101;
      }
    }
    return new Pixels(width, image.getHeight(), argb, image.getColorModel().hasAlpha());
  }

  private static int upload(Pixels pixels) {
    int id = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, id);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        GL_SRGB8_ALPHA8,
        pixels.width(),
        pixels.height(),
        0,
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        pixels.argb());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return id;
  }
}

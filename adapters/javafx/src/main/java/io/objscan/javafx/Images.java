package io.objscan.javafx;

import io.objscan.diagnostic.Printable;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceImages;
import io.objscan.model.SurfaceMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.IdentityHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes and makes the images of one model. JavaFX reads PNG, JPEG, GIF and BMP. */
final class Images extends SurfaceImages<Image> {
  private static final int GREEN = 0xFF00;

  private final String model;
  private final IdentityHashMap<Image, SurfaceMap> files = new IdentityHashMap<>();
  private final IdentityHashMap<Image, Image> bumpMaps = new IdentityHashMap<>();

  Images(String model) {
    this.model = model;
  }

  static void log(String warning) {
    System.getLogger("io.objscan.javafx").log(System.Logger.Level.WARNING, warning);
  }

  /** Returns the normal map with green pointing down the image, where v grows in JavaFX. */
  @Nullable Image bumpMap(Appearance look) {
    Image normals = opaque(normals(look));
    Pixels pixels = normals == null || bumpMaps.containsKey(normals) ? null : read(normals);
    if (pixels != null) {
      int[] argb = pixels.argb();
      for (int i = 0; i < argb.length; i++) {
        argb[i] ^= GREEN;
      }
      bumpMaps.put(normals, create(pixels));
    }
    return bumpMaps.get(normals);
  }

  @Override
  protected Image decode(SurfaceMap map) throws IOException {
    try (InputStream in = map.source().open()) {
      Image image = new Image(in);
      if (image.isError()) {
        throw new IOException(image.getException().getMessage(), image.getException());
      }
      files.put(image, map);
      return image;
    }
  }

  @Override
  protected boolean hasAlpha(Image image) {
    return image.getPixelReader().getPixelFormat().getType() != PixelFormat.Type.BYTE_RGB;
  }

  @Override
  protected @Nullable Pixels read(Image image) {
    if (image.getWidth() * image.getHeight() > Pixels.MAX_COUNT) {
      return null;
    }
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] argb = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
    Pixels pixels = new Pixels(width, height, argb, hasAlpha(image));
    SurfaceMap file = files.get(image);
    if (file != null && pixels.alphaMode() != AlphaMode.OPAQUE) {
      restoreColors(file, pixels);
    }
    return pixels;
  }

  /**
   * JavaFX multiplies colours by alpha as it decodes, which blackens an image whose alpha holds
   * something other than opacity. ImageIO, which JavaFX itself requires, keeps them.
   */
  private void restoreColors(SurfaceMap file, Pixels pixels) {
    try (InputStream in = file.source().open()) {
      BufferedImage stored = ImageIO.read(new MemoryCacheImageInputStream(in));
      // ImageIO takes grey for linear light and would brighten it. A GIF's frame may be smaller.
      if (stored != null
          && stored.getColorModel().getColorSpace().isCS_sRGB()
          && stored.getWidth() == pixels.width()
          && stored.getHeight() == pixels.height()) {
        stored.getRGB(0, 0, pixels.width(), pixels.height(), pixels.argb(), 0, pixels.width());
      }
    } catch (IOException e) {
      warn("a texture may be too dark where it is clear: " + Printable.escape(e.toString()));
    }
  }

  @Override
  protected Image create(Pixels pixels) {
    int width = pixels.width();
    int height = pixels.height();
    WritableImage image = new WritableImage(width, height);
    image
        .getPixelWriter()
        .setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels.argb(), 0, width);
    return image;
  }

  @Override
  protected void warn(String message) {
    log(model + ": " + message);
  }
}

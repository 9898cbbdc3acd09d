package io.objscan.javafx;

import io.objscan.model.Appearance;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceImages;
import io.objscan.model.SurfaceMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.IdentityHashMap;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Decodes and makes the images of one model. JavaFX reads PNG, JPEG, GIF and BMP. */
final class Images extends SurfaceImages<Image> {
  private static final int GREEN = 0xFF00;

  private final String model;
  private final Map<Image, Image> bumpMaps = new IdentityHashMap<>();

  Images(String model) {
    this.model = model;
  }

  static void log(String warning) {
    System.getLogger("io.objscan.javafx").log(System.Logger.Level.WARNING, warning);
  }

  /** Returns the normal map with green pointing down the image, where v grows in JavaFX. */
  @Nullable Image bumpMap(Appearance look) {
    Image normals = normals(look);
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
    return new Pixels(width, height, argb, hasAlpha(image));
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

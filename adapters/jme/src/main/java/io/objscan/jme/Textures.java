package io.objscan.jme;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Image.Format;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.image.ImageRaster;
import com.jme3.util.BufferUtils;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceImages;
import io.objscan.model.SurfaceMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Loads images through the asset manager, which shares them and stores the bottom row first. */
final class Textures extends SurfaceImages<Texture> {
  private final Assets assets;

  Textures(Assets assets) {
    this.assets = assets;
  }

  @Override
  protected Texture decode(SurfaceMap map) throws IOException {
    try {
      return assets.manager().loadTexture(assets.nameOf(map));
    } catch (RuntimeException e) {
      // Image loaders throw all kinds, and an extension without a loader gives another.
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  protected boolean hasAlpha(Texture texture) {
    return switch (texture.getImage().getFormat()) {
      case RGBA8, ABGR8, ARGB8, BGRA8, RGB5A1, Luminance8Alpha8, DXT1A, DXT3, DXT5 -> true;
      default -> false;
    };
  }

  @Override
  protected @Nullable Pixels read(Texture texture) {
    Image image = texture.getImage();
    int width = image.getWidth();
    int height = image.getHeight();
    if (image.getFormat().isCompressed() || (long) width * height > Pixels.MAX_COUNT) {
      return null;
    }
    ImageRaster raster = ImageRaster.create(image, 0, 0, false);
    ColorRGBA color = new ColorRGBA();
    int[] argb = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        argb[(height - 1 - y) * width + x] = raster.getPixel(x, y, color).asIntARGB();
      }
    }
    return new Pixels(width, height, argb, hasAlpha(texture));
  }

  @Override
  protected Texture create(Pixels pixels) {
    int width = pixels.width();
    ByteBuffer bytes = BufferUtils.createByteBuffer(Integer.BYTES * pixels.argb().length);
    IntBuffer rgba = bytes.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
    for (int y = pixels.height() - 1; y >= 0; y--) {
      for (int x = 0; x < width; x++) {
        rgba.put(Integer.rotateLeft(pixels.argb()[y * width + x], Byte.SIZE));
      }
    }
    // A material parameter that takes plain numbers switches the image to linear.
    Texture texture =
        new Texture2D(new Image(Format.RGBA8, width, pixels.height(), bytes, ColorSpace.sRGB));
    texture.setMinFilter(Texture.MinFilter.Trilinear);
    return texture;
  }

  @Override
  protected void warn(String message) {
    Assets.warn(assets.modelPath() + ": " + message);
  }
}

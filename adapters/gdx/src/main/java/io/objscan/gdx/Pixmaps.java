package io.objscan.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Pixmap.Format;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.StreamUtils;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceImages;
import io.objscan.model.SurfaceMap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes and makes the pixmaps that go into one texture. */
final class Pixmaps extends SurfaceImages<Pixmap> {
  private static final int FULL = 0xFF;

  private final String model;
  private final List<Pixmap> allocated = new ArrayList<>();

  Pixmaps(String model) {
    this.model = model;
  }

  static boolean hasAlpha(@Nullable Format format) {
    return format == Format.RGBA8888 || format == Format.LuminanceAlpha;
  }

  void disposeAllBut(@Nullable Pixmap kept) {
    for (Pixmap pixmap : allocated) {
      if (!pixmap.equals(kept)) {
        pixmap.dispose();
      }
    }
  }

  @Override
  protected Pixmap decode(SurfaceMap map) throws IOException {
    Pixmap pixmap;
    try (InputStream in = map.source().open()) {
      byte[] bytes = StreamUtils.copyStreamToByteArray(in, in.available());
      pixmap = new Pixmap(bytes, 0, bytes.length);
    } catch (GdxRuntimeException e) {
      throw new IOException(e.getMessage(), e);
    }
    allocated.add(pixmap);
    // The engine takes a grey image for alpha alone, and would draw it black.
    Pixels grey = channels(pixmap) < 3 ? read(pixmap) : null;
    return grey == null ? pixmap : create(grey);
  }

  @Override
  protected boolean hasAlpha(Pixmap pixmap) {
    return hasAlpha(pixmap.getFormat());
  }

  @Override
  protected @Nullable Pixels read(Pixmap pixmap) {
    if ((long) pixmap.getWidth() * pixmap.getHeight() > Pixels.MAX_COUNT) {
      return null;
    }
    ByteBuffer bytes = pixmap.getPixels();
    int channels = channels(pixmap);
    int step = channels < 3 ? 0 : 1;
    boolean alpha = hasAlpha(pixmap);
    int[] argb = new int[pixmap.getWidth() * pixmap.getHeight()];
    for (int i = 0, at = 0; i < argb.length; i++, at += channels) {
      argb[i] =
          (alpha ? bytes.get(at + channels - 1) : FULL) << 24
              | (bytes.get(at) & FULL) << 16
              | (bytes.get(at + step) & FULL) << 8
              | (bytes.get(at + 2 * step) & FULL);
    }
    return new Pixels(pixmap.getWidth(), pixmap.getHeight(), argb, alpha);
  }

  @Override
  protected Pixmap create(Pixels pixels) {
    Pixmap pixmap =
        new Pixmap(
            pixels.width(), pixels.height(), pixels.hasAlpha() ? Format.RGBA8888 : Format.RGB888);
    allocated.add(pixmap);
    ByteBuffer bytes = pixmap.getPixels().duplicate();
    for (int argb : pixels.argb()) {
      bytes.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb);
      if (pixels.hasAlpha()) {
        bytes.put((byte) (argb >> 24));
      }
    }
    return pixmap;
  }

  @Override
  protected void warn(String message) {
    Assets.warn(model + ": " + message);
  }

  /** The decoder gives a byte to each of grey or red, green and blue, and then to alpha if any. */
  private static int channels(Pixmap pixmap) {
    return Format.toGdx2DPixmapFormat(pixmap.getFormat());
  }
}

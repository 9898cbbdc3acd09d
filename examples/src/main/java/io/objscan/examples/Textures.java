package io.objscan.examples;

import static org.lwjgl.opengl.GL33C.*;

import io.objscan.diagnostic.Printable;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceMap;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Uploads each base colour image once. Its first row is its top, so the mesh needs flipV. */
final class Textures {
  private final Map<List<Optional<SurfaceMap>>, Texture> uploaded = new HashMap<>();
  private final Texture white = upload(new Pixels(1, 1, new int[] {0xFFFFFFFF}, false), null);

  /** A texture, the map that says how it lies, and what its alpha channel asks for. */
  record Texture(int id, @Nullable SurfaceMap placement, AlphaMode alphaMode) {}

  /** An appearance, less the maps that could not be read, and its base colour texture. */
  record Paint(Appearance look, Texture texture) {
    AlphaMode alphaMode() {
      return look.alphaMode(texture.alphaMode());
    }

    boolean isBlended() {
      return alphaMode() == AlphaMode.BLEND || look.opacityWithoutTransmission() < 1;
    }
  }

  Paint paintOf(Appearance look) {
    SurfaceMap base = look.baseColorMap().orElse(null);
    SurfaceMap opacity = look.opacityMap().orElse(null);
    if (base == null && opacity == null) {
      return new Paint(look, white);
    }
    List<Optional<SurfaceMap>> maps = List.of(look.baseColorMap(), look.opacityMap());
    Texture texture = uploaded.get(maps);
    if (texture == null) {
      Pixels basePixels = base == null ? null : read(base);
      if (base != null && basePixels == null) {
        return paintOf(look.without(base));
      }
      Pixels opacityPixels = opacity == null ? null : read(opacity);
      if (opacity != null && opacityPixels == null) {
        return paintOf(look.without(opacity));
      }
      texture =
          upload(look.baseColorPixels(basePixels, opacityPixels), base == null ? opacity : base);
      uploaded.put(maps, texture);
    }
    return new Paint(look, texture);
  }

  /** Returns null, and says why, if the image cannot be read. */
  private static @Nullable Pixels read(SurfaceMap map) {
    try (InputStream in = map.source().open()) {
      BufferedImage image = ImageIO.read(in);
      if (image == null) {
        throw new IOException("not in a format that ImageIO reads");
      }
      return toPixels(image);
    } catch (IOException e) {
      System.err.println(Printable.escape(map.source().name() + ": " + e.getMessage()));
      return null;
    }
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

  private static Texture upload(Pixels pixels, @Nullable SurfaceMap placement) {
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
    int wrap = placement == null || placement.repeats() ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return new Texture(id, placement, pixels.alphaMode());
  }
}

package io.objscan.examples;

import static org.lwjgl.opengl.GL33C.*;

import io.objscan.diagnostic.Printable;
import io.objscan.model.Material;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;

/** Uploads each image once. Its first row is its top, so the mesh needs {@code flipV}. */
final class Textures {
  private final Map<Path, Integer> uploaded = new HashMap<>();
  private final Set<String> missing = new HashSet<>();
  private final int white = upload(1, 1, new int[] {0xFFFFFFFF});

  /** Returns a material's diffuse texture, or plain white if it has none that can be read. */
  int diffuse(Material material) {
    return material
        .texture(TextureKey.DIFFUSE)
        .flatMap(this::find)
        .map(file -> uploaded.computeIfAbsent(file, this::load))
        .orElse(white);
  }

  private Optional<Path> find(TextureMap map) {
    if (map.path().isEmpty() && missing.add(map.name())) {
      System.err.println("texture not found: " + Printable.escape(map.name()));
    }
    return map.path();
  }

  private int load(Path file) {
    try {
      BufferedImage image = ImageIO.read(file.toFile());
      if (image == null) {
        throw new IOException("not in a format that ImageIO reads");
      }
      int width = image.getWidth();
      int height = image.getHeight();
      return upload(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    } catch (IOException e) {
      System.err.println(Printable.escape(file + ": " + e.getMessage()));
      return white;
    }
  }

  private static int upload(int width, int height, int[] argb) {
    int texture = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
  }
}

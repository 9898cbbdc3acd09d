package io.objscan.cli.gltf;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * An image that fills some channels of another. MTL has an image for each of opacity, roughness and
 * metal, where glTF wants them as channels.
 *
 * @param channel the word of {@code -imfchan} that says what to take from the image, or empty
 */
record Layer(Path file, String channel, Slot slot) {
  /** A few kilobytes of PNG can claim gigabytes of pixels. */
  private static final long MAX_PIXELS = 8192 * 8192;

  private static final int WHITE = 0xFFFFFFFF;
  private static final int FULL = 0xFF;
  private static final int GREY = 0x010101;

  /** The bits of an ARGB pixel that glTF reads a value from. */
  enum Slot {
    COLOR(0x00FFFFFF),
    OPACITY(0xFF000000),
    ROUGHNESS(0x0000FF00),
    METAL(0x000000FF);

    private final int mask;

    Slot(int mask) {
      this.mask = mask;
    }
  }

  /** Returns a PNG of the layers over white, each stretched to the size of the largest. */
  static byte[] pack(List<Layer> layers) throws IOException {
    List<BufferedImage> images = new ArrayList<>();
    int width = 0;
    int height = 0;
    for (Layer layer : layers) {
      BufferedImage image = decode(layer.file());
      images.add(image);
      width = Math.max(width, image.getWidth());
      height = Math.max(height, image.getHeight());
    }
    requireSize(width, height);
    BufferedImage packed = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      Arrays.fill(row, WHITE);
      for (int i = 0; i < layers.size(); i++) {
        layers.get(i).paint(images.get(i), scale(y, images.get(i).getHeight(), height), row);
      }
      packed.setRGB(0, y, width, 1, row, 0, width);
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(packed, "png", out);
    }
    return png.toByteArray();
  }

  private void paint(BufferedImage image, int y, int[] row) {
    boolean hasAlpha = image.getColorModel().hasAlpha();
    String taken = channel.isEmpty() && slot == Slot.OPACITY && hasAlpha ? "m" : channel;
    int shift = Integer.numberOfTrailingZeros(slot.mask);
    for (int x = 0; x < row.length; x++) {
      int pixel = argb(image, scale(x, image.getWidth(), row.length), y);
      int value = slot == Slot.COLOR ? pixel : scalar(pixel, taken) << shift;
      row[x] = (row[x] & ~slot.mask) | (value & slot.mask);
    }
  }

  private static int scalar(int pixel, String channel) {
    int red = (pixel >> 16) & FULL;
    int green = (pixel >> 8) & FULL;
    int blue = pixel & FULL;
    return switch (channel) {
      case "r" -> red;
      case "g" -> green;
      case "b" -> blue;
      case "m" -> pixel >>> 24;
      default -> (2126 * red + 7152 * green + 722 * blue) / 10_000; // Luminance, by Rec. 709.
    };
  }

  /** {@code getRGB} takes grey for linear light and brightens it, so grey is read as stored. */
  private static int argb(BufferedImage image, int x, int y) {
    ColorModel model = image.getColorModel();
    int pixel = image.getRGB(x, y);
    if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return pixel;
    }
    int grey =
        scale(image.getRaster().getSample(x, y, 0), FULL, (1 << model.getComponentSize(0)) - 1);
    return (pixel & Slot.OPACITY.mask) | grey * GREY;
  }

  private static int scale(int value, int numerator, int denominator) {
    return (int) ((long) value * numerator / denominator);
  }

  private static BufferedImage decode(Path file) throws IOException {
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("the image is damaged");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        requireSize(reader.getWidth(0), reader.getHeight(0));
        return reader.read(0);
      } catch (RuntimeException e) {
        // The JDK's decoders throw unchecked exceptions on some damaged files.
        throw new IOException("the image is damaged", e);
      } finally {
        reader.dispose();
      }
    }
  }

  private static void requireSize(long width, long height) throws IOException {
    if (width * height > MAX_PIXELS) {
      throw new IOException("it has more than " + MAX_PIXELS + " pixels");
    }
  }
}

package io.objscan.gltf;

import io.objscan.model.Pixels;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns image files into pixels as they are stored, and pixels into PNG. It touches no disk. */
final class ImageCodec {
  private static final int ALPHA = 0xFF00_0000;
  private static final int RED = 0x00FF_0000;
  private static final int GREEN = 0x0000_FF00;
  private static final int BLUE = 0x0000_00FF;
  private static final int FULL = 0xFF;

  /** The side of a sample that shows well enough how an image's alphas are spread. */
  private static final int SAMPLE_SIDE = 1024;

  /** A sample takes little memory at any size, but decoding it still takes time. */
  private static final long MAX_SAMPLED_PIXELS = 4L * Pixels.MAX_COUNT;

  private static final int TGA_FOOTER_BYTES = 26;

  private ImageCodec() {}

  /**
   * Decodes the first image of a file.
   *
   * @param sampled whether an even sample of the pixels will do
   * @throws IOException with the reason as its message
   */
  static Pixels decode(InputStream file, boolean sampled) throws IOException {
    try (ImageInputStream in = seekable(file)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("it is not PNG, JPEG, TGA, BMP, TIFF, GIF or WebP");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, false, true);
        return toPixels(read(reader, sampled), reader.getFormatName().equalsIgnoreCase("png"));
      } finally {
        reader.dispose();
      }
    } catch (RuntimeException e) {
      // Decoders throw unchecked exceptions on some damaged files.
      throw new IOException("the image is damaged", e);
    }
  }

  /**
   * The TGA decoder flushes the header, and then seeks back from the end for a footer, even if the
   * pixels take fewer bytes. So this stream is long enough, and only notes what is flushed.
   */
  private static ImageInputStream seekable(InputStream file) throws IOException {
    byte[] start = Arrays.copyOf(file.readNBytes(TGA_FOOTER_BYTES), TGA_FOOTER_BYTES);
    return new MemoryCacheImageInputStream(
        new SequenceInputStream(new ByteArrayInputStream(start), file)) {
      private long afterHeader;

      @Override
      public void flushBefore(long position) {
        afterHeader = position;
      }

      @Override
      public long getFlushedPosition() {
        return afterHeader;
      }
    };
  }

  private static BufferedImage read(ImageReader reader, boolean sampled) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    long limit = sampled ? MAX_SAMPLED_PIXELS : Pixels.MAX_COUNT;
    if ((long) width * height > limit) {
      throw new IOException("it has more than " + limit + " pixels");
    }
    ImageReadParam settings = reader.getDefaultReadParam();
    if (sampled) {
      settings.setSourceSubsampling(sampleStep(width), sampleStep(height), 0, 0);
    } else {
      // Into the colour space of the file's own profile, the decoder converts nothing.
      for (Iterator<ImageTypeSpecifier> types = reader.getImageTypes(0); types.hasNext(); ) {
        ImageTypeSpecifier type = types.next();
        ColorSpace space = type.getColorModel().getColorSpace();
        if (space.getType() == ColorSpace.TYPE_RGB && !space.isCS_sRGB()) {
          settings.setDestination(type.createBufferedImage(width, height));
          break;
        }
      }
    }
    return reader.read(0, settings);
  }

  /** The step is odd, so that it does not keep pace with a pattern. */
  private static int sampleStep(int side) {
    return side / SAMPLE_SIDE | 1;
  }

  private static Pixels toPixels(BufferedImage image, boolean meansItsAlpha) {
    int width = image.getWidth();
    int[] argb = new int[width * image.getHeight()];
    image.coerceData(false);
    if (hasPlainSamples(image.getColorModel())) {
      copySamples(image, argb);
    } else {
      image.getRGB(0, 0, width, image.getHeight(), argb, 0, width);
    }
    boolean hasAlpha = image.getColorModel().hasAlpha();
    // In BMP and TGA files, a fourth byte that is always 0 is padding.
    if (hasAlpha && !meansItsAlpha && isClear(argb)) {
      hasAlpha = false;
      for (int i = 0; i < argb.length; i++) {
        argb[i] |= ALPHA;
      }
    }
    return new Pixels(width, image.getHeight(), argb, hasAlpha);
  }

  private static boolean hasPlainSamples(ColorModel model) {
    int space = model.getColorSpace().getType();
    return model instanceof ComponentColorModel
        && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
        && model.getTransferType() <= DataBuffer.TYPE_USHORT;
  }

  /** {@code getRGB} would apply the profile, and would take grey for linear light. */
  private static void copySamples(BufferedImage image, int[] argb) {
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    int bands = raster.getNumBands();
    int colors = model.getNumColorComponents();
    int next = colors == 1 ? 0 : 1;
    boolean hasAlpha = model.hasAlpha();
    int greatest = (1 << model.getComponentSize(0)) - 1;
    int[] row = new int[bands * image.getWidth()];
    int at = 0;
    for (int y = 0; y < image.getHeight(); y++) {
      raster.getPixels(0, y, image.getWidth(), 1, row);
      for (int i = 0; greatest != FULL && i < row.length; i++) {
        row[i] = (row[i] * FULL + greatest / 2) / greatest;
      }
      for (int i = 0; i < row.length; i += bands) {
        int alpha = hasAlpha ? row[i + colors] : FULL;
        argb[at++] = alpha << 24 | row[i] << 16 | row[i + next] << 8 | row[i + 2 * next];
      }
    }
  }

  private static boolean isClear(int[] argb) {
    for (int pixel : argb) {
      if ((pixel & ALPHA) != 0) {
        return false;
      }
    }
    return true;
  }

  static byte[] encodePng(Pixels pixels) throws IOException {
    DirectColorModel model =
        new DirectColorModel(Integer.SIZE, RED, GREEN, BLUE, pixels.hasAlpha() ? ALPHA : 0);
    BufferedImage image =
        new BufferedImage(
            model,
            Raster.createWritableRaster(
                model.createCompatibleSampleModel(pixels.width(), pixels.height()),
                new DataBufferInt(pixels.argb(), pixels.argb().length),
                null),
            false,
            null);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", out);
    }
    return png.toByteArray();
  }
}

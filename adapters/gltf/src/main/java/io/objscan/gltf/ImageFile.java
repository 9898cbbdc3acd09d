package io.objscan.gltf;

import io.objscan.diagnostic.Code;
import io.objscan.model.Pixels;
import io.objscan.model.TextureMap;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One image file, which any number of maps may name. It is decoded only if need be, and once. */
final class ImageFile {
  private static final long PNG_SIGNATURE = 0x8950_4E47_0D0A_1A0AL;

  /** The first three bytes of a JPEG file. */
  private static final int JPEG_SIGNATURE = 0xFF_D8FF;

  // The PNG chunks "tRNS", which makes colours transparent, and "IDAT", before which it must be.
  private static final int TRANSPARENCY_CHUNK = 0x7452_4E53;
  private static final int DATA_CHUNK = 0x4944_4154;

  /** From PNG's signature to its colour type: a chunk's length and type, the size and the depth. */
  private static final int BEFORE_COLOR_TYPE = 17;

  /** From there to the next chunk: three methods and a checksum. */
  private static final int AFTER_COLOR_TYPE = 7;

  private static final int ALPHA_COLOR_TYPE = 4;

  /** Why a map cannot be drawn. */
  static final class Unusable extends IOException {
    private static final long serialVersionUID = 1;

    final Code code;

    Unusable(Code code, String reason) {
      super(reason);
      this.code = code;
    }
  }

  private final TextureMap source;

  /** Whether some map needs more of the pixels than how their alphas are spread. */
  boolean needsEveryPixel;

  /** The index of the last material that names the file. */
  int lastUser;

  private boolean examined;
  private @Nullable String mimeType;
  private boolean mayHaveAlpha = true;
  private long length;
  private @Nullable Pixels pixels;
  private @Nullable Unusable fault;
  private @Nullable Unusable decodingFault;

  ImageFile(TextureMap source) {
    this.source = source;
  }

  /** Makes sure that the file can be read, and unless glTF takes it as it is, decoded. */
  void check() throws IOException {
    if (!examined) {
      examined = true;
      examine();
    }
    if (fault != null) {
      throw fault;
    }
    if (mimeType == null) {
      pixels();
    }
  }

  boolean mayHaveAlpha() {
    return mayHaveAlpha;
  }

  /** Returns the pixels: all of them, unless the file is embedded as it is and none needs all. */
  Pixels pixels() throws IOException {
    if (decodingFault != null) {
      throw decodingFault;
    }
    if (pixels == null) {
      try (InputStream in = source.open()) {
        pixels = ImageCodec.decode(in, mimeType != null && !needsEveryPixel);
      } catch (IOException e) {
        BinaryChunk.checkInterrupt();
        String reason = e.getMessage() == null ? "the image is cut off" : e.getMessage();
        decodingFault = new Unusable(Code.TEXTURE_FORMAT, reason);
        throw decodingFault;
      }
    }
    return pixels;
  }

  void releasePixels() {
    pixels = null;
  }

  /** Returns the file itself if it is PNG or JPEG, and otherwise its pixels as PNG. */
  EmbeddedImage embed() throws IOException {
    return mimeType == null
        ? new EmbeddedImage(source, ImageCodec.encodePng(pixels()))
        : new EmbeddedImage(source, mimeType, length);
  }

  private void examine() throws IOException {
    try (InputStream header = new BufferedInputStream(source.open());
        InputStream whole = source.open()) {
      readHeader(new DataInputStream(header));
      length = mimeType == null ? 0 : whole.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      BinaryChunk.checkInterrupt();
      fault = new Unusable(Code.TEXTURE_MISSING, "it cannot be read");
    }
  }

  private void readHeader(DataInputStream in) throws IOException {
    byte[] start = in.readNBytes(Long.BYTES);
    long signature = ByteBuffer.allocate(Long.BYTES).put(start).getLong(0);
    if (signature >>> (Long.SIZE - 3 * Byte.SIZE) == JPEG_SIGNATURE) {
      mimeType = EmbeddedImage.JPEG;
      mayHaveAlpha = false;
    } else if (signature == PNG_SIGNATURE) {
      try {
        mayHaveAlpha = pngHasAlpha(in);
        mimeType = EmbeddedImage.PNG;
      } catch (EOFException e) {
        fault = new Unusable(Code.TEXTURE_FORMAT, "the image is cut off");
      }
    }
  }

  private static boolean pngHasAlpha(DataInputStream in) throws IOException {
    in.skipNBytes(BEFORE_COLOR_TYPE);
    boolean alpha = (in.readByte() & ALPHA_COLOR_TYPE) != 0;
    in.skipNBytes(AFTER_COLOR_TYPE);
    while (true) {
      long length = Integer.toUnsignedLong(in.readInt());
      int type = in.readInt();
      if (type == DATA_CHUNK) {
        return alpha;
      }
      alpha |= type == TRANSPARENCY_CHUNK;
      in.skipNBytes(length + Integer.BYTES);
    }
  }
}

package io.objscan.gltf;

import io.objscan.diagnostic.Printable;
import io.objscan.model.TextureMap;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** An image of the binary chunk: a new PNG, or a file that is copied only when its turn comes. */
final class EmbeddedImage {
  static final String PNG = "image/png";
  static final String JPEG = "image/jpeg";

  private final TextureMap source;
  private final String mimeType;
  private final long length;
  private final byte @Nullable [] png;

  /** Stands for the map's own file. */
  EmbeddedImage(TextureMap source, String mimeType, long length) {
    this.source = source;
    this.mimeType = mimeType;
    this.length = length;
    png = null;
  }

  /** Stands for an image that was made from the map. */
  EmbeddedImage(TextureMap source, byte[] png) {
    this.source = source;
    this.png = png;
    mimeType = PNG;
    length = png.length;
  }

  long length() {
    return length;
  }

  void describe(Json json, int view) {
    String path = source.normalizedName();
    json.object().put("name", path.substring(path.lastIndexOf('/') + 1));
    json.put("mimeType", mimeType).put("bufferView", view).endObject();
  }

  void writeTo(OutputStream out) throws IOException {
    ByteCounter counter = new ByteCounter(out);
    if (png != null) {
      counter.write(png);
      return;
    }
    try (InputStream in = source.open()) {
      in.transferTo(counter);
    }
    if (counter.count() != length) {
      throw new IOException(Printable.quote(source.name()) + " changed while it was embedded");
    }
  }
}

package io.objscan.internal.source;

import io.objscan.internal.text.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The text of a stream, within the limit on input: gzip is unpacked, and UTF-16 becomes UTF-8. */
final class DecodedStream implements Closeable {
  final boolean isZip;
  boolean wasUtf16;

  private final String name;
  private final Limits limits;
  private final @Nullable InputStream owned;
  private final CountedStream stored;
  private @Nullable GzipStream gzip;
  private CountedStream unpacked;
  private InputStream text;

  private DecodedStream(String name, InputStream stream, boolean owns, Limits limits)
      throws IOException {
    this.name = name;
    this.limits = limits;
    owned = owns ? stream : null;
    stored = new CountedStream(stream);
    isZip = Signatures.isZip(stored.head);
    unpacked = stored;
    text = stored;
  }

  /** Starts on a stream. One that it owns is closed with it, and also if this fails. */
  static DecodedStream open(String name, InputStream stream, boolean owns, Limits limits)
      throws IOException {
    Closeable toClose = owns ? stream : null;
    try {
      DecodedStream decoded = new DecodedStream(name, stream, owns, limits);
      toClose = decoded;
      decoded.followSignatures();
      toClose = null;
      return decoded;
    } finally {
      if (toClose != null) {
        toClose.close();
      }
    }
  }

  /** Reads {@code length} bytes, or fewer only at the end, and returns how many. */
  int read(byte[] into, int at, int length) throws IOException {
    int count = CountedStream.readFully(text, into, at, length);
    if (!isZip) {
      limits.checkInput(name, unpacked.position());
    }
    return count;
  }

  long storedBytesFor(long textBytes) {
    return gzip == null && !wasUtf16 ? textBytes : stored.position();
  }

  @Override
  public void close() throws IOException {
    try (owned) {
      if (gzip != null) {
        gzip.close();
      }
    }
  }

  private void followSignatures() throws IOException {
    if (Signatures.isGzip(stored.head)) {
      gzip = new GzipStream(name, stored, limits);
      unpacked = gzip.counted();
    }
    wasUtf16 = Signatures.isUtf16(unpacked.head);
    text = wasUtf16 ? Utf16Stream.of(name, unpacked) : unpacked;
  }
}

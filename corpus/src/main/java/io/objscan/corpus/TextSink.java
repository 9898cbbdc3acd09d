package io.objscan.corpus;

import java.io.IOException;
import java.io.OutputStream;

/** Buffers ASCII text, and formats numbers as C's {@code printf} does. */
final class TextSink {
  private static final int MAX_DIGITS = 19;
  private static final long[] TENS = new long[MAX_DIGITS];

  static {
    TENS[0] = 1;
    for (int i = 1; i < TENS.length; i++) {
      TENS[i] = 10 * TENS[i - 1];
    }
  }

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int used;
  private long flushed;

  TextSink(OutputStream out) {
    this.out = out;
  }

  /** Returns the number of bytes written so far. */
  long size() {
    return flushed + used;
  }

  void flush() throws IOException {
    out.write(buffer, 0, used);
    flushed += used;
    used = 0;
  }

  TextSink put(char c) throws IOException {
    if (used == buffer.length) {
      flush();
    }
    buffer[used++] = (byte) c;
    return this;
  }

  TextSink text(String text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      put(text.charAt(i));
    }
    return this;
  }

  /** Writes {@code %d}. */
  TextSink integer(long value) throws IOException {
    if (value < 0) {
      put('-');
    }
    long magnitude = Math.abs(value);
    int width = 1;
    while (width < MAX_DIGITS && magnitude >= TENS[width]) {
      width++;
    }
    return digits(magnitude, width);
  }

  /** Writes {@code %.6f} and its like, which keeps the sign of a value that rounds to zero. */
  TextSink fixed(double value, int decimals) throws IOException {
    if (value < 0) {
      put('-');
    }
    long unit = TENS[decimals];
    long scaled = Math.round(Math.abs(value) * (double) unit);
    return integer(scaled / unit).put('.').digits(scaled % unit, decimals);
  }

  /** Writes a blank and {@link #fixed} for each of three values. */
  TextSink values(int decimals, double x, double y, double z) throws IOException {
    put(' ').fixed(x, decimals).put(' ').fixed(y, decimals);
    return put(' ').fixed(z, decimals);
  }

  /** Writes {@code scaled / 10^decimals} without trailing zeros. */
  TextSink trimmed(long scaled, int decimals) throws IOException {
    if (scaled < 0) {
      put('-');
    }
    long rest = Math.abs(scaled);
    int kept = decimals;
    for (; kept > 0 && rest % 10 == 0; kept--) {
      rest /= 10;
    }
    if (kept == 0) {
      return integer(rest);
    }
    long whole = kept < MAX_DIGITS ? rest / TENS[kept] : 0;
    return integer(whole).put('.').digits(whole == 0 ? rest : rest % TENS[kept], kept);
  }

  /** Writes {@code %.17g} and its like, for magnitudes below 10^precision. */
  TextSink general(double value, int precision) throws IOException {
    if (value == 0) {
      return put('0');
    }
    double scale = 1;
    int decimals = 0;
    while (Math.abs(value) * scale < (double) TENS[precision - 1]) {
      scale *= 10;
      decimals++;
    }
    // The product has more digits than a double; fma recovers those that it lost.
    double product = value * scale;
    long whole = (long) product;
    long scaled = whole + Math.round(product - (double) whole + Math.fma(value, scale, -product));
    int exponent = precision - 1 - decimals;
    if (exponent >= -4) {
      return trimmed(scaled, decimals);
    }
    return trimmed(scaled, precision - 1).text(exponent > -10 ? "e-0" : "e-").integer(-exponent);
  }

  private TextSink digits(long value, int width) throws IOException {
    if (used + width > buffer.length) {
      flush();
    }
    long rest = value;
    for (int i = used + width - 1; i >= used; i--) {
      buffer[i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    used += width;
    return this;
  }
}

package io.objscan.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs text, and tells packed input by its first bytes. */
final class Packing {
  private Packing() {}

  static byte[] gzip(byte[] input) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(input);
    }
    return bytes.toByteArray();
  }

  static byte[] zip(byte[] input) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      out.putNextEntry(new ZipEntry("model.obj"));
      out.write(input);
    }
    return bytes.toByteArray();
  }

  static boolean isGzip(byte[] input) {
    return startsWith(input, 0x1F, 0x8B);
  }

  static boolean isZip(byte[] input) {
    return startsWith(input, 'P', 'K', 3, 4) || startsWith(input, 'P', 'K', 5, 6);
  }

  /** Returns whether the input is text that needs no decoding. */
  static boolean isPlain(byte[] input) {
    boolean utf16 = startsWith(input, 0xFF, 0xFE) || startsWith(input, 0xFE, 0xFF);
    return !utf16 && !isGzip(input) && !isZip(input);
  }

  private static boolean startsWith(byte[] input, int... first) {
    for (int i = 0; i < first.length; i++) {
      if (i == input.length || input[i] != (byte) first[i]) {
        return false;
      }
    }
    return true;
  }
}

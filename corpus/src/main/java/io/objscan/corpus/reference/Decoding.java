package io.objscan.corpus.reference;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Undoes gzip and UTF-16. */
final class Decoding {
  private Decoding() {}

  static byte[] plain(byte[] input) throws Refusal {
    try {
      byte[] bytes = input;
      if (startsWith(bytes, 0x1F, 0x8B)) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
          bytes = in.readAllBytes();
        }
      }
      if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
        String text =
            StandardCharsets.UTF_16.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        bytes = text.getBytes(StandardCharsets.UTF_8);
      }
      return bytes;
    } catch (IOException damage) {
      Refusal refusal = new Refusal("damaged-input", 0, List.of());
      refusal.initCause(damage);
      throw refusal;
    }
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }
}

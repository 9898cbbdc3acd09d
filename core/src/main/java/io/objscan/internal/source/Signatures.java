package io.objscan.internal.source;

/** The first bytes by which input that is not plain text is known. */
final class Signatures {
  static final int LENGTH = 4;

  private Signatures() {}

  static boolean isGzip(byte[] head) {
    return startsWith(head, 0x1F, 0x8B);
  }

  static boolean isUtf16(byte[] head) {
    return startsWith(head, 0xFE, 0xFF) || startsWith(head, 0xFF, 0xFE);
  }

  /** A zip starts with its first entry, or if it is empty with its end record. */
  static boolean isZip(byte[] head) {
    return startsWith(head, 'P', 'K')
        && head.length == LENGTH
        && ((head[2] == 3 && head[3] == 4) || (head[2] == 5 && head[3] == 6));
  }

  private static boolean startsWith(byte[] head, int first, int second) {
    return head.length >= 2 && head[0] == (byte) first && head[1] == (byte) second;
  }
}

package io.objscan.read;

/** A bound on the input. Past one, a read fails at once with a message that names it. */
public enum Limit {
  /**
   * Bytes of a line with its continuations. Default: 64 MiB; for a visitor, 4 MiB. At most 1 GiB.
   */
  LINE_BYTES(64L << 20, 1L << 30),
  /** Characters of a number or an index. Default: 1,000. */
  NUMBER_LENGTH(1_000, Integer.MAX_VALUE),
  /** Bytes of a name. Default: 64 KiB. */
  NAME_BYTES(64L << 10, Integer.MAX_VALUE),
  /** Corners of one face. Default: 100,000. */
  FACE_CORNERS(100_000, Integer.MAX_VALUE),
  /** Material libraries that one model names. Default: 10,000. */
  LIBRARIES(10_000, Integer.MAX_VALUE),
  /** Bytes of all of a model's material libraries together. Default: 256 MiB. */
  MTL_BYTES(256L << 20, Long.MAX_VALUE),
  /** Bytes that one byte of gzip input gives on average, once past 100 MB. Default: 100. */
  GZIP_EXPANSION(100, Long.MAX_VALUE),
  /** Bytes of OBJ input, after gzip. Default: no limit. A server should set one. */
  INPUT_BYTES(Long.MAX_VALUE, Long.MAX_VALUE);

  final long defaultValue;

  /** What Java's arrays allow. A larger setting means this. */
  final long ceiling;

  Limit(long defaultValue, long ceiling) {
    this.defaultValue = defaultValue;
    this.ceiling = ceiling;
  }
}

package io.objscan.read;

import io.objscan.internal.text.Limits;

/** A bound on the input. Past one, a read fails at once with a message that names it. */
public enum Limit {
  /**
   * Bytes of a line with its continuations. Default: 64 MiB; for a visitor, 4 MiB. At most 1 GiB.
   */
  LINE_BYTES,
  /** Characters of a number or an index. Default: 1,000. */
  NUMBER_LENGTH,
  /** Bytes of a name, or of all names on a {@code g} line together. Default: 64 KiB. */
  NAME_BYTES,
  /** Corners of one face. Default: 100,000. */
  FACE_CORNERS,
  /** Material libraries that one model names. Default: 10,000. */
  LIBRARIES,
  /** Bytes of all of a model's material libraries together. Default: 256 MiB. */
  MTL_BYTES,
  /** Bytes that one byte of gzip or zip input gives on average, once past 100 MB. Default: 100. */
  GZIP_EXPANSION,
  /**
   * Bytes of the OBJ text and its material libraries together, after gzip or zip. Default: no
   * limit. A server should set one.
   */
  INPUT_BYTES;

  /** Returns the limits with this one changed. */
  Limits set(Limits limits, long value) {
    if (value < 1) {
      throw new IllegalArgumentException("the limit " + this + " must be at least 1: " + value);
    }
    return limits.with(ordinal(), value);
  }
}

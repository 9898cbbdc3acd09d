package io.objscan.model;

import io.objscan.internal.text.Limits;

/** Checks that the arrays of a caller's own model fit together. */
final class Checks {
  private Checks() {}

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  static void requireEmptyOr(int expected, int length, String array) {
    if (length != 0 && length != expected) {
      throw new IllegalArgumentException(array + " has " + length + " values, not " + expected);
    }
  }

  static void requireFits(long count, String what) {
    if (count > Limits.MAX_ARRAY_LENGTH) {
      throw new IllegalArgumentException("together there are too many " + what + " for one model");
    }
  }

  static void requireRange(int[] indices, int lowest, int count, String kind) {
    for (int index : indices) {
      if (index < lowest || index >= count) {
        throw new IllegalArgumentException(
            kind + " index " + index + " is out of range: there are " + count);
      }
    }
  }
}

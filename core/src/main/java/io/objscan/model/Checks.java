package io.objscan.model;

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

  static void requireValid(Elements elements, String kind, int minSize, ObjModel model) {
    for (int element = 0; element < elements.count(); element++) {
      if (elements.start(element + 1) < (long) elements.start(element) + minSize) {
        throw new IllegalArgumentException(
            kind + " " + element + " has fewer than " + minSize + " corners");
      }
    }
    requireRange(elements.positionIndices(), 0, model.positionCount(), "position");
    requireRange(elements.texCoordIndices(), Elements.ABSENT, model.texCoordCount(), "texCoord");
    requireRange(elements.normalIndices(), Elements.ABSENT, model.normalCount(), "normal");
    long covered = 0;
    for (Part part : elements.parts()) {
      require(part.first() == covered && part.count() > 0, "parts must follow one another");
      covered += part.count();
    }
    require(covered == elements.count(), "parts must cover all elements");
  }

  private static void requireRange(int[] indices, int lowest, int count, String kind) {
    for (int index : indices) {
      if (index < lowest || index >= count) {
        throw new IllegalArgumentException(
            kind + " index " + index + " is out of range: there are " + count);
      }
    }
  }
}

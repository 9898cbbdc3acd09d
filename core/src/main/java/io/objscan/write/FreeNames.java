package io.objscan.write;

/** The names that a file tries in turn when its own is taken. */
final class FreeNames {
  private FreeNames() {}

  /** Returns {@code a.png} for the first attempt, and then {@code a-2.png}, {@code a-3.png}. */
  static String numbered(String name, int attempt) {
    int dot = name.lastIndexOf('.');
    int end = dot > name.lastIndexOf('/') ? dot : name.length();
    return attempt == 1 ? name : name.substring(0, end) + "-" + attempt + name.substring(end);
  }
}

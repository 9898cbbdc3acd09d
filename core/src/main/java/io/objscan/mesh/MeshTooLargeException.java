package io.objscan.mesh;

/** Thrown when an array of a mesh would be longer than Java allows. */
public final class MeshTooLargeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The longest array that the JDK's own collections count on. */
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private MeshTooLargeException(String message) {
    super(message);
  }

  /** Returns the length if an array can have it. */
  static int check(long length, String what) {
    if (length > MAX_ARRAY_LENGTH) {
      throw new MeshTooLargeException(
          "the mesh needs "
              + length
              + " "
              + what
              + ", but a Java array holds at most "
              + MAX_ARRAY_LENGTH
              + "; work on it in pieces");
    }
    return (int) length;
  }
}

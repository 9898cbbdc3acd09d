package io.objscan.mesh;

import io.objscan.internal.text.Limits;

/** Thrown when an array of a mesh would be longer than Java allows. */
public final class MeshTooLargeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private MeshTooLargeException(String message) {
    super(message);
  }

  /** Returns the supertype, so that a class which throws this does not load it beforehand. */
  static IllegalArgumentException of(long length, String what) {
    return new MeshTooLargeException(
        "the mesh needs "
            + length
            + " "
            + what
            + ", but a Java array holds at most "
            + Limits.MAX_ARRAY_LENGTH
            + "; work on it in pieces");
  }
}

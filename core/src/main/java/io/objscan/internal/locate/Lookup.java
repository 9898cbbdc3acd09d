package io.objscan.internal.locate;

import io.objscan.diagnostic.Code;

/** What came of looking for a library or a texture, and how a failure is reported. */
public enum Lookup {
  FOUND(Code.LIBRARY_MISSING, "was found"),
  MISSING(Code.LIBRARY_MISSING, "was not found"),
  UNREADABLE(Code.LIBRARY_MISSING, "could not be opened; check its permissions"),
  NO_FOLDER(
      Code.LIBRARY_MISSING,
      "was not found, as the input has no folder; set the root or resolver option"),
  OUTSIDE_ROOT(
      Code.PATH_OUTSIDE_ROOT,
      "does not lead to a place inside the model's folder and was not opened;"
          + " the root option widens that"),
  OUTSIDE_PACKAGE(
      Code.PATH_OUTSIDE_ROOT,
      "lies outside the folder of the model's resource and was not opened;"
          + " the resolver option can supply it"),
  NOT_A_FILE(Code.NOT_A_FILE, "is not a regular file and was not opened");

  public final Code code;

  /** The end of a sentence whose subject is the file. */
  public final String predicate;

  Lookup(Code code, String predicate) {
    this.code = code;
    this.predicate = predicate;
  }
}

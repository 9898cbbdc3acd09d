package io.objscan.internal.locate;

/** What came of looking for a library or a texture. */
public enum Lookup {
  FOUND,
  MISSING,
  /** Several files could be meant. */
  AMBIGUOUS,
  /** The name, or a link on its way, leads out of the root. */
  OUTSIDE_ROOT,
  FOLDER,
  /** A pipe, a socket or a device. */
  SPECIAL_FILE,
  /** The file is there, but could not be opened. */
  UNREADABLE
}

package io.objscan.write;

import java.io.IOException;

/**
 * A name or value has no form in OBJ or MTL that reads back as itself. It is thrown before a byte
 * reaches a stream or a file appears.
 */
public final class UnwritableException extends IOException {
  private static final long serialVersionUID = 1;

  UnwritableException(String subject, String reason) {
    super("cannot write " + subject + ": " + reason);
  }
}

package io.objscan.cli;

import java.io.IOException;

/** The command will not go on with a file, for a reason that has a code of its own. */
final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  private final String code;

  Refusal(String code, String message) {
    super(message);
    this.code = code;
  }

  String code() {
    return code;
  }
}

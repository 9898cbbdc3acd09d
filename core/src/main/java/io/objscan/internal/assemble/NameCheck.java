package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.Printable;
import io.objscan.model.Name;
import java.nio.charset.Charset;
import java.util.Arrays;

/** The warning for names that are not text in the reader's charset. */
public final class NameCheck {
  private static final char REPLACEMENT = 0xFFFD;

  private NameCheck() {}

  /** Returns whether decoding the name's bytes in the charset lost something. */
  public static boolean isGarbled(Name name, Charset charset) {
    return name.text().indexOf(REPLACEMENT) >= 0
        && !Arrays.equals(name.text().getBytes(charset), name.bytes());
  }

  /** Returns the warning for a garbled name. */
  public static Diagnostic warning(
      String source, Location location, Name name, Charset charset, long count) {
    String message =
        "the name "
            + Printable.quote(name.text())
            + " is not valid "
            + charset.name()
            + "; give the file's encoding with the charset option";
    return new Diagnostic(source, location, Code.WRONG_CHARSET, message, count);
  }
}

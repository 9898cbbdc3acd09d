package io.objscan.internal.chunk;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Warnings;
import org.jspecify.annotations.Nullable;

/** What a chunk holds besides its geometry. Lines are counted from the chunk's start. */
public final class ChunkLog {
  /** The changes of state. */
  public final Events events = new Events();

  /** What was left out or repaired. */
  public final Warnings warnings;

  public int lines;
  public boolean hasValidStatement;
  public Location firstColorBlock = Location.NONE;
  public @Nullable Diagnostic error;

  public ChunkLog(String source) {
    warnings = new Warnings(source);
  }

  /** Returns the number of physical lines. */
  public int lines() {
    return lines;
  }

  /** Returns whether the chunk, up to any error, shows that the input is OBJ text. */
  public boolean hasValidStatement() {
    return hasValidStatement;
  }

  /** Returns the place of the first #MRGB line with a colour, or {@link Location#NONE}. */
  public Location firstColorBlock() {
    return firstColorBlock;
  }

  /** Returns the error that ended the scan, if one did. */
  public @Nullable Diagnostic error() {
    return error;
  }

  /** Counts a warning, and returns whether it is the first of its kind and must be added. */
  public boolean isFirst(Statement statement, Code code) {
    return !warnings.repeat(statement.source(), code);
  }

  public void warn(Statement statement, Code code, int offset, String message) {
    if (isFirst(statement, code)) {
      warnings.add(statement.diagnostic(code, offset, message));
    }
  }
}

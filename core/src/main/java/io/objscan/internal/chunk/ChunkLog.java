package io.objscan.internal.chunk;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Warnings;
import org.jspecify.annotations.Nullable;

/** What a chunk holds besides its geometry. Lines are counted from the chunk's start. */
public final class ChunkLog {
  /** The statements whose meaning depends on those before them. */
  public final Events events = new Events();

  /** What was left out or repaired. */
  public final Warnings warnings;

  /** The number of physical lines. */
  public int lines;

  /** Whether the chunk, up to any error, shows that the input is OBJ text. */
  public boolean hasValidStatement;

  /** Whether it has a statement that does not show that. */
  public boolean hasOtherStatement;

  /** The place of the first #MRGB line with a colour. */
  public @Nullable Location firstColorBlock;

  /** The place of the first decimal comma in a coordinate, while all may group thousands. */
  public @Nullable Location firstComma;

  /** Whether some comma in a coordinate cannot group thousands. */
  public boolean hasPlainComma;

  /** The error that ended the scan, if one did, and whether its line starts with a keyword. */
  public @Nullable Diagnostic error;

  public boolean errorHasKeyword;

  ChunkLog(String source) {
    warnings = new Warnings(source);
  }

  /** Counts lines that each hold a valid statement. */
  public void addValidLines(int count) {
    lines += count;
    hasValidStatement |= count > 0;
  }

  /** Returns whether there has been more than comments. */
  public boolean hasStatement() {
    return hasValidStatement || hasOtherStatement;
  }

  /** Counts a warning, and returns whether it is the first of its kind and must be added. */
  public boolean isFirst(Statement statement, Code code) {
    return !warnings.repeat(statement.source(), code);
  }

  /** Adds or counts a warning about an offset in the statement. */
  public void warn(Statement statement, Code code, int offset, String message) {
    if (isFirst(statement, code)) {
      warnings.add(statement.diagnostic(code, offset, message));
    }
  }
}

package io.objscan.read;

import io.objscan.internal.source.Cutter;
import io.objscan.internal.text.Cuts;
import io.objscan.internal.text.Dialect;

/** Lends the scanner's knowledge of statements to the source, which has none. */
final class StatementCutter implements Cutter {
  private final Dialect dialect;

  StatementCutter(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public int nearEnd(byte[] bytes, int from, int to) {
    return Cuts.nearEnd(bytes, from, to);
  }

  @Override
  public int afterStart(byte[] bytes, int from, int to) {
    return Cuts.afterStart(bytes, from, to, dialect);
  }
}

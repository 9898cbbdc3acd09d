package io.objscan.fuzz;

import java.io.IOException;

/** The Jazzer target for MTL. */
public final class MtlTarget {
  private MtlTarget() {}

  /** Compares with the reference. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    MtlOracle.check(input);
  }
}

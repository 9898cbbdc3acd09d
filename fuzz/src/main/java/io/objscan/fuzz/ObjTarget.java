package io.objscan.fuzz;

import io.objscan.diagnostic.ObjException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The Jazzer target for OBJ. */
public final class ObjTarget {
  private ObjTarget() {}

  /** Compares with the reference, in the default setup and in one that the input's hash picks. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (Packing.isZip(input)) {
      readOrRefuse(input);
      return;
    }
    Setup other = Setup.random(new Random(Arrays.hashCode(input)));
    ObjOracle.check(input, List.of(Setup.DEFAULT, other));
    MtlOracle.checkInline(input, Math.max(other.blockSize(), 1));
  }

  /** The reference reads no zip, so all that is required of one is a model or a refusal. */
  private static void readOrRefuse(byte[] zip) throws IOException {
    try {
      Setup.DEFAULT.read(zip);
    } catch (ObjException refused) {
      FaultOracle.printable(refused.diagnostic());
    }
  }
}

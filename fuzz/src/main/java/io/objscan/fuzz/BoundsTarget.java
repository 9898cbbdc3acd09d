package io.objscan.fuzz;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Jazzer target for the bounds on heap and time. */
public final class BoundsTarget {
  private static final int SIZE = 4 * BoundsOracle.MB;
  private static final int SIZE_FOR_COVERAGE = 2_000;

  /** More would be repeated too seldom to show a cost. */
  private static final int MOST_BYTES = 48;

  private static @Nullable BoundsOracle oracle;

  private BoundsTarget() {}

  /**
   * Takes the input as the pattern of a {@link Repetition}. The library runs on a small one here,
   * to guide the fuzzer; costs are counted in other JVMs, where nothing is instrumented.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length > MOST_BYTES) {
      return;
    }
    if (oracle == null) {
      oracle = new BoundsOracle(SIZE);
    }
    Repetition repetition = new Repetition(pattern(input), input.length % 4 == 0);
    if (oracle.isAcceptedHere(repetition, SIZE_FOR_COVERAGE) && oracle.mayBreakABound(repetition)) {
      oracle.checkHeap(repetition);
      oracle.checkTime(repetition);
    }
  }

  /** Ends the other JVMs. */
  public static void fuzzerTearDown() throws IOException {
    if (oracle != null) {
      oracle.close();
    }
  }

  /**
   * A byte outside ASCII stands for a whole statement, whose kind of name the next byte picks. A
   * side with no braces is repeated whole.
   */
  private static String pattern(byte[] input) {
    StringBuilder obj = new StringBuilder();
    StringBuilder mtl = new StringBuilder();
    boolean inMtl = false;
    int end = input.length;
    for (int at = 0; at < end; at++) {
      StringBuilder side = inMtl ? mtl : obj;
      if (input[at] == '|') {
        inMtl = true;
      } else if (input[at] >= 0) {
        side.append((char) input[at]);
      } else {
        List<String> all = inMtl ? Repetitions.MTL_STATEMENTS : Repetitions.OBJ_STATEMENTS;
        String statement = all.get(~input[at] % all.size());
        side.append(Repetitions.line(statement, ++at < end ? Byte.toUnsignedInt(input[at]) : 0));
      }
    }
    return repeated(obj) + "|newmtl a\n" + repeated(mtl);
  }

  private static String repeated(StringBuilder side) {
    return side.isEmpty() || side.indexOf("{") >= 0 ? side.toString() : "{" + side + "}";
  }
}

package io.objscan.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Holds every repetition, and seeded mixtures, to the bounds on heap and CPU time. */
public final class BoundsSweep {
  private static final int SIZE = Integer.getInteger("sweep.megabytes", 8) * BoundsOracle.MB;
  private static final int MIXTURES = 40;

  private BoundsSweep() {}

  /**
   * Takes the share to run (1 for all, 10 for a tenth) and a seed, or else one pattern, escaped as
   * it is printed. Prints each violation.
   */
  public static void main(String[] args) throws IOException {
    Random random = new Random(args.length == 1 ? 1 : Long.parseLong(args[1]));
    List<String> patterns =
        args.length == 1
            ? List.of(args[0].translateEscapes())
            : patterns(Integer.parseInt(args[0]), random);
    int violations = 0;
    try (BoundsOracle oracle = new BoundsOracle(SIZE)) {
      for (String pattern : patterns) {
        try {
          oracle.checkHeap(new Repetition(pattern, false));
          oracle.checkHeap(new Repetition(pattern, true));
          oracle.checkTime(new Repetition(pattern, random.nextInt(4) == 0));
        } catch (AssertionError violation) {
          System.out.println(violation.getMessage());
          violations++;
        }
      }
    }
    Expect.equal("violations", 0, violations);
    System.out.println(
        patterns.size() + " repetitions of " + SIZE + " bytes are within the bounds");
  }

  private static List<String> patterns(int oneIn, Random random) {
    List<String> mixtures =
        Stream.generate(() -> Repetitions.mixed(random)).limit(MIXTURES).toList();
    return Stream.concat(Repetitions.all().stream(), mixtures.stream())
        .filter(_ -> random.nextInt(oneIn) == 0)
        .toList();
  }
}

package io.objscan.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A seeded slice of {@link BoundsSweep}, with bytes allocated in place of time. */
class BoundsProperties {
  private static final int FOR_HEAP = 3 * BoundsOracle.MB;
  private static final int FOR_ALLOCATION = 100_000;

  @Example
  void whatOnceTookTheHeapFitsIt() throws IOException {
    List<String> patterns =
        List.of(
            "{g< a>\np 1\n}",
            "g{ a}\np 1\n",
            "{o $\np 1\ng $\np 1\n}",
            "g< a>\ng< a>\n{usemtl $\nf 1 2 3\n}",
            "f 1/1/1 2 3\n{f< 1 2 3>\n}",
            "|{newmtl $\n<a\n>}");
    try (BoundsOracle oracle = new BoundsOracle(FOR_HEAP)) {
      for (String pattern : patterns) {
        oracle.checkHeap(new Repetition(pattern, true));
      }
    }
  }

  @Property(tries = 1)
  void mixedStatementsFitTheHeap(@ForAll Random random) throws IOException {
    try (BoundsOracle oracle = new BoundsOracle(FOR_HEAP)) {
      for (int i = 0; i < 8; i++) {
        oracle.checkHeap(new Repetition(Repetitions.mixed(random), random.nextBoolean()));
      }
    }
  }

  @Property(tries = 1)
  void everyStatementAllocatesInProportion(@ForAll Random random) throws IOException {
    try (BoundsOracle oracle = new BoundsOracle(FOR_ALLOCATION)) {
      for (List<String> variants : Repetitions.byStatement()) {
        String pattern = variants.get(random.nextInt(variants.size()));
        oracle.checkAllocation(new Repetition(pattern, random.nextInt(4) == 0));
      }
      for (String pattern : Repetitions.COMBINED) {
        oracle.checkAllocation(new Repetition(pattern, false));
      }
    }
  }
}

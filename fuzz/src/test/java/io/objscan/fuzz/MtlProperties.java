package io.objscan.fuzz;

import io.objscan.corpus.MaterialLibraries;
import io.objscan.corpus.Samples;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MtlProperties {
  @Property
  void generatedFilesEqualTheReference(@ForAll Random random) {
    Shrinker.check(MtlText.generate(random), MtlOracle::check);
  }

  @Property
  void mutatedFilesEqualTheReference(@ForAll Random random) {
    Shrinker.check(Mutations.mutate(MtlText.generate(random), random), MtlOracle::check);
  }

  @Property
  void inlineMaterialsEqualTheReference(@ForAll Random random) {
    int blockSize = 1 << random.nextInt(15);
    Shrinker.check(ObjText.generate(random), input -> MtlOracle.checkInline(input, blockSize));
  }

  @Example
  void aLargeLibraryEqualsTheReference() throws IOException {
    MtlOracle.check(MaterialLibraries.bytes(2_000, 1));
  }

  @Example
  void everyPrefixOfTheSamplesEqualsTheReference() throws IOException {
    for (String name : List.of("house.mtl", "model.mtl")) {
      byte[] sample = Samples.bytes(name);
      for (int length = 0; length <= sample.length; length++) {
        MtlOracle.check(Arrays.copyOf(sample, length));
      }
    }
  }
}

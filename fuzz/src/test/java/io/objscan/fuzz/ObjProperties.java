package io.objscan.fuzz;

import io.objscan.corpus.Cases;
import io.objscan.corpus.Samples;
import io.objscan.corpus.Workload;
import io.objscan.fuzz.Setup.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ObjProperties {
  /** Checks the default setup, and one from each source with its own block size and threads. */
  static void checkEverySource(byte[] input, Random random) {
    List<Setup> setups = new ArrayList<>(List.of(Setup.DEFAULT));
    for (Source source : Source.values()) {
      setups.add(Setup.random(random, source));
    }
    setups.sort((a, b) -> Boolean.compare(a.doublePrecision(), b.doublePrecision()));
    Shrinker.check(input, bytes -> ObjOracle.check(bytes, setups));
  }

  private static void checkOneSource(byte[] input, Random random) {
    List<Setup> setups = List.of(Setup.DEFAULT, Setup.random(random));
    Shrinker.check(input, bytes -> ObjOracle.check(bytes, setups));
  }

  @Property
  void generatedFilesEqualTheReference(@ForAll Random random) {
    checkEverySource(ObjText.generate(random), random);
  }

  @Property
  void mutatedFilesEqualTheReference(@ForAll Random random) {
    checkOneSource(Mutations.mutate(ObjText.generate(random), random), random);
  }

  @Property
  void mutatedExportsEqualTheReference(@ForAll Workload workload, @ForAll Random random) {
    checkOneSource(Mutations.mutate(workload.bytes(2_000, random.nextLong()), random), random);
  }

  @Property
  void soundAndDamagedGzipEqualTheReference(@ForAll Random random) throws IOException {
    byte[] packed = GzipFile.generate(ObjText.generate(random), random);
    checkOneSource(random.nextBoolean() ? packed : Mutations.mutate(packed, random), random);
  }

  @Example
  void workloadsEqualTheReference() throws IOException {
    Random random = new Random(1);
    for (Workload workload : Workload.values()) {
      byte[] input = workload.bytes(300_000, 1);
      ObjOracle.check(input, List.of(Setup.DEFAULT, new Setup(Source.BYTES, 4096, 3, false, true)));
      checkEverySource(workload.bytes(10_000, 2), random);
    }
  }

  @Example
  void casesEqualTheReference() {
    Random random = new Random(2);
    for (String name : Cases.names()) {
      checkEverySource(Cases.model(name), random);
    }
  }

  @Example
  void everyPrefixOfTheSamplesEqualsTheReference() {
    for (String name : Samples.names()) {
      byte[] sample = Samples.bytes(name);
      IntStream.rangeClosed(0, sample.length)
          .parallel()
          .forEach(length -> checkPrefix(Arrays.copyOf(sample, length)));
    }
  }

  private static void checkPrefix(byte[] prefix) {
    Setup setup = prefix.length < 1_000 ? Setup.random(new Random(prefix.length)) : Setup.DEFAULT;
    Shrinker.check(prefix, bytes -> ObjOracle.check(bytes, List.of(setup)));
  }

  @Example
  void inputAtAndPastTheLimitsEqualsTheReference() throws IOException {
    for (int past = 0; past < 2; past++) {
      for (String line :
          List.of(
              "v 1 2 " + "0".repeat(1_000 + past),
              "f 1 1 " + "0".repeat(999 + past) + "1",
              "g a " + "b".repeat(65_534 + past),
              "o " + "b".repeat(65_536 + past),
              "f" + " 1".repeat(100_000 + past))) {
        byte[] input = ("v 0 0 0\n" + line + "\n").getBytes(StandardCharsets.US_ASCII);
        ObjOracle.check(input, List.of(Setup.DEFAULT));
      }
    }
  }

  @Example
  void headersAtAndPastTheLimitEqualTheReference() {
    for (int length = 65_528; length < 65_538; length++) {
      String text = "# a\n#" + "b".repeat(length) + "\n#\nv 0 0 0\n";
      checkOneSource(text.getBytes(StandardCharsets.US_ASCII), new Random(length));
    }
  }

  @Example
  void thousandsOfEmptyGzipMembersEqualTheReference() throws IOException {
    byte[] empty = Packing.gzip(new byte[0]);
    for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
      byte[] text = "v 1 2 3\n".getBytes(charset);
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      for (byte each : text) {
        file.write(Packing.gzip(new byte[] {each}));
        for (int i = 0; i < 4_000; i++) {
          file.write(empty);
        }
      }
      ObjOracle.check(file.toByteArray(), List.of(Setup.DEFAULT));
    }
  }

  @Example
  void everyPrefixOfGzipEqualsTheReference() throws IOException {
    byte[] packed = Packing.gzip(Samples.bytes("model.obj"));
    for (int length = 0; length <= packed.length; length++) {
      ObjOracle.check(Arrays.copyOf(packed, length), List.of(Setup.DEFAULT));
    }
  }
}

package io.objscan.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The other tests pin a kernel. These hold the general path alone, and the choice that users get,
 * against the reference. That choice depends on what a process has read, so each takes a new one.
 */
class KernelChoiceTest {
  private static final int WORTH_A_KERNEL = 96 << 20;

  @ParameterizedTest
  @ValueSource(strings = {"--add-modules=jdk.incubator.vector", "-Dio.objscan.kernel=none"})
  void aNewProcessEqualsTheReference(String flag) throws IOException, InterruptedException {
    Process child = ChildJvm.start(KernelChoiceTest.class, List.of(flag, "-XX:+UseSerialGC"));
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, child.waitFor(), output);
  }

  /** Reads in a cold JVM, once the text has added up to a kernel's worth, and after a warm-up. */
  public static void main(String[] args) throws IOException {
    Random random = new Random(1);
    readSmallThenLarge(random);
    Setup.DEFAULT.read(
        (" ".repeat(1023) + "\n")
            .repeat(WORTH_A_KERNEL / 1024)
            .getBytes(StandardCharsets.US_ASCII));
    readSmallThenLarge(random);
    Obj.warmUp();
    readSmallThenLarge(random);
  }

  private static void readSmallThenLarge(Random random) throws IOException {
    for (int i = 0; i < 40; i++) {
      ObjOracle.check(ObjText.generate(random), List.of(Setup.DEFAULT, Setup.random(random)));
    }
    for (Workload workload : Workload.values()) {
      ObjOracle.check(workload.bytes(20_000, random.nextLong()), List.of(Setup.DEFAULT));
    }
  }
}

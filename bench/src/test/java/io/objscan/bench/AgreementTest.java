package io.objscan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.corpus.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgreementTest {
  @TempDir Path folder;

  private Inputs inputs() {
    Options options = new Options();
    options.data = folder;
    return new Inputs(options);
  }

  private Input generated(Subject subject, int scale) throws IOException {
    return subject == Subject.MTL || subject == Subject.JAVAGL_MTL
        ? inputs().library(scale)
        : inputs().workloads(List.of(Workload.SMOOTH), scale * 1000L).get(0);
  }

  /** Assimp needs a native library for this platform, and the mixed JVM takes seconds to warm. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"ASSIMP", "MIXED"})
  void subjectAgreesWithTheReferenceOnItsOwnFileOnly(Subject subject) throws Exception {
    Path file = generated(subject, 5).onlyFile();
    Job<?> job = subject.prepare(file);
    job.check(Expected.facts(folder, file));
    Map<String, Long> ofAnother = Expected.facts(folder, generated(subject, 10).onlyFile());
    assertThrows(IllegalStateException.class, () -> job.check(ofAnother));
  }

  @ParameterizedTest
  @EnumSource
  void javaglCanStandInForTheReference(Workload workload) throws IOException {
    Path file = inputs().workloads(List.of(workload), 20_000).get(0).onlyFile();
    assertEquals(Expected.facts(folder, file), Facts.withVertices(FirstLoad.Javagl.read(file)));
  }

  @Test
  void oneWrongBitIsADisagreement() throws Exception {
    Path right = Files.writeString(folder.resolve("right.obj"), "v 1 2 3\n");
    Path wrong = Files.writeString(folder.resolve("wrong.obj"), "v 1.0000001 2 3\n");
    Map<String, Long> expected = Expected.facts(folder, right);
    Job<?> job = Subject.MODEL.prepare(wrong);
    assertThrows(IllegalStateException.class, () -> job.check(expected));
  }

  @ParameterizedTest
  @EnumSource
  void shapeLoadsAsTheReferenceDoes(Shape shape) throws Exception {
    Path file = inputs().shapes(List.of(shape), 1000).get(0).onlyFile();
    Subject.MESH.prepare(file).check(Expected.facts(folder, file));
  }

  @Test
  void collidingNamesDifferButHashAlike() throws IOException {
    Path file = inputs().shapes(List.of(Shape.COLLIDING_NAMES), 100).get(0).onlyFile();
    var materials = FirstLoad.Objscan.read(file).materials();
    assertEquals(100, materials.size());
    assertEquals(1, materials.stream().map(m -> m.name().hashCode()).distinct().count());
  }
}

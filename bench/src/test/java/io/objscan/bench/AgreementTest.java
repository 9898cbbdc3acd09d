package io.objscan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class AgreementTest {
  @TempDir Path folder;

  private Inputs inputs() {
    Options options = new Options();
    options.data = folder;
    return new Inputs(options);
  }

  private Input generated(Subject subject, int scale) throws IOException {
    Workload workload = subject instanceof Tool tool ? tool.workload() : Workload.SMOOTH;
    return subject == Load.MTL || subject == Peer.JAVAGL_MTL
        ? inputs().library(scale)
        : inputs().workloads(List.of(workload), scale * 1000L).get(0);
  }

  /** Assimp needs a native library for this platform, and the two loads take seconds to warm. */
  static Stream<Subject> subjects() {
    return Stream.<Subject[]>of(
            Load.values(), MeshOption.values(), Tool.values(), Peer.values(), EngineLoad.values())
        .flatMap(Stream::of)
        .filter(subject -> !List.of(Peer.ASSIMP, Load.MIXED, Load.VECTOR).contains(subject));
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void subjectAgreesWithTheReferenceOnItsOwnFileOnly(Subject subject) throws Exception {
    Path file = generated(subject, 5).onlyFile();
    Job<?> job = Subject.withId(subject.id()).prepare(file);
    job.check(Expected.facts(folder, file));
    Map<String, Long> ofAnother = Expected.facts(folder, generated(subject, 20).onlyFile());
    assertThrows(IllegalStateException.class, () -> job.check(ofAnother));
  }

  @ParameterizedTest
  @EnumSource
  void javaglCanStandInForTheReference(Workload workload) throws IOException {
    Path file = inputs().workloads(List.of(workload), 20_000).get(0).onlyFile();
    assertEquals(Expected.facts(folder, file), Facts.withVertices(FirstLoad.Javagl.read(file)));
  }

  @Test
  void aWorkloadIsLoadedWithItsLibrary() throws IOException {
    Path file = inputs().workloads(List.of(Workload.VOXEL), 20_000).get(0).onlyFile();
    assertEquals(List.of(), Obj.read(file).warnings());
    assertTrue(Obj.read(file).materials().get(0).isDefined());
  }

  @Test
  void spacingChangesTheTextAndNotTheModel() throws Exception {
    List<Input> files = inputs().spacings(20_000);
    Map<String, Long> plain = Expected.facts(folder, files.get(0).onlyFile());
    for (Input file : files.subList(1, files.size())) {
      assertNotEquals(-1, Files.mismatch(files.get(0).onlyFile(), file.onlyFile()));
      Load.MODEL.prepare(file.onlyFile()).check(plain);
    }
  }

  @Test
  void oneWrongBitIsADisagreement() throws Exception {
    Path right = Files.writeString(folder.resolve("right.obj"), "v 1 2 3\n");
    Path wrong = Files.writeString(folder.resolve("wrong.obj"), "v 1.0000001 2 3\n");
    Map<String, Long> expected = Expected.facts(folder, right);
    Job<?> job = Load.MODEL.prepare(wrong);
    assertThrows(IllegalStateException.class, () -> job.check(expected));
  }

  @ParameterizedTest
  @EnumSource
  void shapeLoadsAsTheReferenceDoes(Shape shape) throws Exception {
    Path file = inputs().shapes(List.of(shape), 1000).get(0).onlyFile();
    Load.MESH.prepare(file).check(Expected.facts(folder, file));
  }

  @Test
  void collidingNamesDifferButHashAlike() throws IOException {
    Path file = inputs().shapes(List.of(Shape.COLLIDING_NAMES), 100).get(0).onlyFile();
    var materials = Obj.read(file).materials();
    assertEquals(100, materials.size());
    assertEquals(1, materials.stream().map(m -> m.name().hashCode()).distinct().count());
  }
}

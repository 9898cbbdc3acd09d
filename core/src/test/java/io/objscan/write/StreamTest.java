package io.objscan.write;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.model.Parts;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamTest {
  private static final int POSITIONS = 500_000;
  private static final ObjModel LARGE =
      ObjModel.builder().positions(new float[3 * POSITIONS]).build();

  private static class Probe extends OutputStream {
    final Set<Thread> threads = new HashSet<>();
    final IdentityHashMap<byte[], Integer> buffers = new IdentityHashMap<>();
    long total;
    int largest;
    long flushed;
    boolean closed;

    @Override
    public void write(int b) {
      throw new AssertionError("a single byte");
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      threads.add(Thread.currentThread());
      buffers.put(bytes, length);
      total += length;
      largest = Math.max(largest, length);
    }

    @Override
    public void flush() {
      flushed = total;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void onlyTheCallerTouchesTheStreamAndBuffersAreReused(int threads) throws IOException {
    Probe probe = new Probe();
    ObjWriter.builder().threads(threads).build().write(LARGE, probe);
    assertEquals(Set.of(Thread.currentThread()), probe.threads);
    assertEquals((long) POSITIONS * "v 0 0 0\n".length(), probe.flushed);
    assertFalse(probe.closed);
    probe.buffers.values().removeIf(length -> length == 0);
    assertTrue(probe.buffers.size() <= 64, probe.buffers.size() + " buffers");
  }

  @Test
  void longNamesDoNotMakeLargeBlocks() throws IOException {
    List<Name> names = List.of(Name.of("a".repeat(50_000)), Name.of("b".repeat(50_000)));
    List<Part> parts =
        IntStream.range(0, 100)
            .mapToObj(i -> new Part(names.get(i % 2), List.of(), null, i, 1))
            .toList();
    Elements points =
        Elements.builder().uniformSize(1).positionIndices(new int[100]).parts(parts).build();
    ObjModel model = ObjModel.builder().positions(new float[3]).points(points).build();
    Probe probe = new Probe();
    Models.WRITER.write(model, probe);
    assertTrue(probe.largest < 200_000, probe.largest + " bytes");
    Models.assertReadsBack(model);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void theStreamsOwnFailureReachesTheCaller(int threads) {
    IOException full = new IOException("disk full");
    Probe failing =
        new Probe() {
          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            throw full;
          }
        };
    ObjWriter writer = ObjWriter.builder().threads(threads).build();
    assertSame(full, assertThrows(IOException.class, () -> writer.write(LARGE, failing)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void anInterruptStopsTheWritingAndStaysSet(int threads) {
    Probe interrupting =
        new Probe() {
          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            super.write(bytes, from, length);
            Thread.currentThread().interrupt();
          }
        };
    ObjWriter writer = ObjWriter.builder().threads(threads).build();
    try {
      assertThrows(InterruptedIOException.class, () -> writer.write(LARGE, interrupting));
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertTrue(interrupting.total < 4L * POSITIONS);
  }

  @Test
  void helpersComeFromTheExecutorAndNeedNotStart() throws IOException {
    List<Runnable> neverRun = new ArrayList<>();
    Probe probe = new Probe();
    ObjWriter.builder().threads(3).executor(neverRun::add).build().write(LARGE, probe);
    assertFalse(neverRun.isEmpty());
    assertEquals((long) POSITIONS * "v 0 0 0\n".length(), probe.total);
  }

  @Test
  void aLongListOfGroupsIsNotVisitedForEachPart() throws IOException {
    int count = 1000;
    AtomicInteger visits = new AtomicInteger();
    List<List<Name>> groupLists =
        new AbstractList<>() {
          @Override
          public List<Name> get(int index) {
            visits.incrementAndGet();
            return List.of(Name.of("g"));
          }

          @Override
          public int size() {
            return 1;
          }
        };
    int[] rows = IntStream.range(0, count).flatMap(i -> IntStream.of(i, 0, 0, i % 2)).toArray();
    List<Material> materials =
        List.of(Material.builder("a").build(), Material.builder("b").build());
    Parts parts = new Parts(rows, count, List.of(Name.EMPTY), groupLists, materials);
    Elements points =
        Elements.builder().uniformSize(1).positionIndices(new int[count]).parts(parts).build();
    ObjModel model = ObjModel.builder().positions(new float[3]).points(points).build();
    visits.set(0);
    assertEquals(
        count, Models.text(model).lines().filter(line -> line.startsWith("usemtl")).count());
    assertTrue(visits.get() < 10, visits + " visits");
  }

  @Test
  void threadsMustBePositive() {
    assertThrows(IllegalArgumentException.class, () -> ObjWriter.builder().threads(0));
  }
}

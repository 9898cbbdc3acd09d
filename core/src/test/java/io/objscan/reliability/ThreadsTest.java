package io.objscan.reliability;

import static io.objscan.reliability.Inputs.fingerprint;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Helpers never multiply, and a load never depends on getting one. */
@Timeout(value = 2, unit = TimeUnit.MINUTES) // Only so that a hang fails the build.
class ThreadsTest {
  private static final int PROCESSORS = 8;
  private static final int CALLERS = 64;
  private static final byte[] TEXT = Workload.SMOOTH.bytes(600_000, 1);

  @Test
  void smallInputsStartNoThreadAndManyCallersNoMoreThanProcessors(@TempDir Path folder)
      throws Exception {
    Path small = Files.write(folder.resolve("small.obj"), Workload.SMOOTH.bytes(30_000, 1));
    Path large = Files.write(folder.resolve("large.obj"), TEXT);
    List<String> added =
        ChildJvm.run(
            List.of("-XX:ActiveProcessorCount=" + PROCESSORS, "-XX:TieredStopAtLevel=1"),
            CountThreads.class,
            small.toString(),
            large.toString());
    assertEquals("0", added.get(0));
    int helpers = Integer.parseInt(added.get(1));
    assertTrue(helpers > 0 && helpers <= PROCESSORS, added.toString());
  }

  @Test
  void anExecutorThatIsBusyRefusesOrRunsInPlaceBlocksNothing() throws IOException {
    List<Runnable> waiting = new ArrayList<>();
    List<Executor> executors =
        List.of(
            waiting::add,
            Runnable::run,
            task -> {
              throw new RejectedExecutionException();
            },
            task -> {
              throw new OutOfMemoryError("unable to create native thread");
            });
    List<Integer> expected = fingerprint(ObjReader.builder().threads(1).build().read(TEXT));
    for (Executor executor : executors) {
      ObjReader reader = ObjReader.builder().threads(4).executor(executor).build();
      assertEquals(expected, fingerprint(reader.read(TEXT)));
      assertEquals(expected, fingerprint(reader.read(new ByteArrayInputStream(TEXT))));
    }
    assertFalse(waiting.isEmpty());
  }

  @Test
  void helpersComeFromTheExecutorAndOnlyTheCallerReadsAStream() throws IOException {
    Thread caller = Thread.currentThread();
    Set<Thread> scanning = ConcurrentHashMap.newKeySet();
    ExecutorService pool = Executors.newSingleThreadExecutor(task -> new Thread(task, "mine"));
    ObjReader reader =
        ObjReader.builder()
            .threads(2)
            .blockSize(4096)
            .executor(pool)
            .progress((done, total) -> scanning.add(Thread.currentThread()))
            .build();
    byte[] lines = "v 1 2 3\n".repeat(1000).getBytes(StandardCharsets.US_ASCII);
    reader.read(
        Inputs.pieces(number -> {
          assertSame(caller, Thread.currentThread());
          return scanning.size() < 2 ? lines : null;
        }));
    pool.shutdown();
    scanning.remove(caller);
    assertEquals(List.of("mine"), scanning.stream().map(Thread::getName).toList());
  }

  /** Prints how many threads small loads add, and then how many the loads of many callers do. */
  static final class CountThreads {
    private CountThreads() {}

    public static void main(String[] files) throws Exception {
      ThreadMXBean threads = ManagementFactory.getThreadMXBean();
      long before = threads.getTotalStartedThreadCount();
      for (int round = 0; round < 500; round++) {
        Obj.loadMesh(Path.of(files[0]));
      }
      System.out.println(threads.getTotalStartedThreadCount() - before);

      int alive = threads.getThreadCount();
      byte[] bytes = Files.readAllBytes(Path.of(files[1]));
      ObjReader mapping = ObjReader.builder().blockSize(4096).build();
      ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
      CountDownLatch ready = new CountDownLatch(CALLERS);
      Callable<Object> loads =
          () -> {
            ready.countDown();
            ready.await();
            mapping.read(Path.of(files[1]));
            return Obj.loadMesh(new ByteArrayInputStream(bytes));
          };
      for (var result : callers.invokeAll(Collections.nCopies(CALLERS, loads))) {
        result.get();
      }
      System.out.println(threads.getPeakThreadCount() - alive - CALLERS);
      callers.shutdown();
    }
  }
}

package io.objscan.reliability;

import static io.objscan.reliability.Inputs.TRIANGLE;
import static io.objscan.reliability.Inputs.bytes;
import static io.objscan.reliability.Inputs.fingerprint;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.read.Limit;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import io.objscan.read.ProgressListener;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults give an IOException or the caller's own exception, and leave nothing behind. */
@Timeout(value = 2, unit = TimeUnit.MINUTES) // Only so that a hang fails the build.
class FaultsTest {
  private static final byte[] TEXT = Workload.SMOOTH.bytes(400_000, 1);
  private static final Path PROCESS = Path.of("/proc/self");

  /** Blocks this small make the file large enough for threads and a mapping. */
  private final ObjReader.Builder builder = ObjReader.builder().threads(4).blockSize(4096);

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeFile() throws IOException {
    file = Files.write(folder.resolve("model.obj"), TEXT);
  }

  @AfterEach
  void nothingIsLeft() throws IOException {
    assertFalse(Thread.interrupted());
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      assertFalse(thread.getName().startsWith("objscan"), thread.getName());
    }
    if (Files.isDirectory(PROCESS)) {
      assertFalse(isMapped());
      try (Stream<Path> descriptors = Files.list(PROCESS.resolve("fd"))) {
        assertEquals(List.of(), descriptors.filter(this::leadsIntoFolder).toList());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @EnabledOnOs(OS.LINUX)
  void mapsOnlyIfAllowed(boolean allowed) throws IOException {
    AtomicBoolean seen = new AtomicBoolean(!allowed);
    builder.memoryMapping(allowed).progress(once(() -> seen.set(isMapped()))).build().read(file);
    assertEquals(allowed, seen.get());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aFileTruncatedMidwayFails(boolean mapped) throws IOException {
    for (int round = 0; round < 150; round++) {
      Files.write(file, TEXT);
      int size = round * 1999;
      builder.threads(1 + round % 4).memoryMapping(mapped).progress(once(() -> truncate(size)));
      IOException failure = assertThrows(IOException.class, () -> builder.build().read(file));
      assertTrue(failure.getMessage().contains("truncated"), failure.toString());
    }
  }

  @Test
  void aFileThatGrowsMidwayFails() {
    ObjReader reader = builder.progress(once(() -> Files.write(file, TEXT, APPEND))).build();
    assertTrue(
        assertThrows(IOException.class, () -> reader.read(file)).getMessage().contains("extended"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 5000, 300_000})
  void aStreamsFailureReachesTheCaller(int after) throws IOException {
    IOException failure = new IOException("connection reset");
    for (byte[] start : List.of(Arrays.copyOf(TEXT, after), Inputs.gzip(Arrays.copyOf(TEXT, 0)))) {
      InputStream broken =
          new InputStream() {
            @Override
            public int read() throws IOException {
              throw failure;
            }

            @Override
            public int read(byte[] into, int at, int length) throws IOException {
              throw failure;
            }
          };
      InputStream stream = new SequenceInputStream(new ByteArrayInputStream(start), broken);
      assertSame(failure, assertThrows(IOException.class, () -> builder.build().read(stream)));
    }
  }

  @Test
  void oneByteACallGivesTheSameModel() throws IOException {
    ObjReader reader = builder.build();
    List<Integer> expected = fingerprint(reader.read(TEXT));
    assertEquals(expected, fingerprint(reader.read(Inputs.trickle(TEXT))));
    InputStream twoMembers =
        new SequenceInputStream(
            Inputs.trickle(Inputs.gzip(Arrays.copyOf(TEXT, 1000))),
            Inputs.trickle(Inputs.gzip(Arrays.copyOfRange(TEXT, 1000, TEXT.length))));
    assertEquals(expected, fingerprint(reader.read(twoMembers)));
  }

  @Test
  void gzipThatIsCutOffOrDamagedFails() throws IOException {
    byte[] member = Inputs.gzip(bytes(TRIANGLE));
    byte[] packed = Arrays.copyOf(member, 2 * member.length);
    System.arraycopy(member, 0, packed, member.length, member.length);
    for (int length = 2; length < packed.length; length++) {
      if (length != member.length) {
        assertDamaged(Arrays.copyOf(packed, length));
      }
    }
    packed[packed.length - 5]++;
    assertDamaged(packed);
  }

  @Test
  void utf16ThatIsCutOffFails() throws IOException {
    byte[] text = ("o " + "a\uD83D\uDE00".repeat(9000) + "\n" + TRIANGLE).getBytes(UTF_16);
    assertEquals(
        "a\uD83D\uDE00".repeat(9000),
        builder.build().read(Inputs.gzip(text)).faces().parts().get(0).object());
    assertDamaged(Arrays.copyOf(text, text.length - 1));
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void readsANamedPipe() throws Exception {
    Path pipe = folder.resolve("pipe.obj");
    assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
    ExecutorService writer = Executors.newSingleThreadExecutor();
    Future<Path> written = writer.submit(() -> Files.write(pipe, Inputs.gzip(TEXT)));
    assertEquals(fingerprint(Obj.read(file)), fingerprint(builder.build().read(pipe)));
    assertEquals(pipe, written.get());
    writer.shutdown();
  }

  @Test
  void aFolderOrAMissingFileIsNamed() {
    for (Path path : List.of(folder, folder.resolve("absent.obj"))) {
      IOException failure = assertThrows(IOException.class, () -> Obj.read(path));
      assertTrue(failure.getMessage().contains(path.toString()));
    }
  }

  @Test
  void theExceptionOfACallbackReachesTheCaller() {
    RuntimeException thrown = new IllegalStateException("the caller's own");
    ObjVisitor visitor =
        new ObjVisitor() {
          @Override
          public void normal(float x, float y, float z) {
            throw thrown;
          }
        };
    assertSame(thrown, assertThrows(Exception.class, () -> builder.build().visit(file, visitor)));
    builder.resolver(name -> {
      throw thrown;
    });
    assertSame(
        thrown, assertThrows(Exception.class, () -> builder.build().read(bytes("mtllib a"))));
    builder.progress((done, total) -> {
      throw thrown;
    });
    assertSame(thrown, assertThrows(Exception.class, () -> builder.build().read(file)));
  }

  @Test
  void progressRisesToTheTotal() throws IOException {
    Path packed = Files.write(folder.resolve("model.obj.gz"), Inputs.gzip(TEXT));
    for (Path path : List.of(file, packed)) {
      long size = Files.size(path);
      List<Long> heard = new ArrayList<>();
      builder.progress((done, total) -> {
        assertEquals(size, total);
        heard.add(done);
      });
      builder.build().read(path);
      assertEquals(heard.stream().sorted().toList(), heard);
      assertTrue(heard.get(0) < size);
      assertEquals(size, heard.get(heard.size() - 1));
    }
    long[] last = {0, 0};
    builder.progress((done, total) -> System.arraycopy(new long[] {done, total}, 0, last, 0, 2));
    builder.build().visit(new ByteArrayInputStream(TEXT), new ObjVisitor() {});
    assertEquals(List.of((long) TEXT.length, -1L), List.of(last[0], last[1]));
  }

  @Test
  void anInterruptEndsEveryKindOfRead() {
    Thread caller = Thread.currentThread();
    List<Callable<?>> reads =
        List.of(
            () -> builder.memoryMapping(true).build().read(file),
            () -> builder.memoryMapping(false).build().read(file),
            () -> builder.build().read(TEXT),
            () -> builder.build().read(Inputs.endless("", "# on and on\n")),
            () -> builder.build().visit(file, new ObjVisitor() {}),
            () -> builder.build().visit(Inputs.endless("", "#\n"), new ObjVisitor() {}));
    for (Callable<?> read : reads) {
      builder.progress(once(caller::interrupt));
      assertThrows(InterruptedIOException.class, read::call);
      assertTrue(Thread.interrupted());
    }
  }

  @Test
  void anInterruptEndsAReadWhoseWorkerWaitsForItsStream() throws IOException {
    Thread caller = Thread.currentThread();
    for (int round = 0; round < 200; round++) {
      try (PipedOutputStream out = new PipedOutputStream();
          InputStream stalled = new PipedInputStream(out)) {
        InputStream announcing =
            Inputs.pieces(number -> {
              if (number > 0) {
                caller.interrupt();
              }
              return number == 0 ? TEXT : null;
            });
        InputStream stream = new SequenceInputStream(announcing, stalled);
        assertThrows(InterruptedIOException.class, () -> builder.build().read(stream));
        // The pipe clears the flag if it was this thread that waited in it.
        var _ = Thread.interrupted();
      }
    }
  }

  @Test
  void gzipOfManyEmptyMembersAndZerosIsRead() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    byte[] empty = Inputs.gzip(new byte[0]);
    for (int member = 0; member < 60_000; member++) {
      packed.write(member % 30_000 == 20_000 ? Inputs.gzip(bytes(TRIANGLE)) : empty);
    }
    packed.write(new byte[100_000]);
    assertEquals(2, builder.build().read(packed.toByteArray()).faces().count());
    packed.write(1);
    assertDamaged(packed.toByteArray());
  }

  @Test
  void utf16GoesOnPastAnEmptyMember() throws IOException {
    byte[] text = TRIANGLE.getBytes(UTF_16);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.write(Inputs.gzip(Arrays.copyOf(text, 10)));
    packed.write(Inputs.gzip(new byte[0]));
    packed.write(Inputs.gzip(new byte[0]));
    packed.write(Inputs.gzip(Arrays.copyOfRange(text, 10, text.length)));
    assertEquals(1, builder.build().read(packed.toByteArray()).faces().count());
  }

  @Test
  void emptyMembersCannotGoOnForEver() throws IOException {
    byte[] empty = Inputs.gzip(new byte[0]);
    ObjReader reader = builder.limit(Limit.INPUT_BYTES, 1000).build();
    for (byte[] rest : List.of(empty, new byte[100])) {
      InputStream endless = Inputs.pieces(number -> number == 0 ? empty : rest);
      assertEquals(
          Code.LIMIT_EXCEEDED, assertThrows(ObjException.class, () -> reader.read(endless)).code());
    }
  }

  @Test
  void tenThousandLoadsLeaveNothing() throws IOException {
    Path good = Files.writeString(folder.resolve("good.obj"), TRIANGLE.repeat(40));
    Path bad = Files.writeString(folder.resolve("bad.obj"), TRIANGLE.repeat(40) + "v 1 x 2");
    ObjReader reader = builder.threads(2).blockSize(20).build();
    for (int round = 0; round < 5000; round++) {
      assertEquals(40, reader.read(good).faces().count());
      assertEquals(161, assertThrows(ObjException.class, () -> reader.read(bad)).line());
    }
  }

  @Test
  void oneReaderServesSixteenThreads() throws Exception {
    ObjReader reader = builder.build();
    Callable<List<Integer>> load = () -> fingerprint(reader.read(file));
    List<Integer> expected = load.call();
    ExecutorService pool = Executors.newFixedThreadPool(16);
    for (Future<List<Integer>> result : pool.invokeAll(Collections.nCopies(64, load))) {
      assertEquals(expected, result.get());
    }
    pool.shutdown();
  }

  private interface Action {
    void run() throws IOException;
  }

  private static ProgressListener once(Action action) {
    AtomicInteger calls = new AtomicInteger();
    return (done, total) -> {
      try {
        if (calls.getAndIncrement() == 0) {
          action.run();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private void assertDamaged(byte[] input) {
    ObjException refusal = assertThrows(ObjException.class, () -> builder.build().read(input));
    assertEquals(Code.DAMAGED_INPUT, refusal.code());
  }

  private void truncate(int size) throws IOException {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.truncate(size);
    }
  }

  private boolean isMapped() throws IOException {
    return Files.readString(PROCESS.resolve("maps")).contains(folder.toString());
  }

  private boolean leadsIntoFolder(Path descriptor) {
    try {
      return Files.readSymbolicLink(descriptor).startsWith(folder);
    } catch (IOException closedMeanwhile) {
      return false;
    }
  }
}

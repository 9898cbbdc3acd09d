package io.objscan.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Cases;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureImage;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large files, small heaps, and work that must not be repeated. */
class SizeTest {
  private static final String MAPPED = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n";
  private static final String FACE = "f 1/1 2/2 3/3\n";
  private static final long GIGABYTE = 1L << 30;

  /** Keeps only the file's header and its length. */
  private static final class Sink extends OutputStream {
    final ByteBuffer header = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
    long length;

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
      header.put(bytes, from, Math.min(count, header.remaining()));
      length += count;
    }
  }

  /** A file that starts as a JPEG does, and goes on with whatever the reader's buffer holds. */
  private record HugeImage(String name, long length) implements TextureImage {
    @Override
    public InputStream open() {
      InputStream rest =
          new InputStream() {
            private long left = length;

            @Override
            public int read() {
              return read(new byte[1], 0, 1) < 0 ? -1 : 0;
            }

            @Override
            public int read(byte[] bytes, int from, int count) {
              int given = (int) Math.min(count, left);
              left -= given;
              return given == 0 && count > 0 ? -1 : given;
            }
          };
      byte[] signature = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};
      return new SequenceInputStream(new ByteArrayInputStream(signature), rest);
    }
  }

  private static ObjModel withImage(long length) throws IOException {
    TextureMap map =
        TextureMap.builder(TextureKey.DIFFUSE, "a.jpg")
            .image(new HugeImage("a.jpg", length))
            .build();
    byte[] text = (MAPPED + FACE).getBytes(StandardCharsets.UTF_8);
    return ObjReader.builder().build().read(text).toBuilder()
        .materials(List.of(Material.builder("a").texture(map).build()))
        .build();
  }

  @Test
  void aFileMayHaveUpToFourGigabytes() throws IOException {
    Sink sink = new Sink();
    Glb.WRITER.write(withImage(4 * GIGABYTE - 4096), sink);
    assertTrue(sink.length > 4 * GIGABYTE - 4096);
    assertEquals(sink.length, Integer.toUnsignedLong(sink.header.getInt(8)));

    Sink untouched = new Sink();
    ObjModel tooLarge = withImage(4 * GIGABYTE);
    IOException refusal =
        assertThrows(IOException.class, () -> Glb.WRITER.write(tooLarge, untouched));
    assertTrue(refusal.getMessage().contains("4 GB"));
    assertEquals(0, untouched.length);
  }

  @Test
  void moreUsesOfAnImageDoNotOpenItMoreOften() throws IOException {
    assertEquals(timesOpened(1), timesOpened(20));
  }

  private static int timesOpened(int materials) throws IOException {
    StringBuilder model = new StringBuilder("mtllib a.mtl\n" + MAPPED);
    StringBuilder library = new StringBuilder();
    for (int i = 1; i <= materials; i++) {
      model.append("usemtl " + i + "\n" + FACE);
      library.append("newmtl " + i + "\nmap_Kd a.png\nmap_Pr -s " + i + " a.png\n");
    }
    AtomicInteger opened = new AtomicInteger();
    ObjReader reader =
        ObjReader.builder()
            .resolver(name -> {
              if (name.endsWith(".mtl")) {
                return new ByteArrayInputStream(
                    library.toString().getBytes(StandardCharsets.UTF_8));
              }
              opened.incrementAndGet();
              return new ByteArrayInputStream(Cases.bytes("alpha-in-diffuse", "leaf.png"));
            })
            .build();
    ObjModel read = reader.read(model.toString().getBytes(StandardCharsets.UTF_8));
    opened.set(0);
    assertEquals(List.of(), Glb.WRITER.write(read, new Sink()));
    return opened.get();
  }

  @Test
  void aHundredThousandObjectsFitASmallHeap(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(java, "-Xmx128m", "-cp", classPath, ManyObjects.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES));
      assertEquals(0, process.exitValue(), Files.readString(log));
    } finally {
      process.destroyForcibly();
    }
  }

  static final class ManyObjects {
    public static void main(String[] args) throws IOException {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < 100_000; i++) {
        text.append("o part" + i + "\n" + MAPPED + "f -3/-3 -2/-2 -1/-1\n");
      }
      ObjModel model =
          ObjReader.builder().build().read(text.toString().getBytes(StandardCharsets.UTF_8));
      Glb.WRITER.write(model, OutputStream.nullOutputStream());
    }

    private ManyObjects() {}
  }
}

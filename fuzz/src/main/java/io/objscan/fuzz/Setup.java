package io.objscan.fuzz;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;

/**
 * One way to read an input. None but the two flags may change the result.
 *
 * @param blockSize the block size in bytes, or 0 for the default
 */
record Setup(Source source, int blockSize, int threads, boolean doublePrecision, boolean strict) {
  static final Setup DEFAULT = new Setup(Source.BYTES, 0, 1, false, false);

  enum Source {
    BYTES,
    ON_AN_EXECUTOR,
    ZIP,
    DIRECT_BUFFER,
    STREAM,
    GZIP,
    MAPPED_FILE,
    UNMAPPED_FILE,
    VISITOR
  }

  static Setup random(Random random, Source source) {
    int blockSize = random.nextInt(5) == 0 ? 0 : 1 + random.nextInt(1 << random.nextInt(15));
    int threads = random.nextBoolean() ? 1 : random.nextInt(2, 9);
    return new Setup(source, blockSize, threads, random.nextInt(4) == 0, random.nextInt(8) == 0);
  }

  static Setup random(Random random) {
    return random(random, pick(random, Source.values()));
  }

  static <T> T pick(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  ObjReader reader() {
    ObjReader.Builder builder =
        ObjReader.builder()
            .materials(false)
            .threads(threads)
            .doublePrecision(doublePrecision)
            .strict(strict);
    if (source == Source.ON_AN_EXECUTOR || source == Source.STREAM) {
      // With an executor, helpers join in however little a process has read.
      builder.executor(ForkJoinPool.commonPool());
    }
    return (blockSize == 0 ? builder : builder.blockSize(blockSize)).build();
  }

  ObjModel read(byte[] input) throws IOException {
    return switch (source) {
      case BYTES, ON_AN_EXECUTOR, VISITOR -> reader().read(input);
      case DIRECT_BUFFER -> {
        ByteBuffer padded = ByteBuffer.allocateDirect(input.length + 2).put((byte) '7').put(input);
        yield reader().read(padded.put((byte) '7').position(1).limit(1 + input.length));
      }
      case STREAM -> reader().read(shortReads(input));
      case GZIP -> reader().read(Packing.isGzip(input) ? input : Packing.gzip(input));
      case ZIP -> reader().read(Packing.isGzip(input) ? input : Packing.zip(input));
      case MAPPED_FILE -> FileSource.readMapped(input, reader(), blockSize, threads);
      case UNMAPPED_FILE -> FileSource.readUnmapped(input, reader(), blockSize);
    };
  }

  /** Returns a stream that, like a pipe, often gives fewer bytes than were asked for. */
  static InputStream shortReads(byte[] input) {
    Random random = new Random(input.length);
    return new ByteArrayInputStream(input) {
      @Override
      public synchronized int read(byte[] target, int offset, int length) {
        return super.read(target, offset, Math.min(length, 1 << random.nextInt(13)));
      }
    };
  }
}

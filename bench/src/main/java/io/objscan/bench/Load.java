package io.objscan.bench;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import io.objscan.model.ObjModel;
import io.objscan.read.Corners;
import io.objscan.read.MtlReader;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import io.objscan.write.ObjWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** The ways in which objscan reads and writes, with default settings but for the one named. */
enum Load implements Subject {
  MODEL("Model"),
  MESH("Mesh"),
  VECTOR("Model with the vector module"),
  ONE_THREAD("Model on one thread"),
  STREAM("Model from a stream"),
  BYTES("Model from a byte[]"),
  GZIP("Model from gzip"),
  UNMAPPED("Model without mapping"),
  BUFFER("Model from a direct buffer"),
  DOUBLES("Model in double precision"),
  MIXED("Model after other kinds of file"),
  VISITOR("Visitor"),
  MTL("MTL"),
  WRITE("Writing");

  static final Set<Load> OTHER_READS = EnumSet.range(UNMAPPED, VISITOR);

  private static final long MIXED_BYTES = 3 * Options.MB;
  private static final int MIXED_ROUNDS = 20;

  private final String label;

  Load(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public List<String> jvmFlags() {
    return this == VECTOR ? List.of("--add-modules=jdk.incubator.vector") : List.of();
  }

  @Override
  public Job<?> prepare(Path file) throws IOException {
    ObjReader reader = ObjReader.builder().build();
    return switch (this) {
      case MODEL -> new Job<>(() -> Obj.read(file), Facts::of);
      case MESH -> new Job<>(() -> Obj.loadMesh(file), Facts::of);
      case VECTOR -> {
        Obj.warmUp();
        yield MODEL.prepare(file);
      }
      case ONE_THREAD -> read(reader.toBuilder().threads(1).build(), file);
      case UNMAPPED -> read(reader.toBuilder().memoryMapping(false).build(), file);
      case DOUBLES -> read(reader.toBuilder().doublePrecision(true).build(), file);
      case MIXED -> read(afterEveryWorkload(reader), file);
      case STREAM -> new Job<ObjModel>(Job.fromStream(file, reader::read), Facts::of);
      case BYTES -> read(reader, Files.readAllBytes(file));
      case GZIP -> read(reader, gzip(file));
      case BUFFER -> read(reader, direct(Files.readAllBytes(file)));
      case VISITOR -> new Job<>(() -> visit(reader, file), Facts::triangles);
      case MTL -> library(MtlReader.builder().build(), Files.readAllBytes(file));
      case WRITE -> write(ObjWriter.builder().build(), reader.read(file));
    };
  }

  private static Job<ObjModel> read(ObjReader reader, Path file) {
    return new Job<>(() -> reader.read(file), Facts::of);
  }

  private static Job<ObjModel> read(ObjReader reader, byte[] bytes) {
    return new Job<>(() -> reader.read(bytes), Facts::of);
  }

  private static Job<ObjModel> read(ObjReader reader, ByteBuffer buffer) {
    return new Job<>(() -> reader.read(buffer.duplicate()), Facts::of);
  }

  private static Job<?> library(MtlReader reader, byte[] bytes) {
    return new Job<>(() -> reader.read(bytes), read -> Facts.materials(read.materials().size()));
  }

  private static Job<?> write(ObjWriter writer, ObjModel model) {
    return Job.writing(out -> writer.write(model, out));
  }

  private static long visit(ObjReader reader, Path file) throws IOException {
    long[] triangles = {0};
    reader.visit(
        file,
        new ObjVisitor() {
          @Override
          public void face(Corners corners) {
            triangles[0] += corners.count() - 2;
          }
        });
    return triangles[0];
  }

  /** Lets the JIT compile the reader from a profile of every kind of file. */
  private static ObjReader afterEveryWorkload(ObjReader reader) throws IOException {
    List<byte[]> files =
        EnumSet.allOf(Workload.class).stream().map(kind -> kind.bytes(MIXED_BYTES, 0)).toList();
    for (int round = 0; round < MIXED_ROUNDS; round++) {
      for (byte[] file : files) {
        reader.read(file);
      }
    }
    return reader;
  }

  private static ByteBuffer direct(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }

  static byte[] gzip(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      Files.copy(file, out);
    }
    return bytes.toByteArray();
  }
}

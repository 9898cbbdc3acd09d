package io.objscan.bench;

import static io.objscan.mesh.VertexAttribute.NORMAL;
import static io.objscan.mesh.VertexAttribute.POSITION;
import static io.objscan.mesh.VertexAttribute.TEX_COORD;

import io.objscan.corpus.Workload;
import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.mesh.Triangulation;
import io.objscan.mesh.VertexLayout;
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
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.zip.GZIPOutputStream;

/** Everything that can be timed in a JVM. Those from {@link #JAVAGL} on are not objscan. */
enum Subject {
  MODEL("Model"),
  VECTOR("Model with the vector flag"),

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
  WRITE("Writing"),
  MESH("Mesh"),
  FAN("Mesh with fans"),
  REGENERATE("Mesh with new normals"),
  CREASE("Mesh with a crease angle"),
  FLAT("Mesh with flat normals"),
  NORMALIZE("Mesh with renormalised normals"),
  TANGENTS("Mesh with tangents"),
  CONVERTED("Mesh left-handed, Z-up and with an origin"),
  GROUPED("Mesh by object and group"),
  INTERLEAVED("Mesh interleaved in an array"),
  DIRECT("Mesh interleaved in a direct buffer"),
  SHORT("Mesh with 16-bit indices"),
  JAVAGL("de.javagl:obj"),
  JAVAGL_BYTES("de.javagl:obj"),
  JAVAGL_MESH("de.javagl:obj"),
  JAVAGL_MTL("de.javagl:obj"),
  JAVAGL_WRITE("de.javagl:obj"),
  REFERENCE("the reference parser"),
  JMONKEY("jMonkeyEngine"),
  LIBGDX("libGDX"),
  ASSIMP("Assimp"),
  INFLATE("GZIPInputStream alone");

  static final Set<Subject> OTHER_READS = EnumSet.range(UNMAPPED, VISITOR);
  static final Set<Subject> MESHER_OPTIONS = EnumSet.range(FAN, SHORT);

  private static final long MIXED_BYTES = 3 * Options.MB;
  private static final int MIXED_ROUNDS = 20;

  final String label;

  Subject(String label) {
    this.label = label;
  }

  boolean isPeer() {
    return compareTo(JAVAGL) >= 0;
  }

  List<String> jvmFlags() {
    return this == VECTOR ? List.of("--add-modules=jdk.incubator.vector") : List.of();
  }

  /** Does what is not to be timed, and returns what is. */
  Job<?> prepare(Path file) throws IOException {
    ObjReader reader = FirstLoad.Objscan.reader();
    Mesher.Builder mesher = Mesher.builder();
    Mesher plain = mesher.build();
    Callable<Mesh> mesh = () -> plain.mesh(reader.read(file));
    return switch (this) {
      case MODEL, VECTOR -> read(reader, file);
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
      case MESH -> new Job<>(mesh, Facts::of);
      case FAN -> mesh(file, mesher.triangulation(Triangulation.FAN));
      case REGENERATE -> mesh(file, mesher.normals(NormalMode.REGENERATE));
      case CREASE -> mesh(file, mesher.normals(NormalMode.REGENERATE).creaseAngle(30));
      case FLAT -> mesh(file, mesher.normals(NormalMode.FLAT));
      case NORMALIZE -> mesh(file, mesher.normalizeNormals(true));
      case TANGENTS -> mesh(file, mesher.tangents(true));
      case CONVERTED -> mesh(file, mesher.leftHanded(true).zUp(true).origin(1, 2, 3));
      case GROUPED -> mesh(file, mesher.grouping(Grouping.OBJECT_AND_GROUP));
      case INTERLEAVED, DIRECT -> interleave(mesh, plain.mesh(reader.read(file)).vertexCount());
      case SHORT -> split(mesh);
      case JAVAGL -> new Job<>(() -> FirstLoad.Javagl.read(file), Facts::of);
      case JAVAGL_BYTES -> Peers.javagl(Files.readAllBytes(file));
      case JAVAGL_MESH -> Peers.javaglMesh(file);
      case JAVAGL_MTL -> Peers.javaglLibrary(Files.readAllBytes(file));
      case JAVAGL_WRITE -> Peers.javaglWrite(file);
      case REFERENCE -> Peers.reference(file);
      case JMONKEY -> Peers.jMonkeyEngine(file);
      case LIBGDX -> Peers.libGdx(file);
      case ASSIMP -> Peers.assimp(file);
      case INFLATE -> Peers.inflate(gzip(file));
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

  /** Options may split vertices, so only the triangles are compared. */
  private static Job<Mesh> mesh(Path file, Mesher.Builder options) {
    ObjReader reader = FirstLoad.Objscan.reader();
    Mesher mesher = options.build();
    return new Job<>(() -> mesher.mesh(reader.read(file)), m -> Facts.triangles(m.triangleCount()));
  }

  private Job<?> interleave(Callable<Mesh> load, int vertices) {
    record Interleaved(Mesh mesh, Object vertices) {}
    VertexLayout layout = VertexLayout.of(POSITION, NORMAL, TEX_COORD);
    int bytes = this == DIRECT ? Math.multiplyExact(vertices, layout.strideBytes()) : 0;
    ByteBuffer buffer = ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    return new Job<>(
        () -> {
          Mesh mesh = load.call();
          return new Interleaved(
              mesh,
              this == DIRECT ? mesh.interleave(layout, buffer.clear()) : mesh.interleave(layout));
        },
        result -> Facts.of(result.mesh()));
  }

  private static Job<List<short[]>> split(Callable<Mesh> load) {
    return new Job<>(
        () -> load.call().splitForShortIndices().stream().map(Mesh::shortIndices).toList(),
        pieces -> Facts.triangles(pieces.stream().mapToLong(piece -> piece.length / 3).sum()));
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

  private static byte[] gzip(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      Files.copy(file, out);
    }
    return bytes.toByteArray();
  }
}

package io.objscan.bench;

import static io.objscan.mesh.VertexAttribute.NORMAL;
import static io.objscan.mesh.VertexAttribute.POSITION;
import static io.objscan.mesh.VertexAttribute.TEX_COORD;

import io.objscan.Obj;
import io.objscan.corpus.Workload;
import io.objscan.mesh.ComponentType;
import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.VertexLayout;
import io.objscan.model.GeometryCheck;
import io.objscan.model.ObjModel;
import io.objscan.model.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

/** The work of one tool, on a model or a mesh that is already loaded. */
enum Tool implements Subject {
  SELECT("Selecting every other object, in two calls"),
  EXTRACT("Extracting each object"),
  MERGE("Merging two halves"),
  TRANSFORM("Turning and centring"),
  WELD("Welding exactly"),
  WELD_NEAR("Welding within a distance"),
  CHECK("Checking the geometry"),
  OPTIMIZE("Ordering for the GPU"),
  BUFFERS("Direct buffers"),
  PACKED("A packed, interleaved buffer"),
  INTERLEAVE("An interleaved array"),
  SOURCE_FACES("Meshing with source faces, and quads"),
  SHORT_INDICES("Splitting for 16-bit indices");

  /** Less than any edge of the workload, so that every triangle is kept. */
  private static final double WELD_DISTANCE = 1e-6;

  private final String label;

  Tool(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  /** Returns the kind of file that the tool is for. */
  Workload workload() {
    return switch (this) {
      case SELECT, EXTRACT, MERGE -> Workload.SCENE;
      case OPTIMIZE -> Workload.SCAN;
      default -> Workload.SMOOTH;
    };
  }

  @Override
  public Job<?> prepare(Path file) throws IOException {
    ObjModel model = Obj.read(file);
    return switch (this) {
      case SELECT -> counting(() -> halves(model), h -> triangles(h.get(0)) + triangles(h.get(1)));
      case MERGE -> {
        List<ObjModel> halves = halves(model);
        yield counting(() -> ObjModel.merge(halves), Tool::triangles);
      }
      case TRANSFORM ->
          counting(() -> model.transform(Transform.FROM_Z_UP).centered(), Tool::triangles);
      case WELD -> counting(() -> model.weld(0), Tool::triangles);
      case WELD_NEAR -> counting(() -> model.weld(WELD_DISTANCE), Tool::triangles);
      // No other loader has such a check to compare with.
      case CHECK -> counting(() -> GeometryCheck.of(model), check -> triangles(model));
      case SOURCE_FACES -> {
        Mesher mesher = Mesher.builder().sourceFaces(true).build();
        yield counting(
            () -> {
              Mesh mesh = mesher.meshSharing(model);
              return Map.entry(mesh, mesh.quadIndices());
            },
            withQuads -> withQuads.getKey().triangleCount());
      }
      case EXTRACT -> onMesh(Mesher.builder().grouping(Grouping.OBJECT).build().mesh(model));
      default -> onMesh(Mesher.builder().build().mesh(model));
    };
  }

  private Job<?> onMesh(Mesh mesh) {
    VertexLayout floats = VertexLayout.of(POSITION, NORMAL, TEX_COORD);
    VertexLayout packed =
        floats.with(NORMAL, ComponentType.SNORM16).with(TEX_COORD, ComponentType.HALF_FLOAT);
    return switch (this) {
      case EXTRACT ->
          counting(
              () -> mesh.submeshes().stream().map(mesh::extract).toList(),
              pieces -> pieces.stream().mapToLong(Mesh::triangleCount).sum());
      case OPTIMIZE -> counting(mesh::optimize, Mesh::triangleCount);
      case BUFFERS ->
          counting(
              () ->
                  List.of(
                      mesh.indexBuffer(),
                      mesh.buffer(POSITION),
                      mesh.buffer(NORMAL),
                      mesh.buffer(TEX_COORD)),
              buffers -> buffers.get(0).remaining() / 3);
      case PACKED ->
          counting(
              () -> List.of(mesh.indexBuffer(), mesh.buffer(packed)),
              buffers -> buffers.get(0).remaining() / 3);
      case INTERLEAVE -> counting(() -> mesh.interleave(floats), vertices -> mesh.triangleCount());
      default ->
          counting(
              () -> mesh.splitForShortIndices().stream().map(Mesh::shortIndices).toList(),
              pieces -> pieces.stream().mapToLong(piece -> piece.length / 3).sum());
    };
  }

  private static List<ObjModel> halves(ObjModel model) {
    return List.of(
        model.select(part -> part.object().hashCode() % 2 == 0),
        model.select(part -> part.object().hashCode() % 2 != 0));
  }

  private static <T> Job<T> counting(Callable<T> work, ToLongFunction<T> triangles) {
    return new Job<>(work, result -> Facts.triangles(triangles.applyAsLong(result)));
  }

  private static long triangles(ObjModel model) {
    return model.faces().cornerCount() - 2L * model.faces().count();
  }
}

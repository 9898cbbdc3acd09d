package io.objscan.mesh;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.geometry.curves.Curves;
import io.objscan.internal.geometry.dedupe.Deduplicator;
import io.objscan.internal.geometry.dedupe.Numbering;
import io.objscan.internal.geometry.dedupe.UsedPositions;
import io.objscan.internal.geometry.normals.MissingNormals;
import io.objscan.internal.geometry.normals.NormalGenerator;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.ModelAppearance;
import io.objscan.model.ObjModel;
import io.objscan.model.Parts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps from one model to its mesh, in order. The usual model takes few: its corners are
 * numbered, the vertices gathered and the indices written. What is rare, such as a zero normal or a
 * far origin, is noticed on the way and costs the others no pass and no class.
 */
final class MeshPipeline {
  private final MeshOptions options;
  private final ObjModel model;
  private final Workers workers;

  /** Whether the mesh needs arrays of its own where the model's would do. */
  private final boolean copy;

  private final Elements[] kinds;
  private final CornerIndices corners;
  private final List<SubmeshPlan> plans = new ArrayList<>();
  private final List<Diagnostic> warnings;

  /** The model's positions, relative to the origin. */
  private float[] positions;

  MeshPipeline(MeshOptions options, ObjModel written, boolean sharing) {
    Workers.checkInterrupt();
    this.options = options;
    workers = new Workers(options.threads, options.executor);
    copy = !sharing || options.converts();
    model = withElements(written.freeForm().isEmpty() ? written : Curves.draw(written));
    positions = model.positions();
    kinds = new Elements[] {model.faces(), model.polylines(), model.points()};
    corners = CornerIndices.of(kinds);
    ModelAppearance rules = new ModelAppearance(model);
    warnings = new ArrayList<>(model.warnings());
    warnings.addAll(rules.warnings());
    checkTexture(rules.material(null));
    boolean hasObjects = PartLabels.hasObjects(kinds);
    for (PrimitiveType type : PrimitiveType.values()) {
      Elements elements = kinds[type.slot()];
      if (elements.count() > 0) {
        Parts parts = Parts.of(elements.parts());
        plans.add(
            new SubmeshPlan(elements, new PartLabels(type, parts, rules, options, hasObjects)));
      }
    }
  }

  Mesh run() {
    double[] origin = new double[3];
    if (options.origin != null || model.hasPrecisePositions()) {
      origin = place();
    }
    MeshData data = build();
    // Floats that are all the model has lose nothing about zero, so their bounds can decide.
    if (options.origin == null && !model.hasPrecisePositions() && mayBeFar(data.bounds())) {
      origin = place();
      data = origin[0] == 0 && origin[1] == 0 && origin[2] == 0 ? data : build();
    }
    if (wantsTangents()) {
      data = TangentSource.addTo(data, workers);
    }
    if (options.converts()) {
      AxisConversion conversion = new AxisConversion(options);
      data = conversion.apply(data, workers);
      origin = conversion.toMeshAxes(origin);
    }
    return new Mesh(data, origin, List.copyOf(warnings), options.flipWinding, workers);
  }

  /** Errs towards true by far more than rounding to float can matter. */
  private static boolean mayBeFar(Bounds bounds) {
    double[] center = bounds.center();
    return Vectors.length(center[0], center[1], center[2]) > 0.99 * OriginShift.ALWAYS_FROM;
  }

  /** Moves the positions to the origin, which it returns in the file's axes. */
  private double[] place() {
    OriginShift shift = new OriginShift(model, corners.positions, workers);
    double[] origin =
        options.origin == null
            ? shift.choose()
            : new AxisConversion(options).toFileAxes(options.origin);
    positions = shift.positionsAbout(origin);
    if (shift.losesShape(origin)) {
      String cause =
          options.origin == null ? "no one origin lets" : "the given origin does not let";
      warn(Code.PRECISION_LOST, cause + " floats hold the smallest details of this model");
    }
    return origin;
  }

  private MeshData build() {
    VertexAssembly assembly = assembleWithNormals();
    Primitives[] primitives = Primitives.none();
    int[] all = assembly.numbering.cornerVertices();
    int first = 0;
    for (SubmeshPlan plan : plans) {
      int end = first + plan.elements.cornerCount();
      int[] vertices = plans.size() == 1 ? all : Arrays.copyOfRange(all, first, end);
      boolean borrowed = vertices == plan.elements.positionIndices();
      primitives[plan.labels.type.slot()] =
          new IndexWriter(plan, positions, vertices, copy && borrowed, options)
              .write(assembly.box, workers);
      first = end;
    }
    return new MeshData(assembly.vertices(), primitives);
  }

  private VertexAssembly assembleWithNormals() {
    if (corners.normals == null || options.ignoreFileNormals) {
      return model.faces().count() > 0 && (options.alwaysNormals || wantsTangents())
          ? assembleGenerated(normalSource().all(corners))
          : assemble(corners.withNormals(null), VertexData.NONE);
    }
    float[] normals =
        options.normalizeNormals
            ? AttributeRepair.normalized(model.normals(), workers)
            : model.normals();
    VertexAssembly assembly = assemble(corners, normals);
    MissingNormals added =
        assembly.hasBadNormal() ? normalSource().missing(normals, corners.normals) : null;
    return added == null
        ? assembly
        : assemble(corners.withNormals(added.indices()), added.normals());
  }

  private NormalSource normalSource() {
    return new NormalSource(model.faces(), positions, options, workers);
  }

  private VertexAssembly assembleGenerated(NormalGenerator.Generated generated) {
    int[] owners = generated.owners();
    if (owners == null
        || (corners.texCoords != null && !Arrays.equals(corners.texCoords, corners.positions))) {
      return assemble(corners.withNormals(generated.indices()), generated.normals());
    }
    // A generated normal settles its corners' other indices, so it can stand for them all.
    Numbering used = new UsedPositions(generated.indices(), owners.length, workers).number();
    int[] keys = used.keys() == null ? Vectors.ascending(used.count()) : used.keys();
    return gather(
        new Numbering(used.count(), used.cornerVertices(), keys, true, false),
        new CornerIndices(owners, owners, null),
        generated.normals());
  }

  private VertexAssembly assemble(CornerIndices triples, float[] normals) {
    return gather(
        Deduplicator.number(
            triples.positions, triples.texCoords, triples.normals, model.positionCount(), workers),
        triples,
        normals);
  }

  private VertexAssembly gather(Numbering numbering, CornerIndices rows, float[] normals) {
    float[] none = VertexData.NONE;
    float[] texCoords = corners.texCoords == null ? none : model.texCoords();
    float[] colors =
        model.colors().length == 0
            ? none
            : AttributeRepair.colors(model.colors(), model.alphas(), workers);
    VertexData tables = new VertexData(positions, normals, texCoords, colors, none, null, null);
    boolean oneSubmesh = plans.size() == 1 && plans.get(0).submeshCount() == 1;
    VertexAssembly assembly = new VertexAssembly(numbering, rows, tables, copy, oneSubmesh);
    assembly.fill(workers);
    return assembly;
  }

  private boolean wantsTangents() {
    return options.tangents && model.faces().texCoordIndices().length > 0;
  }

  /** The reader has warned of the materials that the file uses, but not of an implied one. */
  private void checkTexture(@Nullable Material implied) {
    if (implied != null
        && model.faces().count() > 0
        && model.faces().texCoordIndices().length == 0
        && !implied.textures().isEmpty()) {
      String message = " has a texture, but its faces have no texture coordinates";
      warn(Code.TEXTURE_UNMAPPED, "material " + implied.name() + message);
    }
  }

  private void warn(Code code, String message) {
    warnings.add(new Diagnostic(model.source(), Location.NONE, code, message, 1));
  }

  /** With no elements, puts a point on each position, and normal i on it if there are as many. */
  private static ObjModel withElements(ObjModel model) {
    if (model.faces().count() > 0 || model.polylines().count() > 0 || model.points().count() > 0) {
      return model;
    }
    int[] all = Vectors.ascending(model.positionCount());
    int[] normals = model.normalCount() == all.length ? all : new int[0];
    Elements points =
        Elements.builder().uniformSize(1).positionIndices(all).normalIndices(normals).build();
    return model.toBuilder().points(points).buildUnchecked();
  }
}

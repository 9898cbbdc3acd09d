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
import java.util.Objects;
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
  private final List<SubmeshPlan> plans = new ArrayList<>();
  private final List<Diagnostic> warnings;

  /** The model's positions, relative to the origin. */
  private float[] positions;

  /** The corners while vertices are made of them. Joined ones are large, so they do not stay. */
  private CornerIndices corners = CornerIndices.NONE;

  private boolean crowded;

  MeshPipeline(MeshOptions options, ObjModel written, boolean sharing) {
    Workers.checkInterrupt();
    this.options = options;
    workers = new Workers(options.threads, options.executor);
    copy = !sharing || options.converts();
    model = withElements(written.freeForm().isEmpty() ? written : Curves.draw(written));
    positions = model.positions();
    kinds = new Elements[] {model.faces(), model.polylines(), model.points()};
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
    boolean placed = options.origin != null || model.hasPrecisePositions() || mayBeFar();
    double[] origin = placed ? place() : new double[3];
    MeshData data = build();
    if (crowded) {
      String effect = "generated normals are averaged with no crease";
      warn(Code.CROWDED_FACES, "faces run over the same positions so often that " + effect);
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

  /**
   * Floats that are all the model has lose nothing about zero, so only a small model far away gets
   * an origin. Any one of its positions is nearly as far as its centre.
   */
  private boolean mayBeFar() {
    for (Elements elements : kinds) {
      for (int position : elements.positionIndices()) {
        int at = 3 * position;
        double distance = Vectors.length(positions[at], positions[at + 1], positions[at + 2]);
        if (Double.isFinite(distance)) {
          return distance > OriginShift.ALWAYS_FROM / 2;
        }
      }
    }
    return false;
  }

  /** Moves the positions to the origin, which it returns in the file's axes. */
  private double[] place() {
    OriginShift shift = new OriginShift(model, CornerIndices.of(kinds).positions, workers);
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

  @SuppressWarnings("ReferenceEquality") // An array of the model's is what must not be shared.
  private MeshData build() {
    corners = CornerIndices.of(kinds);
    VertexAssembly assembly = assembleWithNormals();
    corners = CornerIndices.NONE;
    Primitives[] primitives = Primitives.none();
    int[] all = assembly.numbering.cornerVertices();
    int first = 0;
    for (SubmeshPlan plan : plans) {
      int end = first + plan.elements.cornerCount();
      int[] vertices = first == 0 ? all : Arrays.copyOfRange(all, first, end);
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
      corners = corners.withNormals(null);
      return model.faces().count() > 0 && (options.alwaysNormals || wantsTangents())
          ? assembleGenerated(normalSource().all(corners))
          : assemble(corners, VertexData.NONE);
    }
    float[] normals =
        options.normalizeNormals
            ? AttributeRepair.normalized(model.normals(), workers)
            : model.normals();
    VertexAssembly assembly = assembleIfComplete(normals);
    if (assembly != null) {
      return assembly;
    }
    float[] completed = addMissing(normals);
    return assemble(corners, completed);
  }

  /** Returns null if a corner of a face lacks a normal. */
  private @Nullable VertexAssembly assembleIfComplete(float[] normals) {
    VertexAssembly assembly = assemble(corners, normals);
    boolean lacking =
        assembly.hasBadNormal()
            && MissingNormals.exist(model.faces().cornerCount(), normals, normalIndices());
    return lacking ? null : assembly;
  }

  /** Returns the normals with the lacking ones added, and points the corners at those. */
  private float[] addMissing(float[] normals) {
    MissingNormals added = normalSource().missing(normals, normalIndices());
    corners = corners.withNormals(added.indices());
    return added.normals();
  }

  private int[] normalIndices() {
    return Objects.requireNonNull(corners.normals);
  }

  private NormalSource normalSource() {
    NormalSource source = new NormalSource(model.faces(), positions, options, workers);
    crowded = source.crowded;
    return source;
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
    assembly.assemble(workers);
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
